/** A page of the commentary or the manual, with its contents and the way to its neighbours. */
import { sitePage } from "../frame.ts";
import { type Content, html } from "../html.ts";
import { linkTo, PATHS, type SiteFile } from "../paths.ts";
import type { Heading, RenderedMarkdown } from "./markdown.ts";

export interface Chapter extends RenderedMarkdown {
  readonly path: string;
  readonly title: string;
}

function contents(headings: readonly Heading[]): Content {
  const sections = headings.filter(({ level }) => level === 2);
  if (sections.length < 2) return undefined;
  const items = sections.map(({ text, anchor }) => html`<li><a href="#${anchor}">${text}</a></li>`);
  return html`<nav class="contents" aria-label="Contents">
<p>On this page</p>
<ol>${items}</ol>
</nav>`;
}

function neighbour(from: string, to: Chapter | undefined, rel: "prev" | "next"): Content {
  if (!to) return undefined;
  const label = rel === "prev" ? "Previous" : "Next";
  const address = linkTo(from, to.path);
  return html`<a rel="${rel}" href="${address}"><span>${label}</span> ${to.title}</a>`;
}

export function chapterPage(chapter: Chapter, previous?: Chapter, next?: Chapter): SiteFile {
  const { path, title, headings } = chapter;
  const neighbours = [neighbour(path, previous, "prev"), neighbour(path, next, "next")];
  const body = html`<div class="book">
${contents(headings)}
<main class="prose">
${chapter.body}
<nav class="neighbours" aria-label="Previous and next">${neighbours}</nav>
</main>
</div>`;
  return sitePage({ path, title, body, styles: [PATHS.bookStyle] });
}
