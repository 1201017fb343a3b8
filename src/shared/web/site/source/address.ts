/** Where a file, a line or a declaration is among the pages of source. */
import type { Engine } from "../../../engine/engine.ts";
import { linkTo } from "../paths.ts";
import { type Book, booksOn, makeShelf } from "./book.ts";

/** A page of the site, and perhaps an anchor in it. */
export interface Address {
  readonly path: string;
  readonly anchor?: string | undefined;
}

export function lineAnchor(line: number): string {
  return `L${line}`;
}

/** The address as the page at `from` must write it. */
export function hrefOf(from: string, { path, anchor }: Address): string {
  return path === from && anchor ? `#${anchor}` : linkTo(from, path, anchor);
}

/** The first declaration that has this name, in any of a book's files or in `file` alone. */
export function findDeclaration(book: Book, name: string, file?: string): Address | undefined {
  const chapter = book.chapters.find(
    ({ module, declarations }) =>
      (file === undefined || module.file === file) &&
      declarations.some(({ definition }) => definition.name === name),
  );
  return chapter && { path: chapter.path, anchor: name };
}

/** A line of a comment has no anchor, so it stands for the code that the comment explains. */
function findLine(book: Book, line: number, file: string): Address | undefined {
  const chapter = book.chapters.find(({ module }) => module.file === file);
  const isShown = chapter?.declarations.some(
    ({ definition }) => definition.commentLine <= line && line <= definition.lastLine,
  );
  if (!chapter || !isShown) return undefined;
  let codeLine = line;
  for (const comment of chapter.module.listing.comments) {
    if (comment.line <= codeLine && codeLine <= comment.lastLine) codeLine = comment.lastLine + 1;
  }
  return { path: chapter.path, anchor: lineAnchor(codeLine) };
}

function findInBook(book: Book, file: string, place?: number | string): Address | undefined {
  if (typeof place === "string") return findDeclaration(book, place, file);
  if (typeof place === "number") return findLine(book, place, file);
  const chapter = book.chapters.find(({ module }) => module.file === file);
  return chapter && { path: chapter.path };
}

/**
 * The address of a file under src/, of one of its lines, or of a declaration in it. It is in the
 * pages of the engine that owns the file. It is undefined for what no page shows.
 */
export function sourceAddress(
  engines: readonly Engine[],
  file: string,
  place?: number | string,
): Address | undefined {
  const books = booksOn(makeShelf(engines));
  return books.map((book) => findInBook(book, file, place)).find(Boolean);
}
