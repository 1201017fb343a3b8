/** head(1) and tail(1), for a number of lines of one file. */
import { O_RDONLY, type Os, type Program, STDIN, type Task } from "../../unix.ts";
import { type ParsedArguments, withOptions } from "../getopt.ts";
import { complainOfPath, readInputs } from "../operands.ts";
import { print } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

const DIGITS = /^\d+$/;
/** `-3`, the old spelling of `-n 3`. */
const BARE_COUNT = /^-(\d+)$/;
/** The place just after a newline. Splitting there leaves each line its own. */
const AFTER_NEWLINE = /(?<=\n)/;

/** Makes a program that takes a count of lines, which is 10 unless it is given. */
function withLineCount(
  run: (os: Os, args: ParsedArguments, count: number) => Task<number>,
): Program {
  const program = withOptions("n:", (os, args) => {
    const count = args.options.get("n") ?? "10";
    const isSimulated = DIGITS.test(count) && args.operands.length <= 1;
    if (!isSimulated) return unsimulated(os, `${args.name} -n ${count}`);
    return run(os, args, Number(count));
  });
  return (os, argv) => {
    const respelled = argv.map((word) => word.replace(BARE_COUNT, "-n$1"));
    return program(os, respelled);
  };
}

/** It reads no further than it must, so it can end a pipeline that would never end. */
export const head: Program = withLineCount(function* (os, { operands }, count): Task<number> {
  const [path] = operands;
  let fd = STDIN;
  if (path !== undefined) {
    fd = os.open(path, O_RDONLY);
    if (fd < 0) return complainOfPath(os, "head", path);
  }
  let linesPrinted = 0;
  while (linesPrinted < count) {
    const text = yield* os.read(fd, true);
    if (!text) break;
    // A pipe may hand over a line in pieces.
    if (text.endsWith("\n")) linesPrinted++;
    os.tick(0.01);
    yield* print(os, text);
  }
  return 0;
});

export const tail: Program = withLineCount(function* (os, { name, operands }, count): Task<number> {
  const input = yield* readInputs(os, name, operands);
  const lines = input.text.split(AFTER_NEWLINE);
  const lastLines = lines.slice(Math.max(0, lines.length - count));
  const printStatus = yield* print(os, lastLines.join(""));
  return printStatus || input.status;
});
