/** Loading an engine that the user wrote, and finding the line of it that failed. */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { completeEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import type { Context } from "./context.ts";

/** The URLs of the user's modules that have been loaded. */
const ownModules: string[] = [];

const LINE_AND_COLUMN = /^:\d+:\d+/;
/** The end of the first line that `node --check` prints, which is `path:line`. */
const CHECKED_LINE = /:(\d+)\n/;

/** Says where in the user's engine an error came from. Undefined if no such engine is loaded. */
export function blameOwnEngine(error: unknown): string | undefined {
  const message = error instanceof Error ? error.message : String(error);
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const url = ownModules.find((each) => stack.includes(each)) ?? ownModules[0];
  if (url === undefined) return undefined;
  const [, afterUrl = ""] = stack.split(url);
  const place = LINE_AND_COLUMN.exec(afterUrl)?.[0] ?? "";
  return `${relative(".", fileURLToPath(url))}${place}: ${message}`;
}

/** Node tells where a module's syntax error is only when it is asked to check the file. */
function placeSyntaxError(path: string, error: SyntaxError): InputError {
  const { stderr } = spawnSync(process.execPath, ["--check", resolve(path)], { encoding: "utf8" });
  const line = CHECKED_LINE.exec(stderr)?.[1];
  const place = line === undefined ? path : `${path}:${line}`;
  return new InputError(`${place}: ${error.message}`);
}

export async function loadOwnEngine(context: Context, path: string): Promise<Engine> {
  if (!existsSync(path)) {
    throw new InputError(
      `there is no engine module ${path}: "cronology starter" prints one to begin with`,
    );
  }
  const url = pathToFileURL(realpathSync(path)).href;
  ownModules.push(url);
  // blameOwnEngine looks for this URL in stacks. If the module has a source map, Node would put
  // another file's name there.
  process.setSourceMapsEnabled(false);

  const { default: exported } = await import(url).catch((error: unknown) => {
    throw error instanceof SyntaxError ? placeSyntaxError(path, error) : error;
  });
  const given = typeof exported === "function" ? exported(await context.library()) : exported;
  try {
    return completeEngine(context.engines, given);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path}: its default export is wrong: ${error.problem}`);
  }
}
