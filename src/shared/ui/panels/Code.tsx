/** The source, round the statement that is about to run. */

import type { ReactElement } from "react";
import { line } from "../../text/styled-line.ts";
import { Lines } from "../components/Line.tsx";
import { chosenProcess, chosenStatement, shownStatement } from "../state/selection.ts";
import { ownCallLines } from "./Calls.tsx";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { SourceExcerpt } from "./parts/SourceExcerpt.tsx";

const ROWS_WANTED = 12;

function isRunning({ view, engine, atCursor }: PanelPlace): boolean {
  const { pid } = chosenProcess(view, engine) ?? atCursor.snapshot;
  return !atCursor.resting && pid === atCursor.snapshot.pid;
}

function Code(props: PanelProps): ReactElement {
  const { view, engine, width, height } = props;
  const current = shownStatement(view, engine);
  if (!current) return <Lines lines={ownCallLines(props)} />;
  const chosen = chosenStatement(current, engine === view.focus ? view.selection : 0) ?? current;
  return (
    <SourceExcerpt
      current={current}
      chosen={chosen}
      isRunning={isRunning(props)}
      view={view}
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
  caption(place) {
    if (!shownStatement(place.view, place.engine)) return undefined;
    return line(isRunning(place) ? "▶ runs next" : "▷ waiting here", "dim");
  },
  rows: () => ROWS_WANTED,
  Component: Code,
};
