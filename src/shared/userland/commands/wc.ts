/** wc(1): counts lines, words and bytes. */
import { type Os, type Program, STDIN, type Task } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { complainOfPath, inputPaths, readInput, STANDARD_INPUT } from "../operands.ts";
import { printLine } from "../output.ts";

const WORD = /\S+/g;
/** The width of a column when the size of the input is not known beforehand. */
const WIDTH_FOR_STREAMS = 7;

/** By the option that asks for each. */
const COUNTERS: Readonly<Record<string, (text: string) => number>> = {
  l: (text) => text.split("\n").length - 1,
  w: (text) => text.match(WORD)?.length ?? 0,
  c: (text) => Buffer.byteLength(text),
};

/** No count can be more than the size of all the files, so that decides the width. */
function columnWidth(os: Os, paths: readonly string[]): number {
  let bytes = 0;
  let least = 1;
  for (const path of paths) {
    const stat = path === STANDARD_INPUT ? os.fstat(STDIN) : os.stat(path);
    if (stat?.kind === "file") bytes += stat.size;
    else if (stat || path === STANDARD_INPUT) least = WIDTH_FOR_STREAMS;
  }
  return Math.max(least, String(bytes).length);
}

export const wc: Program = withOptions(
  "l|lines w|words c|bytes",
  function* (os, { options, operands }): Task<number> {
    const paths = inputPaths(operands);
    const columns = Object.entries(COUNTERS)
      .filter(([letter]) => options.size === 0 || options.has(letter))
      .map(([, count]) => ({ count, latest: 0, total: 0 }));
    const width = columns.length === 1 && paths.length === 1 ? 1 : columnWidth(os, paths);
    const pad = (count: number): string => String(count).padStart(width);

    let status = 0;
    for (const path of paths) {
      const text = yield* readInput(os, path);
      if (text === undefined) {
        status = complainOfPath(os, "wc", path);
        continue;
      }
      for (const column of columns) {
        column.latest = column.count(text);
        column.total += column.latest;
      }
      const counts = columns.map(({ latest }) => pad(latest)).join(" ");
      const printStatus = yield* printLine(os, operands.length > 0 ? `${counts} ${path}` : counts);
      if (printStatus !== 0) status = printStatus;
    }
    const totals = columns.map(({ total }) => pad(total)).join(" ");
    if (paths.length > 1) yield* printLine(os, `${totals} total`);
    return status;
  },
);
