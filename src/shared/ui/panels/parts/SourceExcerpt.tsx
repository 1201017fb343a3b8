/** The source, round one statement. */
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Statement } from "../../../debugger/probe.ts";
import { wrappedHeight } from "../../../text/measure.ts";
import { line, plain, type StyledLine } from "../../../text/styled-line.ts";
import { Line } from "../../components/Line.tsx";
import { type StageView, shows } from "../../state/view.ts";
import { isSparse } from "../panel.ts";
import { type SourceLine, sourceLines } from "./source-lines.ts";

/** A breakpoint, the line's number, and the arrow. */
const GUTTER = { withNumbers: 5, without: 2 };
/**
 * With fewer rows, comments are left out. The notes still give the present statement's comment. A
 * lesson's page has its own words, and so wants comments only on a tall screen or for their bugs.
 */
const ROOM_FOR_COMMENTS = { usual: 12, sparse: 19 };

interface RowProps {
  readonly source: SourceLine;
  readonly gutter: number;
  readonly pointer: string;
  readonly hasBreakpoint: boolean;
  readonly code: StyledLine;
}

/** A line that is too long wraps, and keeps its indent. */
function Row({ source, gutter, pointer, hasBreakpoint, code }: RowProps): ReactElement {
  const number =
    gutter === GUTTER.without || source.isWrapped ? "" : String(source.number).padStart(3);
  return (
    <Box flexShrink={0}>
      <Box flexShrink={0} width={gutter + source.indent}>
        <Text>
          <Text color="red">{hasBreakpoint ? "●" : " "}</Text>
          <Text dimColor>{number}</Text>
          <Text bold color="cyan">
            {pointer}
          </Text>
        </Text>
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Line spans={code} wrap="wrap" />
      </Box>
    </Box>
  );
}

/** The lines that fit, with the line `focus` about a third of the way down. */
function linesAround(
  all: readonly SourceLine[],
  focus: number,
  width: number,
  height: number,
): SourceLine[] {
  const heightOf = (index: number): number => {
    const source = all[index];
    return source ? wrappedHeight([source.code], width - source.indent) : Infinity;
  };
  let first = Math.max(
    0,
    all.findIndex(({ number }) => number === focus),
  );
  let last = first;
  let used = heightOf(first);

  function addAbove(most: number): void {
    while (used + heightOf(first - 1) <= most) {
      first--;
      used += heightOf(first);
    }
  }

  addAbove(Math.min(height, used + height / 3));
  while (used < height && last < all.length - 1) {
    last++;
    used += heightOf(last);
  }
  // Near the end of the file there is room for more above.
  addAbove(height);
  return all.slice(first, last + 1);
}

/** The lines from the top of a statement's function. A lesson's page may want no others. */
function linesFor(
  { module, line: focus }: Statement,
  view: StageView,
  width: number,
  height: number,
): SourceLine[] {
  const hasBugs = shows(view, "bugs");
  const hasComments = height >= ROOM_FOR_COMMENTS[hasBugs ? "usual" : "sparse"];
  const home = module.listing.definitions.find(
    ({ line, lastLine, isNested }) => !isNested && line <= focus && focus <= lastLine,
  );
  const first = home?.commentLine ?? 0;
  const last = home && isSparse(view) ? home.lastLine : Infinity;
  return sourceLines(module, width, hasComments).filter(
    ({ number, isBug }) => first <= number && number <= last && (hasBugs || !isBug),
  );
}

interface ExcerptProps {
  readonly current: Statement;
  /** The statement that the user has chosen, if that is another. */
  readonly chosen: Statement;
  readonly isRunning: boolean;
  readonly view: StageView;
  readonly omitsNumbers?: boolean;
  readonly width: number;
  readonly height: number;
}

export function SourceExcerpt(props: ExcerptProps): ReactElement {
  const { current, chosen, isRunning, view, width, height } = props;
  const gutter = props.omitsNumbers || isSparse(view) ? GUTTER.without : GUTTER.withNumbers;
  const all = linesFor(chosen, view, width - gutter, height);
  const { breakpoints } = view.session;
  const stops = current.module.listing.statements.filter((each) => breakpoints.has(each));

  function pointerAt(number: number): string {
    if (number === current.line) return isRunning ? "▶" : "▷";
    return number === chosen.line ? ">" : " ";
  }

  return (
    <Box flexDirection="column" flexShrink={0}>
      {linesAround(all, chosen.line, width - gutter, height).map((source, row) => {
        const { number, code } = source;
        const isCurrent = current.line <= number && number <= current.lastLine;
        return (
          <Row
            key={row}
            source={source}
            gutter={gutter}
            pointer={pointerAt(number)}
            hasBreakpoint={stops.some(({ line }) => line === number)}
            code={isCurrent ? line(plain(code), isRunning ? "accent" : "strong") : code}
          />
        );
      })}
    </Box>
  );
}
