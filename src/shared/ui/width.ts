/** Text in which every character takes one column: ASCII, and the signs that the views draw with. */
export const NARROW = /^[ -~·×…†←-↓─-◆●]*$/;

let stringWidth: ((text: string) => number) | undefined;

/** The terminal columns that some text takes. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  // Its Unicode tables take longer to set up than many commands take to run, so it is loaded when first needed.
  stringWidth ??= (require("string-width") as typeof import("string-width")).default;
  return stringWidth(text);
}
