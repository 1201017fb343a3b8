/** The page of one file: its introduction, and then its code with the notes beside it. */
import { splitHeading } from "../../../debugger/compiler/comments.ts";
import type { Declared } from "../../../debugger/source.ts";
import { grouped } from "../../../grouped.ts";
import { type CodeLine, codeOf, type MarginNote, passagesOf } from "../../../text/listing.ts";
import { type Content, type Html, html } from "../../../text/markup.ts";
import { joined, plain, type StyledLine, slice } from "../../../text/styled-line.ts";
import type { SiteFile } from "../paths.ts";
import { findDeclaration, hrefOf, lineAnchor } from "./address.ts";
import { type Book, type Chapter, inheritedFrom, parentOf, type Shelf } from "./book.ts";
import type { Links } from "./links.ts";
import { colouredSpan, commaSeparated, link, sourcePage } from "./page.ts";
import { prose } from "./prose.ts";
import { referencesIn } from "./references.ts";
import type { Showing } from "./showings.ts";

/** The name at the start of a text. */
const NAME = /^[\w$]+/;

function coloured(spans: StyledLine, from: number, until: number): Content {
  return joined(slice(spans, from, until)).map(colouredSpan);
}

function linkedCode({ declared, number, spans }: CodeLine, links: Links, page: string): Content {
  const text = plain(spans);
  const references = referencesIn(declared.module).filter(({ line }) => line === number);
  const pieces: Content[] = [];
  let done = 0;
  for (const { column, meaning } of references.toSorted((a, b) => a.column - b.column)) {
    const address = links.addressOf(meaning);
    if (!address) continue;
    const end = column + (NAME.exec(text.slice(column))?.[0].length ?? 0);
    pieces.push(coloured(spans, done, column));
    pieces.push(html`<a href="${hrefOf(page, address)}">${coloured(spans, column, end)}</a>`);
    done = end;
  }
  return [pieces, coloured(spans, done, text.length)];
}

/**
 * One line of code as HTML: its number, its colours and its links. The number is drawn by the style
 * sheet, so that it is not copied with the code.
 */
function codeLine(line: CodeLine, links: Links, page: string): Html | undefined {
  const { declared, number, indent } = line;
  if (number === undefined) return undefined;
  const anchor = lineAnchor(number);
  const classes = number === declared.definition.line ? "number first" : "number";
  const margin = html`<a class="${classes}" href="#${anchor}" data-line="${number}"
aria-label="Line ${number}"></a>`;
  const code = html`<code style="--indent:${indent}">${linkedCode(line, links, page)}</code>`;
  return html`<div class="line" id="${anchor}">${margin}${code}</div>\n`;
}

export interface ChapterContext {
  readonly shelf: Shelf;
  readonly book: Book;
  readonly chapter: Chapter;
  readonly links: Links;
  readonly showings: readonly Showing[];
}

/** How many lessons are offered beside one passage. */
const MOST_SHOWINGS = 2;

function note({ text: comment }: MarginNote): Html {
  const { step, text } = splitHeading(comment);
  const heading = step === undefined ? undefined : html`<h3 class="step">${step}</h3>`;
  return html`${heading}${prose(text)}`;
}

function seeItRun(
  { book, chapter, showings }: ChapterContext,
  lines: readonly CodeLine[],
): Content {
  const here = showings.filter(
    ({ engine, statement }) =>
      engine === book.engine &&
      statement.module === chapter.module &&
      lines.some(({ number }) => number === statement.line),
  );
  const lessons = grouped(here, ({ title }) => title).slice(0, MOST_SHOWINGS);
  return lessons.map(([{ address, title }]) => {
    return html`<p class="aside run">See it run: ${link(chapter.path, address, title)}</p>`;
  });
}

/** A declaration's name, and a link to the version that it replaces, if there is one. */
function declarationHeading(
  { shelf, book, chapter }: ChapterContext,
  { definition }: Declared,
): Html {
  const { name } = definition;
  const heading = html`<h2><a href="#${name}">${name}</a></h2>`;
  const parent = parentOf(shelf, inheritedFrom(shelf, book, chapter) ?? book);
  const former = parent && findDeclaration(parent, name);
  if (!former) return heading;
  const comparison = link(chapter.path, former, `Compare with ${parent.name}`);
  return html`<header>${heading}<p class="aside">${comparison}</p></header>`;
}

function declaration(context: ChapterContext, declared: Declared): Html {
  const { links, chapter } = context;
  const numbered = codeOf(declared).filter(({ number }) => number !== undefined);
  const passages = passagesOf(numbered).map((lines, index) => {
    const [first] = lines;
    const hasHeading = index === 0 && declared.definition.isFunction;
    const heading = hasHeading ? declarationHeading(context, declared) : undefined;
    const notes = [heading, first.notes.map(note), seeItRun(context, lines)];
    const code = lines.map((line) => codeLine(line, links, chapter.path));
    return html`<div class="passage">
<div class="notes" style="--indent:${first.notes[0]?.indent ?? 0}">${notes}</div>
<div class="lines">${code}</div>
</div>`;
  });
  const { name } = declared.definition;
  return html`<section class="declaration" id="${name}">${passages}</section>\n`;
}

/** Whose file this is, if it is inherited, and which of its declarations are left out. */
function inheritance({ shelf, book, chapter }: ChapterContext): Content {
  const owner = inheritedFrom(shelf, book, chapter);
  const original = owner?.chapters.find(({ module }) => module === chapter.module);
  if (!owner || !original) return undefined;
  const kept = chapter.declarations.map(({ definition }) => definition);
  const missing = chapter.module.listing.definitions.filter((each) => !kept.includes(each));
  const replacements = missing.flatMap(({ name }) => {
    const address = findDeclaration(book, name);
    return address ? link(chapter.path, address, html`<code>${name}</code>`) : [];
  });
  const exceptions =
    replacements.length > 0 ? html` It has newer versions of ${commaSeparated(replacements)}.` : "";
  const origin = link(chapter.path, original, owner.name);
  return html`<p class="inherited">
${book.name} inherits this file from ${origin}.${exceptions}</p>`;
}

function fileList({ book, chapter }: ChapterContext): Html {
  const items = book.chapters.map((each) => {
    if (each === chapter) return html`<li aria-current="page">${each.title}</li>`;
    return html`<li>${link(chapter.path, each, each.title)}</li>`;
  });
  return html`<nav class="files" aria-label="Files">
<h2>Files, in reading order</h2><ol>${items}</ol>
</nav>`;
}

function functionList({ chapter }: ChapterContext): Content {
  const functions = chapter.declarations.filter(({ definition }) => definition.isFunction);
  if (functions.length < 2) return undefined;
  const items = functions.map(({ definition: { name } }) => {
    return html`<li><a href="#${name}">${name}</a></li>`;
  });
  return html`<nav class="functions" aria-label="Functions">
<h2>In this file</h2><ol>${items}</ol>
</nav>`;
}

function pageTurns({ book, chapter }: ChapterContext): Html {
  const index = book.chapters.indexOf(chapter);
  const previous = book.chapters[index - 1];
  const next = book.chapters[index + 1];
  return html`<nav class="turns" aria-label="Reading order">
<span>${previous && link(chapter.path, previous, `← ${previous.title}`)}</span>
${link(chapter.path, book, "Contents")}
<span>${next && link(chapter.path, next, `${next.title} →`)}</span>
</nav>`;
}

export function chapterPage(context: ChapterContext): SiteFile {
  const { book, chapter } = context;
  const body = html`<div class="opening">
<div class="introduction">
<h1>${chapter.title}</h1>
${inheritance(context)}
${prose(chapter.introduction)}
</div>
<div class="outline">${functionList(context)}${fileList(context)}</div>
</div>
<div class="listing">${chapter.declarations.map((declared) => declaration(context, declared))}</div>
${pageTurns(context)}`;
  return sourcePage({ path: chapter.path, title: `${chapter.title} · ${book.name}`, book, body });
}
