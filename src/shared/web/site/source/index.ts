/** The annotated source of the engines and the kernel, as pages that need no script. */
import type { Engine } from "../../../engine/engine.ts";
import { type Content, type Html, html } from "../../../text/markup.ts";
import { plural } from "../../../words.ts";
import { PATHS, type SiteFile } from "../paths.ts";
import {
  type Book,
  booksOn,
  changesPath,
  inheritedFrom,
  makeShelf,
  parentOf,
  type Shelf,
} from "./book.ts";
import { changesPage } from "./changes-page.ts";
import { chapterPage } from "./chapter-page.ts";
import { contentsPage, summaryOfBook } from "./contents-page.ts";
import { Links } from "./links.ts";
import { link, sourcePage } from "./page.ts";
import type { Showing } from "./showings.ts";

function entry(shelf: Shelf, book: Book): Html {
  const own = book.chapters.filter((chapter) => !inheritedFrom(shelf, book, chapter));
  const lines = own.reduce((sum, { module }) => sum + module.listing.lines.length, 0);
  const size = `${plural(own.length, "file")}, ${plural(lines, "line")}`;
  const changes = link(PATHS.source, { path: changesPath(book) }, "What it changed");
  return html`<p class="book">
<span>${link(PATHS.source, book, book.name)} <small>${book.engine?.year}</small></span>
<span>${summaryOfBook(book)}${parentOf(shelf, book) && html`. ${changes}`}</span>
<small class="size">${size}</small>
</p>`;
}

function descendants(shelf: Shelf, parent: Book | undefined): Content {
  const children = shelf.engines.filter((book) => parentOf(shelf, book) === parent);
  if (children.length === 0) return undefined;
  const items = children.map((book) => {
    return html`<li>${entry(shelf, book)}${descendants(shelf, book)}</li>`;
  });
  return html`<ul class="family">${items}</ul>`;
}

/** The first page of the source: the engines as a family tree, and the kernel. */
function indexPage(shelf: Shelf): SiteFile {
  const body = html`<div class="contents">
<h1>The source</h1>
<p class="lead">This is the code that runs in the stepper, with its comments set beside it.
An underlined name leads to its definition, and a call such as <code>os.fork</code> leads into the
kernel. A line's number is a link to that line. Tab stops at the first line of each declaration,
and at its other lines once you have pressed Enter there.</p>
<h2>The engines</h2>
<p>A descendant stands below its parent. Its own files hold only what it changes.</p>
${descendants(shelf, undefined)}
<h2>Beneath them</h2>
${entry(shelf, shelf.kernel)}
</div>`;
  return sourcePage({ path: PATHS.source, title: "The source", body });
}

/** Each showing becomes a link, "See it run". */
export function sourcePages(
  engines: readonly Engine[],
  showings: readonly Showing[] = [],
): SiteFile[] {
  const shelf = makeShelf(engines);
  const pages = booksOn(shelf).flatMap((book) => {
    const links = new Links(shelf, book);
    const chapters = book.chapters.map((chapter) =>
      chapterPage({ shelf, book, chapter, links, showings }),
    );
    return [contentsPage(shelf, book), ...changesPage(parentOf(shelf, book), book), ...chapters];
  });
  return [indexPage(shelf), ...pages];
}
