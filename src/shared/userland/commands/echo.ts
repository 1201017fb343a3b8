/** echo, as dash has it: its only option is -n, and it always expands backslashes. */
import type { Os, Task } from "../../unix.ts";
import { print, printLine } from "../output.ts";
import { expandEscapes } from "./escapes.ts";

export function echo(os: Os, [, ...args]: readonly string[]): Task<number> {
  const omitsNewline = args[0] === "-n";
  const words = omitsNewline ? args.slice(1) : args;
  const { text, cutShort } = expandEscapes(words.join(" "));
  return omitsNewline || cutShort ? print(os, text) : printLine(os, text);
}
