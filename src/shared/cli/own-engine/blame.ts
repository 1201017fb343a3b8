/** Finds the line of a user's engine from which an error came. */

import { SourceMap } from "node:module";
import { resolve } from "node:path";
import { guard } from "../../debugger/guard.ts";
import { nearest, unknown } from "../../errors.ts";
import { YieldedWithoutBlocking } from "../../kernel/scheduler.ts";
import * as constants from "../../kernel/syscalls.ts";
import { SYSTEM_CALL_NAMES } from "../../libc/system-calls.ts";
import { type CompiledEngine, scriptName } from "./compiled.ts";
import { shownName } from "./paths.ts";

const LINE_AND_COLUMN = /^:(\d+):(\d+)/;

/** What JavaScript says of `yield* os.time()`. */
const NEEDLESS_YIELD = /^yield\* .* is not iterable/;
const LIST_OF_CALLS = "docs/library.md lists the calls that there are";
const CANNOT_BLOCK = "this call cannot block: leave out the yield* in front of it";

const UNDECLARED_CONSTANT = /^((?:SIG|O_|LOCK_|SEEK_|STD)\w*) is not defined$/;
const NO_SUCH_CALL = /^os\.(\w+) is not a function/;

/** JavaScript's own message, or for a common slip, one that says what to write. */
function withCure(message: string): string {
  const [, call] = NO_SUCH_CALL.exec(message) ?? [];
  const meant = call && nearest(call, SYSTEM_CALL_NAMES);
  if (call)
    return `os.${call} is not a function: ${meant ? `did you mean ${meant}?` : LIST_OF_CALLS}`;
  if (NEEDLESS_YIELD.test(message)) return CANNOT_BLOCK;

  const [, name] = UNDECLARED_CONSTANT.exec(message) ?? [];
  if (name === undefined) return message;
  if (name in constants) return `${message}: write import { ${name} } from "cronology"`;
  const alike = Object.keys(constants).filter((each) => each.startsWith(name.slice(0, 2)));
  return unknown("name", name, alike);
}

/** `mine.mjs:2:9`, for the innermost frame of a stack that is in this engine. */
function placeIn(compiled: CompiledEngine, stack: string): string | undefined {
  const [, afterName = ""] = stack.split(scriptName(compiled));
  const [, line, column] = LINE_AND_COLUMN.exec(afterName) ?? [];
  if (line === undefined) return undefined;
  const map = new SourceMap(JSON.parse(compiled.map));
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!("originalSource" in entry)) return undefined;
  const file = shownName(resolve(decodeURIComponent(entry.originalSource)));
  return `${file}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

/** An error's message, with its place in one of these engines. Undefined if there are none. */
export function blame(error: unknown, engines: readonly CompiledEngine[]): string | undefined {
  const [first] = engines;
  if (!first) return undefined;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof YieldedWithoutBlocking) {
    return `${guard.lastYield ?? first.entry}: ${message}`;
  }
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const [place = first.entry] = engines.flatMap((compiled) => placeIn(compiled, stack) ?? []);
  return `${place}: ${withCure(message)}`;
}
