/** How the text that is added to a file is written, so that it looks like what is there. */
import { isMap, stringify } from "yaml";
import type { YamlText } from "./yaml-text.ts";

export interface YamlStyle {
  /** Whether to write JSON. That is also YAML, and means the same wherever it is put. */
  readonly json: boolean;
  /** The spaces in one level of indentation. */
  readonly indent: number;
  /** Whether braces have spaces inside them, as in `{ after: 1m }`. */
  readonly padsBraces: boolean;
}

const USUAL_INDENT = 2;
/** The indentation of the first line that has some, and is not a comment. */
const FIRST_INDENT = /^ +(?=[^\s#])/m;
/** A list's item that opens with a brace and no space. */
const UNPADDED_ITEM = /^ *- +\{\S/m;
const NEW_TEXT = { lineWidth: 0, aliasDuplicateObjects: false } as const;

export function styleOf({ text, document }: YamlText, json: boolean): YamlStyle {
  const topLevel = isMap(document.contents) ? document.contents.srcToken : undefined;
  const margin = topLevel?.type === "block-map" ? topLevel.indent : 0;
  const firstIndent = margin === 0 ? FIRST_INDENT.exec(text)?.[0].length : undefined;
  const indent = Math.max(USUAL_INDENT, firstIndent ?? 0);
  return { json, indent, padsBraces: !UNPADDED_ITEM.test(text) };
}

/** A value on one line. */
export function inlineText(value: unknown, style: YamlStyle): string {
  if (style.json) return JSON.stringify(value);
  // The value is written inside a list, so that a string with a comma or a bracket gets quotes.
  const list = stringify([value], {
    ...NEW_TEXT,
    collectionStyle: "flow",
    flowCollectionPadding: style.padsBraces && !Array.isArray(value),
  }).trim();
  return list.includes("\n") ? JSON.stringify(value) : list.slice(1, -1).trim();
}

function isListOfNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** Whether a value reads best on lines of its own, under its key. */
export function wantsBlock(value: unknown, style: YamlStyle): boolean {
  return !style.json && typeof value === "object" && !isListOfNames(value);
}

/** A list or a mapping in block style, with no newline at its end. */
export function blockText(value: unknown, style: YamlStyle): string {
  return stringify(value, { ...NEW_TEXT, indent: style.indent }).slice(0, -1);
}

/** A value on lines of its own between a list's brackets or a mapping's braces. */
export function flowText(value: unknown, style: YamlStyle): string {
  if (!style.json || isListOfNames(value)) return inlineText(value, style);
  return JSON.stringify(value, undefined, style.indent);
}

/** Puts `indent` before each line that is not empty. */
export function indented(text: string, indent: string): string {
  const lines = text.split("\n").map((line) => (line === "" ? line : indent + line));
  return lines.join("\n");
}
