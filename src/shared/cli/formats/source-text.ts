import type { Declared } from "../../debugger/source.ts";
import { listingOf } from "../../ui/listing.ts";
import { paint } from "../../ui/text.ts";

/** Room for a line of 100 columns, and for its number. */
const WIDTH = 108;

/** The annotated source of some declarations, without colour. */
export function sourceText(declarations: readonly Declared[]): string {
  const rows = listingOf(declarations, WIDTH);
  return rows.map(({ line }) => `${paint(line, false)}\n`).join("");
}
