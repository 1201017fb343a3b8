/** A real file that is given with --system. Its own name and mode decide whether cron reads it. */
import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Engine, SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../../engine/engine.ts";
import type { CrontabSettings } from "../../scenario/crontab.ts";

const USUAL_MODE = 0o644;

/** Whether any engine would pass over a file of root's with this path and mode. */
function isIgnored(engines: readonly Engine[], path: string, mode: number): boolean {
  const stat = { kind: "file", mode, uid: 0, gid: 0, size: 0, mtime: 0 } as const;
  return engines.some(({ layout }) => layout.ignores?.(path, stat, undefined));
}

/**
 * Keeps a name or a mode that some engine objects to. Any other file stands in for /etc/crontab,
 * which more engines read.
 */
export function systemFileOf(
  file: string,
  engines: readonly Engine[],
): Pick<CrontabSettings, "path" | "mode"> {
  if (file === "-") return {};
  const isDropIn = basename(dirname(resolve(file))) === basename(SYSTEM_DIRECTORY);
  const path = `${SYSTEM_DIRECTORY}/${basename(file)}`;
  const stat = statSync(file);
  // A pipe has no mode worth the name, and nor has any file on Windows.
  const mode = stat.isFile() && process.platform !== "win32" ? stat.mode & 0o7777 : USUAL_MODE;
  return {
    path: isDropIn && isIgnored(engines, path, USUAL_MODE) ? path : undefined,
    mode: isIgnored(engines, SYSTEM_TABLE, mode) ? mode.toString(8).padStart(4, "0") : undefined,
  };
}
