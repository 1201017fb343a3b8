import { cutShort } from "../../../words.ts";

/** No line of a user's text is shown longer than this, so that a frame stays cheap. */
const LONGEST = 1000;

/** Text as its lines. A last newline does not begin another. */
export function textLines(text: string): string[] {
  if (text === "") return [];
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.map((each) => cutShort(each, LONGEST));
}
