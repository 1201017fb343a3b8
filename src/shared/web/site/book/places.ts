/** Where the package's documents go in the site. A document's name is its path in the package. */
import { posix } from "node:path";
import { PATHS } from "../paths.ts";

export const MANUAL_INDEX = "README.md";
export const COMMENTARY_INDEX = "docs/commentary/README.md";
export const PROGRAMS_FOLDER = "docs/commentary/c/";

const SPECIAL_PLACES: ReadonlyMap<string, string> = new Map([
  [MANUAL_INDEX, PATHS.manual],
  [COMMENTARY_INDEX, PATHS.commentary],
  [PROGRAMS_FOLDER, PATHS.programs],
  ["LICENSE", PATHS.licences],
]);

export function isInCommentary(name: string): boolean {
  return name.startsWith("docs/commentary/");
}

export function placeOf(name: string): string {
  const inDocs = posix.relative("/docs", `/${name}`).replace(/\.md$/, ".html");
  return SPECIAL_PLACES.get(name) ?? (isInCommentary(name) ? inDocs : `manual/${inDocs}`);
}

/** Whether the site has a page for this name, although no document has it. */
export function hasSpecialPlace(name: string): boolean {
  return SPECIAL_PLACES.has(name);
}

/** The document and the anchor that a relative link in the document `from` names. */
export function targetOf(from: string, written: string): { name: string; anchor?: string } {
  const [file, anchor] = written.split("#");
  return { name: file ? posix.join(posix.dirname(from), file) : from, anchor };
}
