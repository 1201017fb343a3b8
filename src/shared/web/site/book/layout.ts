/** A page of the commentary or the manual, with its contents and the way to its neighbours. */
import { type Content, html } from "../../../text/markup.ts";
import { sitePage } from "../frame.ts";
import { lessonPath, type SiteLesson } from "../lessons.ts";
import { linkTo, PATHS, type SiteFile } from "../paths.ts";
import type { PageHeading, RenderedMarkdown } from "./markdown.ts";

export interface RenderedDocument extends RenderedMarkdown {
  readonly path: string;
  readonly title: string;
  /** The lessons that go with it. */
  readonly lessons?: readonly SiteLesson[];
  /** The stepper's pages for the programs in its examples. */
  readonly programPages?: readonly SiteFile[];
}

function sectionList(headings: readonly PageHeading[]): Content {
  const sections = headings.filter(({ level }) => level === 2);
  if (sections.length < 2) return undefined;
  const items = sections.map(({ text, anchor }) => html`<li><a href="#${anchor}">${text}</a></li>`);
  return html`<p>On this page</p>\n<ol>${items}</ol>`;
}

function lessonList({ path, lessons = [] }: RenderedDocument): Content {
  if (lessons.length === 0) return undefined;
  const items = lessons.map(({ name, scenario }) => {
    return html`<li><a href="${linkTo(path, lessonPath(name))}">${scenario.title}</a></li>`;
  });
  return html`<p>Its lessons</p>\n<ol class="its-lessons">${items}</ol>`;
}

function chapterList(current: RenderedDocument, chapters: readonly RenderedDocument[]): Content {
  if (chapters.length < 2) return undefined;
  const items = chapters.map(({ path, title }) => {
    const mark = path === current.path ? html` aria-current="page"` : undefined;
    return html`<li><a href="${linkTo(current.path, path)}"${mark}>${title}</a></li>`;
  });
  return html`<div class="pages"><p>Chapters</p>\n<ol>${items}</ol></div>`;
}

function neighbour(from: string, to: RenderedDocument | undefined, rel: "prev" | "next"): Content {
  if (!to) return undefined;
  const label = rel === "prev" ? "Previous" : "Next";
  const address = linkTo(from, to.path);
  return html`<a rel="${rel}" href="${address}"><span>${label}</span> ${to.title}</a>`;
}

/** `chapters` are those that are read along with this one, in order. */
export function chapterPage(
  chapter: RenderedDocument,
  chapters: readonly RenderedDocument[] = [chapter],
): SiteFile {
  const { path, title, headings } = chapter;
  const index = chapters.indexOf(chapter);
  const previous = chapters[index - 1];
  const next = chapters[index + 1];
  const neighbours = [neighbour(path, previous, "prev"), neighbour(path, next, "next")];
  const body = html`<div class="book">
<nav class="contents" aria-label="Contents">
${lessonList(chapter)}
${sectionList(headings)}
${chapterList(chapter, chapters)}
</nav>
<main class="prose">
${chapter.body}
<nav class="neighbours" aria-label="Previous and next">${neighbours}</nav>
</main>
</div>`;
  return sitePage({ path, title, body, styles: [PATHS.bookStyle] });
}
