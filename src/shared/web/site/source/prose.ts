/** A comment as HTML: its paragraphs, lists, diagrams, code spans and BUG marks. */
import { type Content, type Html, html } from "../../../text/markup.ts";

/** A diagram, a table or a piece of code is indented by at least four columns. */
const DIAGRAM = /^ {4}/;
/** The start of an item of a list, with a dash or a number. */
const ITEM = /^ +(?:-|\d+\.) /m;
const NUMBERED_ITEM = /^ +\d/;
const BUG = "BUG:";

export function hasBug(comment: string): boolean {
  return comment.includes(BUG);
}

/** What a comment says from its BUG mark to the end of that paragraph. */
export function bugIn(comment: string): string {
  const [bug = ""] = comment.slice(comment.indexOf(BUG)).split("\n\n");
  return bug;
}

function withBugMarks(text: string): Content {
  const [before, ...bugs] = text.split(BUG);
  return [before, bugs.map((rest) => html`<strong class="bug">${BUG}</strong>${rest}`)];
}

/** Running text. Every second piece between backquotes is code. */
export function inline(text: string): Content {
  return text
    .split("`")
    .map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : withBugMarks(piece)));
}

function diagram(text: string): Html {
  const rows = text.split("\n").map((row) => row.replace(DIAGRAM, ""));
  return html`<pre tabindex="0">${rows.join("\n")}</pre>`;
}

function paragraph(text: string): Html {
  const [lead = "", ...items] = text.split(ITEM);
  const opening = lead === "" ? undefined : html`<p>${inline(lead)}</p>`;
  if (items.length === 0) return html`${opening}`;
  const rows = items.map((item) => html`<li>${inline(item)}</li>`);
  const isNumbered = NUMBERED_ITEM.test(text.slice(lead.length));
  return isNumbered ? html`${opening}<ol>${rows}</ol>` : html`${opening}<ul>${rows}</ul>`;
}

/** The pieces between blank lines. A diagram may have blank lines inside it. */
function blocksOf(comment: string): string[] {
  const blocks: string[] = [];
  for (const block of comment.split("\n\n")) {
    const continuesDiagram = DIAGRAM.test(block) && DIAGRAM.test(blocks.at(-1) ?? "");
    blocks.push(continuesDiagram ? `${blocks.pop()}\n\n${block}` : block);
  }
  return blocks;
}

export function prose(comment: string): Content {
  return blocksOf(comment).map((block) =>
    DIAGRAM.test(block) ? diagram(block) : paragraph(block),
  );
}

/** The first paragraph of a comment. */
export function summaryOf(comment: string): Content {
  const [first = ""] = comment.split("\n");
  return inline(first);
}
