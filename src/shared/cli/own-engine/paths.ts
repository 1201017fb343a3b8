/** Finding a user's engine on the host, and naming its files. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, relative, sep } from "node:path";
import { InputError } from "../../errors.ts";

/** The extension of a JavaScript or TypeScript file. */
export const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;

const FOLDER_ENTRIES = ["index.ts", "index.mjs", "index.js"];

/** Whether a word on the command line is the path of a module, and not an engine's name. */
export function isModulePath(word: string): boolean {
  return /[/\\]/.test(word) || MODULE_EXTENSION.test(word);
}

function findModule(path: string): string {
  const real = realpathSync(path);
  const extension = extname(real);
  if (extension === "" || MODULE_EXTENSION.test(extension)) return real;
  throw new InputError(`${path} ends in ${extension}: give an engine's file .mjs, .js or .ts`);
}

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}

export function findIndex(folder: string): string | undefined {
  return FOLDER_ENTRIES.map((name) => join(folder, name)).find(existsSync);
}

/** The real path of the module, or of the index of the folder, that the user named. */
export function findEntry(path: string): string {
  if (!existsSync(path)) {
    throw new InputError(
      `there is no engine module ${path}: "cronology starter" prints one to begin with`,
    );
  }
  if (!statSync(path).isDirectory()) return findModule(path);
  const entry = findIndex(path);
  if (entry) return realpathSync(entry);
  throw new InputError(`the folder ${path} has none of ${FOLDER_ENTRIES.join(", ")}`);
}

/** What messages and the screen call a file. The `./` tells it from a built-in engine's file. */
export function shownName(path: string): string {
  const near = relative(".", path);
  const isFarAway = isAbsolute(near) || near.startsWith(join("..", ".."));
  const name = (isFarAway ? path : near).replaceAll(sep, "/");
  return isFarAway || name.startsWith("../") || !name.includes("/") ? name : `./${name}`;
}

/** What `shownName` puts before the path of a file in a subfolder, such as `v7/cron.ts`. */
export function shownFolder(folder: string): string {
  const anyPath = "subfolder/file";
  return shownName(join(folder, anyPath)).slice(0, -anyPath.length);
}
