/** `~` and `~bob`, which stand for a home directory. */
import type { Shell } from "../shell.ts";

/** A tilde and perhaps a user's name, up to a slash or the end of the word. */
const TILDE_PREFIX = /^~([\w.-]*)(?=\/|$)/;

/**
 * Returns `firstPart`, the plain text with which a word begins, with its tilde prefix replaced.
 * Returns undefined if the word as `written` has no such prefix, or there is no such home.
 */
export function expandTilde(shell: Shell, written: string, firstPart: string): string | undefined {
  const match = TILDE_PREFIX.exec(written);
  if (!match) return undefined;
  const [prefix, user] = match;
  const home = user ? shell.os.getpwnam(user)?.pw_dir : shell.get("HOME");
  if (home === undefined) return undefined;
  return home + firstPart.slice(prefix.length);
}
