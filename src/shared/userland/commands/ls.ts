/** ls(1). It always prints one name to a line. */
import { posix } from "node:path";
import { type Os, type Program, type Stat, strerror, strftime, type Task } from "../../unix.ts";
import { type GivenOptions, type ParsedArguments, withOptions } from "../getopt.ts";
import { userName } from "../names.ts";
import { complain, printLines } from "../output.ts";

const KIND_LETTERS: Readonly<Record<Stat["kind"], string>> = {
  file: "-",
  directory: "d",
  device: "c",
};
const OWNER_READ_BIT = 0o400;
const SET_UID_BIT = 0o4000;
const STICKY_BIT = 0o1000;

/** A file's kind and permissions, as in `-rwxr-xr-x`. */
export function formatMode({ kind, mode }: Stat): string {
  const letters = [..."rwxrwxrwx"].map((letter, index) => {
    const bit = OWNER_READ_BIT >> index;
    return mode & bit ? letter : "-";
  });
  // These two are shown in place of the owner's x and of the others' x.
  if (mode & SET_UID_BIT) letters[2] = "s";
  if (mode & STICKY_BIT) letters[8] = "t";
  return KIND_LETTERS[kind] + letters.join("");
}

/** The line for the file at `path`: its name, and with -l its details first. */
function describeFile(os: Os, name: string, path: string, options: GivenOptions): string {
  const stat = options.has("l") ? os.stat(path) : undefined;
  if (!stat) return name;
  const owner = userName(os, stat.uid).padEnd(6);
  const group = userName(os, stat.gid).padEnd(6);
  const size = String(stat.size).padStart(6);
  const modified = strftime("%b %e %H:%M", os.localtime(stat.mtime));
  return `${formatMode(stat)} 1 ${owner} ${group} ${size} ${modified} ${name}`;
}

function namesToShow(names: readonly string[], options: GivenOptions): readonly string[] {
  if (options.has("a")) return [".", "..", ...names];
  if (options.has("A")) return names;
  return names.filter((name) => !name.startsWith("."));
}

function cannotAccess(os: Os, path: string): number {
  return complain(os, `ls: cannot access '${path}': ${strerror(os)}`, 2);
}

function* listDirectory(os: Os, path: string, args: ParsedArguments): Task<number> {
  const { options, operands } = args;
  const names = os.readdir(path);
  const status = names ? 0 : cannotAccess(os, path);
  const heading = operands.length > 1 ? [`${path}:`] : [];
  const lines = namesToShow(names ?? [], options).map((name) =>
    describeFile(os, name, posix.join(path, name), options),
  );
  yield* printLines(os, [...heading, ...lines]);
  return status;
}

function* listPath(os: Os, path: string, args: ParsedArguments): Task<number> {
  const { options } = args;
  const stat = os.stat(path);
  if (stat?.kind === "directory" && !options.has("d")) return yield* listDirectory(os, path, args);
  const status = stat ? 0 : cannotAccess(os, path);
  const lines = stat ? [describeFile(os, path, path, options)] : [];
  yield* printLines(os, lines);
  return status;
}

export const ls: Program = withOptions("l a A d 1", function* (os, args): Task<number> {
  const paths = args.operands.length > 0 ? args.operands : ["."];
  let status = 0;
  for (const path of paths) {
    const pathStatus = yield* listPath(os, path, args);
    if (pathStatus !== 0) status = pathStatus;
  }
  return status;
});
