/** The fenced blocks of a page: code, files, and commands with their output. */
import { type Content, type Html, html } from "../../../text/markup.ts";
import { hasBoxLines, screenPicture } from "../screen.ts";
import { codeBlock, withCommandLink } from "./highlight.ts";

/** The comment above a block, such as `<!-- file: busy.yaml -->`. */
export interface BlockMark {
  readonly kind: string;
  readonly words: string;
}

export interface Block {
  readonly language: string;
  readonly text: string;
  readonly mark: BlockMark | undefined;
}

/** Where a block's links lead. Each gives nothing if there is nowhere to go. */
export interface BlockLinks {
  example(command: string): Promise<string | undefined>;
  /** The page that does what this command does. */
  command(command: string): string | undefined;
  source(file: string, name: string): string | undefined;
  program(name: string): string;
}

const REFUSED_STATUS = "2";
const PROMPT = "$ ";
/** The start of each line that opens with the prompt. */
const BEFORE_PROMPT = /^(?=\$ )/m;

function output(text: string): Content {
  if (text.trim() === "") return undefined;
  if (!hasBoxLines(text)) return codeBlock(text, "text");
  return html`<div class="screen" tabindex="0">${screenPicture(text.trimEnd().split("\n"))}</div>`;
}

/** One command, and what it printed. */
async function exchange(text: string, links: BlockLinks, isRefused: boolean): Promise<Content> {
  if (!text.startsWith(PROMPT)) return output(text);
  const [typed = "", ...printed] = text.split("\n");
  const command = typed.slice(PROMPT.length);
  const address = isRefused ? undefined : await links.example(command);
  const link = address && html`<a class="example" href="${address}">Open in the stepper</a>`;
  const code = address ? command : withCommandLink(command, links.command);
  return html`<div class="command"><code>${code}</code>${link}</div>
${output(printed.join("\n"))}`;
}

function caption({ kind, words }: BlockMark, links: BlockLinks): Content {
  if (kind === "file") return html`<code>${words}</code>`;
  if (kind === "edit") return html`<code>${words}</code><span>a change to make</span>`;
  if (kind === "c") {
    return html`<code>${words}.c</code><a href="${links.program(words)}" download>Download</a>`;
  }
  if (kind !== "source") return undefined;
  const [file = "", name = ""] = words.split(" ");
  const address = links.source(file, name);
  const link = address && html`<a class="quoted" href="${address}">Read it in the source</a>`;
  return html`<code>${file}</code>${link}`;
}

export function listing(heading: Content, content: Content): Html {
  const figcaption = heading && html`<figcaption>${heading}</figcaption>`;
  return html`<figure class="listing">${figcaption}${content}</figure>\n`;
}

export async function renderBlock(block: Block, links: BlockLinks): Promise<Html> {
  const { language, text, mark } = block;
  const heading = mark && caption(mark, links);
  if (language === "text") return listing(heading, output(text));
  if (language !== "console") return listing(heading, codeBlock(text, language, links.command));

  // The stepper would refuse what the command does, and have nothing to show.
  const isRefused = mark?.kind === "status" && mark.words === REFUSED_STATUS;
  const exchanges: Content[] = [];
  for (const each of text.split(BEFORE_PROMPT)) {
    exchanges.push(await exchange(each, links, isRefused));
  }
  return listing(undefined, exchanges);
}
