import type { ProbedModule } from "../../../debugger/probe.ts";
import { highlight } from "../../../text/highlight.ts";
import { paragraphRows } from "../../../text/measure.ts";
import { line, type StyledLine } from "../../../text/styled-line.ts";

/** A line of source. */
export interface SourceLine {
  /** Its line in the file. The rows of a comment that is wrapped afresh all have its first. */
  readonly number: number;
  readonly isWrapped: boolean;
  /** Whether it is part of a comment that tells of a bug. */
  readonly isBug: boolean;
  readonly indent: number;
  /** Without its indent. */
  readonly code: StyledLine;
}

/** No line of an engine's source is longer. */
const LONGEST_LINE = 100;

function withoutIndent(spans: StyledLine): StyledLine {
  const first = spans.findIndex(({ text }) => text.trim() !== "");
  const [head, ...rest] = spans.slice(Math.max(0, first));
  return head ? [{ ...head, text: head.text.trimStart() }, ...rest] : [];
}

/** A file's lines. Where they do not fit the width, comments are wrapped afresh. */
function makeLines(module: ProbedModule, width: number, withComments: boolean): SourceLine[] {
  const { lines, comments } = module.listing;
  return highlight(module).flatMap((spans, index): SourceLine | SourceLine[] => {
    const number = index + 1;
    const text = lines[index] ?? "";
    const indent = Math.max(0, text.search(/\S/));
    const comment = comments.find((each) => each.line <= number && number <= each.lastLine);
    if (text.startsWith("import ") || (!withComments && (comment || text === ""))) return [];
    const place = { number, indent, isBug: comment?.text.includes("BUG:") ?? false };
    if (!comment || width >= LONGEST_LINE) {
      return { ...place, isWrapped: false, code: withoutIndent(spans) };
    }
    if (number !== comment.line) return [];
    const rows = paragraphRows(comment.text.replaceAll(/\s+/g, " "), width - indent - "// ".length);
    return rows.map((row) => ({ ...place, isWrapped: true, code: line(`// ${row}`, "comment") }));
  });
}

/** Wrapping a file's comments takes longer than a whole frame, so the latest results are kept. */
const made = new Map<string, readonly SourceLine[]>();
const FILES_KEPT = 50;

export function sourceLines(
  module: ProbedModule,
  width: number,
  withComments: boolean,
): readonly SourceLine[] {
  const key = `${module.file} ${width} ${withComments}`;
  const lines = made.get(key) ?? makeLines(module, width, withComments);
  if (made.size >= FILES_KEPT) made.clear();
  made.set(key, lines);
  return lines;
}
