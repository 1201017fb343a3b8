/** wc(1). Given several files, it prints only their total. */
import type { Program, Task } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { readInputs } from "../operands.ts";
import { printLine } from "../output.ts";

const WORD = /\S+/g;

export const wc: Program = withOptions(
  "l w c",
  function* (os, { name, options, operands }): Task<number> {
    const { text, status } = yield* readInputs(os, name, operands);
    const isWanted = (letter: string): boolean => options.size === 0 || options.has(letter);
    const counts: number[] = [];
    if (isWanted("l")) counts.push(text.split("\n").length - 1);
    if (isWanted("w")) counts.push(text.match(WORD)?.length ?? 0);
    if (isWanted("c")) counts.push(Buffer.byteLength(text));
    const printStatus = yield* printLine(os, [...counts, ...operands].join(" "));
    return printStatus || status;
  },
);
