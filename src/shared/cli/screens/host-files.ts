import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../errors.ts";
import type { FileStore } from "../../replay/saver.ts";
import { describeFailure } from "../files.ts";
import { replaceFile } from "../write-files.ts";

/** The file that a path leads to through any symbolic links. It need not exist yet. */
function followLinks(path: string): string {
  // statSync throws if the links form a loop.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isDanglingLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  if (isDanglingLink) return followLinks(resolve(folder, readlinkSync(path)));
  return join(folder, basename(path));
}

/** Does some work on the file that a typed path means. A failure becomes one line for the user. */
function withFile<Result>(path: string, work: (file: string) => Result): Result {
  const expanded = path.startsWith("~/") ? homedir() + path.slice(1) : path;
  try {
    return work(followLinks(expanded));
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${describeFailure(error)}`);
  }
}

function readIfPresent(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  if (!statSync(file).isFile()) throw new Error("it is not an ordinary file");
  return readFileSync(file, "utf8");
}

export const hostFiles: FileStore = {
  identify: (path) => withFile(path, (file) => file),
  read: (path) => withFile(path, readIfPresent),
  write: (path, text) => withFile(path, (file) => replaceFile(file, text)),
};
