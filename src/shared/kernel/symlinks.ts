/**
 * Symbolic links: files that hold a path. When the kernel meets one on its way down a path, it goes
 * on with the link's path, and then with what was left of its own.
 *
 * To memfs a link is an ordinary name, which it never follows. So the name cache holds only what is
 * at each name itself, and changing a link cannot make another of its answers wrong.
 */
import { posix } from "node:path";
import { absolute, type FileSystem } from "./filesystem.ts";
import type { Inode } from "./inode.ts";

/** Linux takes a path with more links than this to be a loop. */
const MAXSYMLINKS = 40;

/** What a path means if its last name is a link: the file that it leads to, or the link itself. */
export type LastLink = "follow" | "keep";

export interface Route {
  /** The absolute path at which it ends. There may be no file there. */
  readonly path: string;
  /** The links that were followed on the way. */
  readonly followed: readonly Inode[];
}

function namesOf(path: string): string[] {
  return path.split("/").filter((name) => name !== "");
}

/** Where a path leads, or undefined if its links form a loop. */
export function followLinks(
  disk: FileSystem,
  cwd: string,
  path: string,
  lastLink: LastLink,
): Route | undefined {
  const followed: Inode[] = [];
  if (!disk.hasSymlinks) return { path: absolute(cwd, path), followed };

  let reached = posix.isAbsolute(path) ? "/" : cwd;
  const remaining = namesOf(path);
  for (let name = remaining.shift(); name !== undefined; name = remaining.shift()) {
    const next = posix.join(reached, name);
    const inode = disk.find(next);
    const isKept = remaining.length === 0 && lastLink === "keep";
    if (inode?.target === undefined || isKept) {
      reached = next;
      continue;
    }
    if (followed.length === MAXSYMLINKS) return undefined;
    followed.push(inode);
    // A relative target starts from the directory that the link is in.
    if (posix.isAbsolute(inode.target)) reached = "/";
    remaining.unshift(...namesOf(inode.target));
  }
  return { path: reached, followed };
}
