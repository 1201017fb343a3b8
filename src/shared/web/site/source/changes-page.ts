/** The page for `source --diff`: what an engine changed in its parent's source, side by side. */
import type { Declared } from "../../../debugger/source.ts";
import { type SourceChange, sourceDiff } from "../../../formats/source-diff.ts";
import { highlight } from "../../../text/highlight.ts";
import { introductionOf } from "../../../text/listing.ts";
import { type Content, type Html, html } from "../../../text/markup.ts";
import { plain, type StyledLine } from "../../../text/styled-line.ts";
import type { SiteFile } from "../paths.ts";
import { findDeclaration } from "./address.ts";
import { type Book, changesPath } from "./book.ts";
import { colouredSpan, commaSeparated, link, sourcePage } from "./page.ts";
import { prose } from "./prose.ts";

function linesOf({ module, definition }: Declared): StyledLine[] {
  return highlight(module).slice(definition.commentLine - 1, definition.lastLine);
}

function codeLine(spans: StyledLine): Html {
  const indent = Math.max(0, plain(spans).search(/\S/));
  return html`<code style="--indent:${indent}">${spans.map(colouredSpan)}</code>\n`;
}

/** The style sheet puts the former lines on the left, and the current ones on the right. */
function comparedLines({ former, current, runs }: SourceChange): Content {
  const before = former ? linesOf(former) : [];
  const after = linesOf(current);
  return runs.map(({ added, removed, count }) => {
    const left = before.splice(0, added ? 0 : count).map(codeLine);
    const right = after.splice(0, removed ? 0 : count).map(codeLine);
    if (removed) return html`<del>${left}</del>`;
    if (added) return html`<ins>${right}</ins>`;
    // A screen reader, like a phone, needs a line that was kept only once.
    return html`<div class="before" aria-hidden="true">${left}</div><div>${right}</div>`;
  });
}

function changeSection(parent: Book, book: Book, change: SourceChange): Html {
  function place(owner: Book, { module, definition }: Declared): Content {
    const address = findDeclaration(owner, definition.name, module.file);
    const text = `${module.file}:${definition.line}`;
    return address ? link(changesPath(book), address, text) : text;
  }
  const { former, current, title } = change;
  const origin = former && html`<p class="place">${parent.name}: ${place(parent, former)}</p>`;
  return html`<section class="change">
<h3 id="${current.definition.name}">${title}${former ? "" : html` <small>new</small>`}</h3>
<div class="${former ? "sides paired" : "sides"}">
${origin}<p class="place">${book.name}: ${place(book, current)}</p>
${comparedLines(change)}</div>
</section>\n`;
}

/** The functions that were replaced, which say more of a change than the new ones do. */
function replacedList(changes: readonly SourceChange[]): Content {
  const replaced = changes.filter(({ former }) => former?.definition.isFunction);
  const names = replaced.map(({ current }) => current.definition.name);
  const links = names.map((name) => html`<a href="#${name}"><code>${name}</code></a>`);
  return html`<p>It has its own version of ${commaSeparated(links)}.</p>`;
}

/** Gives nothing for the kernel, or for an engine that has no parent. */
export function changesPage(parent: Book | undefined, book: Book): SiteFile[] {
  if (!parent?.engine || !book.engine) return [];
  const { files, dropped } = sourceDiff(parent.engine, book.engine);
  const sections = files.map((changes) => {
    const { module } = changes[0].current;
    return html`<h2>${module.file}</h2>
<div class="introduction">${prose(introductionOf(module) ?? "")}</div>
${changes.map((change) => changeSection(parent, book, change))}`;
  });
  const unused = html`<h2>No longer used from ${parent.name}</h2>
<p><code>${dropped.join(", ")}</code></p>`;
  const title = `What ${book.name} changed in ${parent.name}`;
  const body = html`<div class="changes">
<div class="introduction">
<h1>${title}</h1>
<p>A line marked − is only in ${parent.name}, and a line marked + is only in ${book.name}. This is
what <code>cronology source --diff ${parent.name} ${book.name}</code> prints.</p>
${replacedList(files.flat())}
</div>
${sections}
${dropped.length > 0 ? unused : undefined}
</div>`;
  return [sourcePage({ path: changesPath(book), title, book, body })];
}
