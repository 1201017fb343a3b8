import { Box } from "ink";
import type { ReactElement } from "react";
import { Line, Lines } from "../../components/Line.tsx";
import { clip, lineWidth, type Span, type StyledLine, slice, span } from "../../text.ts";
import { type Entry, GAP, MARGIN } from "./entries.ts";

/** An engine's text starts this far into its column, as it does in its box above. */
const INDENT = 2;
/** In a single row, an engine's standing is cut to this many columns. */
const BRIEF_WIDTH = 9;

interface EntryProps {
  readonly entry: Entry;
  readonly width: number;
  /** Where a standing that all engines share begins, unless the line is in its way. */
  readonly besideAt: number;
}

export function textOf({ owner, text, isJob }: Entry): StyledLine {
  return [span(owner, "dim"), span(text, isJob ? "strong" : "plain")];
}

/** `● 02:56, 6 runs` becomes `● 02:56`, and `× lost 02:30` becomes `× lost`. */
function brief({ text, style }: Span): Span {
  const detail = /(, |: |(?<=[a-z]) \d).*/;
  return span(text.replace(detail, ""), style);
}

interface ColumnsProps {
  readonly standings: readonly Span[];
  readonly each: number;
  readonly indent: number;
}

function Columns({ standings, each, indent }: ColumnsProps): ReactElement {
  return (
    <Box flexShrink={0}>
      {standings.map((standing, column) => (
        <Box key={column} width={each} paddingLeft={indent} flexDirection="column">
          <Line spans={[standing]} />
        </Box>
      ))}
    </Box>
  );
}

function OneRow({ entry, width, besideAt }: EntryProps): ReactElement {
  const { standings } = entry;
  const text = textOf(entry);
  const isShared = standings.length <= 1;
  const room = Math.min(lineWidth(standings) + GAP, Math.floor(width / 2));
  const each = isShared ? room : BRIEF_WIDTH + 1;
  const fitsWhole = isShared && MARGIN + lineWidth(text) + GAP + lineWidth(standings) <= width;
  const column = isShared && fitsWhole ? lineWidth(standings) + GAP : each;
  const latest = width - column * standings.length;
  const start = isShared ? Math.min(latest, Math.max(besideAt, MARGIN + lineWidth(text))) : latest;
  return (
    <Box flexShrink={0}>
      <Box width={start} paddingLeft={MARGIN} flexShrink={0}>
        <Line spans={clip(text, start - MARGIN)} />
      </Box>
      <Columns
        standings={isShared ? standings : standings.map(brief)}
        each={column}
        indent={isShared ? GAP : 1}
      />
    </Box>
  );
}

/** A table line, and what the engines have done with it. */
export function EntryView(props: EntryProps): ReactElement {
  const { entry, width } = props;
  const { standings, textRows, isBeside } = entry;
  if (isBeside && textRows === 1) return <OneRow {...props} />;
  // A line is broken at the edge and not between words, so that its rows are known beforehand.
  const room = width - MARGIN;
  const rows = Array.from({ length: textRows }, (_, row) =>
    slice(textOf(entry), row * room, (row + 1) * room),
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box paddingLeft={MARGIN}>
        <Lines lines={rows} />
      </Box>
      <Columns standings={standings} each={Math.floor(width / standings.length)} indent={INDENT} />
    </Box>
  );
}
