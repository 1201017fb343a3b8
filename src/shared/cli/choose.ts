/** The -e option: engines by name, and a user's own by path. */
import { existsSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { completeEngine, findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import type { Context } from "./context.ts";

const DEFAULT_COUNT = 4;

/** The modules loaded so far, by URL. */
const ownModules: string[] = [];

/** Says where in a user's engine an error came from. Undefined if none is loaded, and so the fault is ours. */
export function blameOwnEngine(error: unknown): string | undefined {
  const { message = String(error), stack = "" } = error instanceof Error ? error : {};
  const url = ownModules.find((each) => stack.includes(each)) ?? ownModules[0];
  if (!url) return undefined;
  const place = stack.includes(url)
    ? /^:\d+:\d+/.exec(stack.slice(stack.indexOf(url) + url.length))?.[0]
    : undefined;
  return `${relative(".", fileURLToPath(url))}${place ?? ""}: ${message}`;
}

/** Node tells where a module's syntax error is only when it is asked to check the file. */
async function describeSyntaxError(path: string, error: SyntaxError): Promise<string> {
  const { spawnSync } = await import("node:child_process");
  const line = /:(\d+)\n/.exec(
    spawnSync(process.execPath, ["--check", resolve(path)], { encoding: "utf8" }).stderr,
  )?.[1];
  return `${path}${line ? `:${line}` : ""}: ${error.message}`;
}

async function loadEngine(context: Context, path: string): Promise<Engine> {
  if (!existsSync(path))
    throw new InputError(
      `there is no engine module ${path}: "cronology starter" prints one to begin with`,
    );
  const url = pathToFileURL(realpathSync(path)).href;
  ownModules.push(url);
  let exported: unknown;
  try {
    ({ default: exported } = await import(url));
  } catch (error) {
    throw error instanceof SyntaxError
      ? new InputError(await describeSyntaxError(path, error))
      : error;
  }
  const given = typeof exported === "function" ? exported(await context.library()) : exported;
  try {
    return completeEngine(context.engines, given);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${path}: its default export is wrong: ${error.problem}`)
      : error;
  }
}

/** The engines of a comma list. With none, those in `fallback`, or else the first four. */
export async function chooseEngines(
  context: Context,
  list: string | undefined,
  fallback?: readonly string[],
): Promise<Engine[]> {
  const names =
    list
      ?.split(",")
      .map((name) => name.trim())
      .filter(Boolean) ?? fallback;
  if (!names) return context.engines.slice(0, DEFAULT_COUNT);
  if (names.length === 0) throw new InputError("name at least one engine, or all");
  const chosen: Engine[] = [];
  for (const name of names) {
    // Only the command line may name a module. A scenario that could would be able to run code on the host.
    if (list !== undefined && /[/\\]|\.[cm]?[jt]s$/.test(name))
      chosen.push(await loadEngine(context, name));
    else
      chosen.push(
        ...(name.toLowerCase() === "all" ? context.engines : [findEngine(context.engines, name)]),
      );
  }
  const unique = [...new Set(chosen)];
  const clash = unique.find(
    ({ name }, index) => unique.findIndex((other) => other.name === name) !== index,
  );
  if (clash) throw new InputError(`two engines are called ${clash.name}: give yours another name`);
  return unique;
}
