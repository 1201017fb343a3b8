/** Node's options for a process that may read Cronology's own code, and do little else. */
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";

/** The option lost its prefix in Node 22.13 and 23.5, and Node 24 knows only the new name. */
const PERMISSION_MODEL = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

/** The folder of a built program, and those in which Node looks for the packages that it needs. */
function codeFolders(program: string): string[] {
  const searched = createRequire(program).resolve.paths("any-package") ?? [];
  const packages = searched.filter((path) => basename(path) === "node_modules" && existsSync(path));
  const folders = [dirname(program), ...packages];
  return [...new Set([...folders, ...folders.map((path) => realpathSync(path))])];
}

/** Whatever is not allowed here is refused: writing, other programs, threads and native code. */
export function permissionOptions(program: string): string[] {
  return [PERMISSION_MODEL, ...codeFolders(program).map((path) => `--allow-fs-read=${path}`)];
}
