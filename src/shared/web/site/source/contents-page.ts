/** A book's first page: its files in reading order, the steps of its loop, and its bugs. */
import { statementOf } from "../../../debugger/steps.ts";
import { codeOf } from "../../../text/listing.ts";
import { type Content, type Html, html } from "../../../text/markup.ts";
import type { SiteFile } from "../paths.ts";
import { lineAnchor } from "./address.ts";
import {
  type Book,
  type Chapter,
  changesPath,
  inheritedFrom,
  parentOf,
  type Shelf,
} from "./book.ts";
import { link, sourcePage } from "./page.ts";
import { bugIn, hasBug, inline, summaryOf } from "./prose.ts";

const KERNEL_SUMMARY = "The other side of a system call: processes, descriptors, pipes and signals";

export function summaryOfBook({ engine }: Book): string {
  return engine?.summary ?? KERNEL_SUMMARY;
}

function fileTable(book: Book, heading: string, chapters: readonly Chapter[]): Content {
  if (chapters.length === 0) return undefined;
  const rows = chapters.map((chapter) => {
    const name = link(book.path, chapter, chapter.title);
    return html`<dt>${name}</dt><dd>${summaryOf(chapter.introduction)}</dd>`;
  });
  return html`<h2>${heading}</h2><dl class="chapters">${rows}</dl>`;
}

function loopSteps(book: Book): Content {
  if (!book.engine) return undefined;
  const steps = book.engine.guide.outline.flatMap((step) => {
    const statement = statementOf(step);
    const chapter = book.chapters.find(({ module }) => module === statement?.module);
    if (!statement || !chapter) return [];
    const address = { path: chapter.path, anchor: lineAnchor(statement.line) };
    return html`<li>${link(book.path, address, step.name)}</li>`;
  });
  return html`<h2>The steps of its loop</h2><ol class="steps">${steps}</ol>`;
}

function bugsOf(book: Book, chapter: Chapter): Html[] {
  return chapter.declarations.flatMap(codeOf).flatMap(({ notes, number: line }) => {
    if (line === undefined) return [];
    const address = { path: chapter.path, anchor: lineAnchor(line) };
    const place = link(book.path, address, `${chapter.title}:${line}`);
    const bugs = notes.map(({ text }) => text).filter(hasBug);
    return bugs.map((text) => html`<dt>${place}</dt><dd>${inline(bugIn(text))}</dd>`);
  });
}

function bugTable(book: Book, chapters: readonly Chapter[]): Content {
  const bugs = chapters.flatMap((chapter) => bugsOf(book, chapter));
  if (bugs.length === 0) return undefined;
  return html`<h2>Bugs marked in its own files</h2><dl class="chapters">${bugs}</dl>`;
}

export function contentsPage(shelf: Shelf, book: Book): SiteFile {
  const inherited = book.chapters.filter((chapter) => inheritedFrom(shelf, book, chapter));
  const own = book.chapters.filter((chapter) => !inherited.includes(chapter));
  const parent = parentOf(shelf, book);
  const changes = link(book.path, { path: changesPath(book) }, "what it changed");
  const descent =
    parent && html` It descends from ${link(book.path, parent, parent.name)}: see ${changes}.`;
  const body = html`<div class="contents">
<h1>${book.name} <small>${book.engine?.year}</small></h1>
<p class="lead">${summaryOfBook(book)}.${descent}</p>
${loopSteps(book)}
${fileTable(book, "Its files, in reading order", own)}
${fileTable(book, "The files that it inherits", inherited)}
${bugTable(book, own)}
</div>`;
  return sourcePage({ path: book.path, title: `The source of ${book.name}`, book, body });
}
