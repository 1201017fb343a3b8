/** Finds the line of a user's engine from which an error came. */

import { SourceMap } from "node:module";
import { resolve } from "node:path";
import { guard } from "../../debugger/guard.ts";
import { YieldedWithoutBlocking } from "../../kernel/scheduler.ts";
import { type CompiledEngine, scriptName } from "./compiled.ts";
import { withCure } from "./cures.ts";
import { shownName } from "./paths.ts";

const LINE_AND_COLUMN = /^:(\d+):(\d+)/;
const CALLEE = /[\w$.]+(?=\()/g;

interface Place {
  /** Such as `mine.mjs:2:9`. */
  readonly shown: string;
  /** What is called there, such as `os.time`, or "". */
  readonly callee: string;
}

/** For the innermost frame of a stack that is in this engine. */
function placeIn(compiled: CompiledEngine, stack: string): Place | undefined {
  const [, afterName = ""] = stack.split(scriptName(compiled));
  const [, line, column] = LINE_AND_COLUMN.exec(afterName) ?? [];
  if (line === undefined) return undefined;
  const map = new SourceMap(JSON.parse(compiled.map));
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!("originalSource" in entry)) return undefined;
  const file = shownName(resolve(decodeURIComponent(entry.originalSource)));
  const shown = `${file}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  const code = compiled.script.split("\n")[Number(line) - 1] ?? "";
  const call = [...code.matchAll(CALLEE)].findLast(({ index }) => index < Number(column));
  return { shown, callee: call?.[0] ?? "" };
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
  const [place] = engines.flatMap((compiled) => placeIn(compiled, stack) ?? []);
  return `${place?.shown ?? first.entry}: ${withCure(message, place?.callee ?? "")}`;
}
