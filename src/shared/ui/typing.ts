/** What keys do to a line that is being typed. */

/** The last word of a line, and any blanks after it. */
const LAST_WORD = /\S*\s*$/;

/** Stands between two lines that were pasted together. */
export const LINE_END = "↵";

export function isCharacter(key: string): boolean {
  return key === "space" || [...key].length === 1;
}

/** The text after a key has been pressed at its end. */
export function afterKey(text: string, key: string): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  if (key === "ctrl-u") return "";
  if (key === "ctrl-w") return text.replace(LAST_WORD, "");
  if (key === "space") return `${text} `;
  return isCharacter(key) ? text + key : text;
}
