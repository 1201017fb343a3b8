/**
 * A submission's imports are bundled before it is confined. So it is here that one is kept from
 * importing another's work, or Cronology's own daemons.
 */
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Borrowed, Stopped } from "../../course/mark.ts";
import type { CompiledEngine } from "../own-engine/compiled.ts";
import { shownName } from "../own-engine/paths.ts";

/** What esbuild calls the lines with which compile.ts imports the entry. */
const BUNDLE_START = "<stdin>";

function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}

/** Every file that went into the script. Only its source map names those that hold data. */
function bundledFiles({ files, map }: CompiledEngine): string[] {
  const sources: string[] = JSON.parse(map).sources;
  const mapped = sources.map(decodeURI).filter((source) => basename(source) !== BUNDLE_START);
  return [...files, ...mapped].map((file) => resolve(file));
}

/** `runner` is a file of the built program, in whose folder the daemons are. */
export function refuseBuiltInDaemons(compiled: CompiledEngine, runner: URL): void {
  const program = dirname(realpathSync(runner));
  if (bundledFiles(compiled).some((file) => isWithin(program, file))) throw new Borrowed();
}

/**
 * `otherPaths` are the other submissions, and the model. A submission may import what is in its own
 * folder, unless one of those is there too. It is then just one file.
 */
export function refuseOthersFiles(compiled: CompiledEngine, otherPaths: readonly string[]): void {
  const entry = fileURLToPath(compiled.url);
  const folder = dirname(entry);
  const others = otherPaths.filter(existsSync).map((path) => realpathSync(path));
  if (others.length === 0) return;
  const isShared = others.some((other) => isWithin(folder, other));
  const foreign = bundledFiles(compiled).find((file) => {
    return isShared ? file !== entry : !isWithin(folder, file);
  });
  if (foreign === undefined) return;
  const rule = "a submission of several files must have a folder to itself";
  throw new Stopped(`it imports ${shownName(foreign)}, which is not its own: ${rule}`);
}
