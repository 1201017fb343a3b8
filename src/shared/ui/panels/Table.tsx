/** The tables as they are at the cursor, and what each engine has done with each line so far. */
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { lineWidth, type StyledLine } from "../../text/styled-line.ts";
import { visible } from "../../text/visible.ts";
import { plural } from "../../words.ts";
import { Lines } from "../components/Line.tsx";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { EntryView, textOf } from "./table/EntryView.tsx";
import { Entries, MARGIN } from "./table/entries.ts";
import { namedFields } from "./table/fields.ts";

function Remark({ children }: { readonly children: string }): ReactElement {
  return (
    <Box paddingLeft={MARGIN}>
      <Text dimColor wrap="truncate">
        {children}
      </Text>
    </Box>
  );
}

/** On a lesson's page that is about nothing but the table, the fields of each line are named. */
function diagramOf(place: PanelPlace): StyledLine[] {
  const { rows, details } = place.view.setup ?? {};
  if (!details || rows?.flat().length !== 1 || rows[0]?.[0] !== "table") return [];
  return new Entries(place).lines.flatMap(({ text }) => [[], ...namedFields(visible(text))]);
}

function Table(props: PanelProps): ReactElement {
  const { view, width, height } = props;
  const diagram = diagramOf(props);
  if (diagram.length > 0 && diagram.length <= height) {
    return (
      <Box paddingLeft={MARGIN}>
        <Lines lines={diagram} />
      </Box>
    );
  }
  const { entries, leftOut } = new Entries(props).fit(height, view.scroll);
  if (entries.length + leftOut === 0) return <Remark>no table lines</Remark>;
  const beside = entries.filter(({ isBeside, isJob }) => isBeside && isJob);
  const besideAt = MARGIN + Math.max(0, ...beside.map((entry) => lineWidth(textOf(entry))));
  return (
    <Box flexDirection="column">
      {entries.map((entry, index) => (
        <EntryView key={index} entry={entry} width={width} besideAt={besideAt} />
      ))}
      {leftOut > 0 && <Remark>{`and ${plural(leftOut, "more line")}`}</Remark>}
    </Box>
  );
}

export const tablePanel: Panel = {
  scope: "run",
  rows: (place) => diagramOf(place).length || new Entries(place).rowsNeeded,
  fewestRows: () => 4,
  Component: Table,
};
