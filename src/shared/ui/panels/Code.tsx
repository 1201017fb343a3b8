/** The source, round the statement that is about to run. */

import type { ReactElement } from "react";
import { Lines } from "../components/Line.tsx";
import { chosenProcess, chosenStatement, shownStatement } from "../state/selection.ts";
import { ownCallLines } from "./Calls.tsx";
import type { Panel, PanelProps } from "./panel.ts";
import { SourceExcerpt } from "./parts/SourceExcerpt.tsx";

const ROWS_WANTED = 12;

function Code(props: PanelProps): ReactElement {
  const { view, engine, atCursor, width, height } = props;
  const current = shownStatement(view, engine);
  if (!current) return <Lines lines={ownCallLines(props)} />;
  const chosen = chosenStatement(current, engine === view.focus ? view.selection : 0) ?? current;
  const { pid } = chosenProcess(view, engine) ?? atCursor.snapshot;
  return (
    <SourceExcerpt
      current={current}
      chosen={chosen}
      isRunning={!atCursor.resting && pid === atCursor.snapshot.pid}
      breakpoints={view.session.breakpoints}
      width={width}
      height={height}
    />
  );
}

export const codePanel: Panel = {
  scope: "engine",
  narrowest: 76,
  neverStacks: true,
  title({ view, engine }) {
    const what = shownStatement(view, engine)?.module.file ?? "system calls";
    const chosen = chosenProcess(view, engine);
    return chosen ? `${chosen.pid} ${chosen.name}, ${what}` : what;
  },
  rows: () => ROWS_WANTED,
  Component: Code,
};
