/** What the pages of source have in common. */
import { type Content, type Html, html } from "../../../text/markup.ts";
import type { Span } from "../../../text/styled-line.ts";
import { sitePage } from "../frame.ts";
import { PATHS, type SiteFile } from "../paths.ts";
import { type Address, hrefOf } from "./address.ts";
import type { Book } from "./book.ts";

export function link(from: string, to: Address, text: Content): Html {
  return html`<a href="${hrefOf(from, to)}">${text}</a>`;
}

export function colouredSpan({ text, style }: Span): Content {
  return style === "plain" ? text : html`<span class="${style}">${text}</span>`;
}

export function commaSeparated(items: readonly Content[]): Content {
  return items.map((item, index) => (index === 0 ? item : [", ", item]));
}

interface SourcePageParts {
  readonly path: string;
  readonly title: string;
  /** The book that the page belongs to, if any. */
  readonly book?: Book;
  readonly body: Content;
}

/** The links from a page of a book up to the index. */
function trail(path: string, book: Book): Html {
  const index = link(path, { path: PATHS.source }, "Source");
  const contents = path === book.path ? undefined : link(path, book, book.name);
  return html`<nav class="trail" aria-label="Breadcrumb">${index}${contents}</nav>`;
}

export function sourcePage({ path, title, book, body }: SourcePageParts): SiteFile {
  const main = html`<main class="source">${book && trail(path, book)}${body}</main>`;
  return sitePage({ path, title, body: main, styles: [PATHS.sourceStyle] });
}
