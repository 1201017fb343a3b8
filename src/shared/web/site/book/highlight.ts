/** Colours the code that the book quotes. */
import { type ParsedToken, type ParseOptions, parse } from "sugar-high/core";
import * as c from "sugar-high/lang/c";
import * as typescript from "sugar-high/lang/typescript";
import { TOKEN_STYLES } from "../../../text/highlight.ts";
import { type Content, html } from "../../../text/markup.ts";

const LANGUAGES: Readonly<Record<string, ParseOptions>> = { c, js: typescript, ts: typescript };
const DIFF_SIGNS: Readonly<Record<string, string>> = { "+": "added", "-": "removed" };

/** A key that opens a line of YAML, with the indentation or dash before it. */
const YAML_KEY = /^(\s*(?:- )?)([\w./-]+)(?=:( |$))/;
/** A comment that has a line to itself, or that follows a command after two spaces. */
const SHELL_COMMENT = /(?<=^| {2})#.*/;
/** What comes before a call of cronology, the call, and any pipe or blanks after it. */
const CALL = /^(.*?)(cronology [^|>]*[^|> ])(.*)$/;

type PageOfCommand = (command: string) => string | undefined;

function coloured(kind: string, text: string): Content {
  return html`<span class="${kind}">${text}</span>`;
}

function token({ type, value }: ParsedToken): Content {
  const style = TOKEN_STYLES[type];
  return style ? coloured(style, value) : value;
}

function diffLine(line: string): Content {
  const kind = DIFF_SIGNS[line.charAt(0)];
  return kind ? coloured(kind, line) : line;
}

/** Only keys are coloured, since the values are mostly crontabs and prose. */
function yamlLine(line: string): Content {
  const [opening, indent, key] = YAML_KEY.exec(line) ?? [];
  if (opening === undefined || key === undefined) return line;
  return [indent, coloured("name", key), line.slice(opening.length)];
}

/** A line for the shell, in which a call of cronology links to the page that does its job. */
export function withCommandLink(line: string, pageOf?: PageOfCommand): Content {
  const [, before, call = "", after] = CALL.exec(line) ?? [];
  const address = pageOf?.(call);
  return address ? html`${before}<a href="${address}">${call}</a>${after}` : line;
}

function shellLine(line: string, pageOf?: PageOfCommand): Content {
  const comment = SHELL_COMMENT.exec(line);
  const command = withCommandLink(line.slice(0, comment?.index), pageOf);
  return comment ? [command, coloured("comment", comment[0])] : command;
}

function linesOf(code: string, language: string, pageOf?: PageOfCommand): Content[] {
  const options = LANGUAGES[language];
  if (options) return parse(code, options).lines.map(({ tokens }) => tokens.map(token));
  const lines = code.split("\n");
  if (language === "diff") return lines.map(diffLine);
  if (language === "yaml") return lines.map(yamlLine);
  if (language === "sh") return lines.map((line) => shellLine(line, pageOf));
  return lines;
}

/** A block of code, which scrolls if it is too wide. An unknown language is left plain. */
export function codeBlock(code: string, language: string, pageOf?: PageOfCommand): Content {
  const lines = linesOf(code.trimEnd(), language, pageOf).map((line) => [line, "\n"]);
  return html`<pre tabindex="0"><code>${lines}</code></pre>`;
}
