/** `~` and `~bob`, which stand for a home directory. */
import type { Shell } from "../shell.ts";
import { partsOf, type WordNode } from "../syntax.ts";

/** A tilde and perhaps a user's name, up to a slash or the end of the word. */
const TILDE_PREFIX = /^~([\w.-]*)(?=\/|$)/;
const TILDE_AFTER_COLON = /:~(?=[/:]|$)/g;

/** In an assignment a tilde counts after a colon too, as in `PATH=$PATH:~/bin`. */
export function withHomes(shell: Shell, word: WordNode): WordNode {
  const home = shell.get("HOME");
  if (home === undefined || !word.text.includes(":~")) return word;
  const parts = partsOf(word).map((part) => {
    if (part.type !== "Literal" || !part.text.includes(":~")) return part;
    return { ...part, value: part.value.replace(TILDE_AFTER_COLON, () => `:${home}`) };
  });
  return { type: "Word", pos: word.pos, end: word.end, text: word.text, value: word.value, parts };
}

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
