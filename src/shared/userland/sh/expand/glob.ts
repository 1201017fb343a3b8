/** From a pattern such as `logs/*.txt` to the paths that match it, one directory at a time. */
import type { Os } from "../../../unix.ts";
import { matchesPattern } from "../pattern.ts";

/** Any characters, escaped or not, and then a wildcard that is not escaped. */
const HAS_WILDCARD = /^(\\.|[^\\])*?[*?[]/s;
const ESCAPED_CHARACTER = /\\(.)/gs;

/** The paths that one component of a pattern gives. `directory` is "", or ends in a slash. */
function expandComponent(os: Os, directory: string, component: string): string[] {
  os.tick(1);
  if (!HAS_WILDCARD.test(component)) {
    return [directory + component.replace(ESCAPED_CHARACTER, "$1")];
  }
  const names = os.readdir(directory || ".") ?? [];
  // A wildcard does not match the dot with which a hidden file's name begins.
  const wantsHidden = component.startsWith(".");
  return names
    .filter((name) => wantsHidden || !name.startsWith("."))
    .filter((name) => matchesPattern(os, component, name))
    .map((name) => directory + name);
}

/** A path that ends in a slash must be a directory. */
function pathExists(os: Os, path: string): boolean {
  if (!os.lstat(path)) return false;
  return !path.endsWith("/") || os.stat(path)?.kind === "directory";
}

export function glob(os: Os, pattern: string): string[] {
  const [first = "", ...rest] = pattern.split("/");
  let paths = expandComponent(os, "", first);
  for (const component of rest) {
    paths = paths.flatMap((path) => expandComponent(os, `${path}/`, component));
  }
  return paths.filter((path) => pathExists(os, path));
}
