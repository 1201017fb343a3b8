/** Bytes that are not UTF-8, such as an accented letter that was saved as Latin-1. */
import { isComment } from "../scenario/table-text.ts";
import { plural } from "../words.ts";
import type { Notify } from "./source.ts";

/** What decoding leaves in place of such a byte. */
const REPLACEMENT_CHARACTER = "\uFFFD";

export function hasStrayByte(text: string): boolean {
  return text.includes(REPLACEMENT_CHARACTER);
}

/** Names the first line in which such a byte matters. In a comment it does not. */
export function tellStrayBytes(name: string, text: string, notify: Notify): void {
  const [first, ...others] = text
    .split("\n")
    .flatMap((line, index) => (hasStrayByte(line) && !isComment(line) ? [index + 1] : []));
  if (first === undefined) return;
  const likewise = others.length > 0 ? ` (and so on ${plural(others.length, "more line")})` : "";
  notify(
    `${name}:${first}: a byte that is not UTF-8 is read as ${REPLACEMENT_CHARACTER}${likewise}: ` +
      "save the file as UTF-8",
  );
}
