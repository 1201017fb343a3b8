/** The annotated source of the engines and the kernel, as pages that need no script. */
import type { Engine } from "../../../engine/engine.ts";
import type { SiteFile } from "../paths.ts";
import { booksOn, makeShelf } from "./book.ts";
import { chapterPage } from "./chapter-page.ts";
import { contentsPage } from "./contents-page.ts";
import { indexPage } from "./index-page.ts";
import { Links } from "./links.ts";
import type { Showing } from "./showings.ts";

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
    return [contentsPage(shelf, book), ...chapters];
  });
  return [indexPage(shelf), ...pages];
}
