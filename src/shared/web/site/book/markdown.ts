/** A page of Markdown as HTML. Tags in the Markdown stay text, and its comments are left out. */
import markdownIt, { type Token } from "markdown-it";
import { Html, html } from "../../../text/markup.ts";
import type { Block, BlockMark } from "./blocks.ts";

export interface PageHeading {
  readonly level: number;
  readonly text: string;
  readonly anchor: string;
}

export interface RenderedMarkdown {
  readonly headings: readonly PageHeading[];
  readonly body: Html;
}

export interface MarkdownHooks {
  /** The address in the site for one in the Markdown. With none, the link becomes plain text. */
  address(written: string): string | undefined;
  /** The page for a command in a code span, if any. `earlier` are its paragraph's spans so far. */
  pageFor(code: string, earlier: readonly string[]): string | undefined;
  /** Called for each fenced block, in order. */
  block(block: Block): Promise<Html>;
}

/** A mark's kind, and its words. */
const MARK = /^<!-- (\w+): (.*) -->/;
/** What GitHub drops from a heading to make its anchor. */
const NOT_IN_ANCHOR = /[^\p{L}\p{M}\p{N}_ -]/gu;

// Quotes are curled, but dashes and `(c)` stay as they were typed.
const markdown = markdownIt({ html: true, typographer: true }).disable("replacements");
const { rules } = markdown.renderer;
rules.html_inline = (tokens, index) => html`${tokens[index]?.content}`.markup;
rules.html_block = (tokens, index) => {
  const content = tokens[index]?.content ?? "";
  return content.startsWith("<!--") ? "" : html`<p>${content}</p>`.markup;
};
// By now `renderMarkdown` has replaced each block's text with its HTML.
rules.fence = (tokens, index) => tokens[index]?.content ?? "";
rules.code_inline = (tokens, index) => {
  const code = html`<code>${tokens[index]?.content}</code>`;
  const address = tokens[index]?.attrGet("href");
  const span = address ? html`<a href="${address}">${code}</a>` : code;
  return html`${span}${isCommandBeforeKeys(tokens, index) ? html`<br>then` : undefined}`.markup;
};
rules.image = (tokens, index) => {
  const token = tokens[index];
  const image = html`<img src="${String(token?.attrGet("src"))}" alt="${textOf(token)}">`;
  return html`<span class="picture" tabindex="0">${image}</span>`.markup;
};
rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
rules.table_close = () => "</table></div>\n";

/** In a lecture plan, the keys to press follow their command with only a space between. */
function isCommandBeforeKeys(inline: readonly Token[], index: number): boolean {
  const [span, gap, next] = inline.slice(index);
  const isCommand = span?.content.startsWith("cronology ") ?? false;
  return isCommand && gap?.content === " " && next?.type === "code_inline";
}

function textOf(inline: Token | undefined): string {
  return (inline?.children ?? []).map(({ content }) => content).join("");
}

/** As on GitHub, a heading that is repeated gets -1, -2 and so on. */
function anchorOf(text: string, earlier: readonly PageHeading[]): string {
  const plain = text.toLowerCase().replace(NOT_IN_ANCHOR, "").replaceAll(" ", "-");
  const taken = new Set(earlier.map(({ anchor }) => anchor));
  let anchor = plain;
  for (let count = 1; taken.has(anchor); count++) anchor = `${plain}-${count}`;
  return anchor;
}

function markOf(previous: Token | undefined): BlockMark | undefined {
  if (previous?.type !== "html_block") return undefined;
  const [, kind, words] = MARK.exec(previous.content) ?? [];
  return kind && words ? { kind, words } : undefined;
}

function redirectLinks(inline: readonly Token[], hooks: MarkdownHooks): void {
  let isLeftOut = false;
  const spans: string[] = [];
  for (const token of inline) {
    // A span at a deeper level may be in a link already.
    if (token.type === "code_inline" && token.level === 0) {
      token.attrSet("href", hooks.pageFor(token.content, spans) ?? "");
      spans.push(token.content);
    }
    if (token.type === "image") {
      token.attrSet("src", hooks.address(String(token.attrGet("src"))) ?? "");
    }
    if (token.type === "link_open") {
      const address = hooks.address(String(token.attrGet("href")));
      isLeftOut = address === undefined;
      token.attrSet("href", address ?? "");
    }
    if (token.type === "link_open" || token.type === "link_close") token.hidden = isLeftOut;
  }
}

/** The addresses to which a page links, as they are written and in order. */
export function linksIn(text: string): string[] {
  const inline = markdown.parse(text, {}).flatMap(({ children }) => children ?? []);
  const links = inline.filter(({ type }) => type === "link_open");
  return links.map((link) => String(link.attrGet("href")));
}

export async function renderMarkdown(
  text: string,
  hooks: MarkdownHooks,
): Promise<RenderedMarkdown> {
  const tokens = markdown.parse(text, {});
  const headings: PageHeading[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "inline") redirectLinks(token.children ?? [], hooks);
    if (token.type === "heading_open") {
      const text = textOf(tokens[index + 1]);
      const anchor = anchorOf(text, headings);
      headings.push({ level: token.markup.length, text, anchor });
      token.attrSet("id", anchor);
    }
    // An empty corner of a table is the heading of nothing.
    if (token.type === "th_open" && textOf(tokens[index + 1]) === "") {
      for (const each of tokens.slice(index, index + 3)) each.tag = "td";
    }
    if (token.type === "blockquote_open") {
      // The quotation's first paragraph opens, and then comes its text.
      const opening = textOf(tokens[index + 2]);
      if (opening.startsWith("Myth")) token.attrSet("class", "myth");
    }
    if (token.type === "fence") {
      const block = { language: token.info, text: token.content, mark: markOf(tokens[index - 1]) };
      const rendered = await hooks.block(block);
      token.content = rendered.markup;
    }
  }
  return { headings, body: new Html(markdown.renderer.render(tokens, markdown.options, {})) };
}
