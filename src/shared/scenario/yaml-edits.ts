/**
 * Small changes to a YAML file, each as splices of its text. The library can print a changed
 * document, but it lays out every line afresh, and an author's own layout would be lost.
 *
 * YAML has two styles of list and mapping. In block style, each item has its own indented lines.
 * In flow style, which is also JSON's, the items stand between brackets, with commas.
 */
import { isCollection, isMap, isScalar, type Pair, visit, type YAMLMap, type YAMLSeq } from "yaml";
import {
  blockText,
  flowText,
  indented,
  inlineText,
  wantsBlock,
  type YamlStyle,
} from "./yaml-style.ts";
import { commentsIn, insertion, type Splice, type YamlText } from "./yaml-text.ts";

type Collection = YAMLMap | YAMLSeq;

/** Where each item of a block list has its dash. */
function dashesOf({ srcToken }: YAMLSeq): number[] {
  if (srcToken?.type !== "block-seq") return [];
  const tokens = srcToken.items.flatMap(({ start }) => start);
  return tokens.filter(({ type }) => type === "seq-item-ind").map(({ offset }) => offset);
}

function endsWithComma({ srcToken }: Collection): boolean {
  const last = srcToken?.type === "flow-collection" ? srcToken.items.at(-1) : undefined;
  if (!last || last.key || last.value) return false;
  return last.start.some(({ type }) => type === "comma");
}

/** Replaces some text. Any comments in it move to lines of their own, above its first line. */
function replaceKeepingComments(file: YamlText, splice: Splice): Splice[] {
  const indent = file.indentAt(splice.start);
  const lines = commentsIn(file.text)
    .filter(({ offset }) => offset >= splice.start && offset < splice.end)
    .map(({ text }) => `${indent}${text}\n`);
  return [insertion(file.lineStart(splice.start), lines.join("")), splice];
}

/** Adds lines below a node, and below any comments that are indented to be part of it. */
function addLinesBelow(file: YamlText, node: unknown, lines: string, indent: string): Splice {
  let end = file.lineEnd(file.endOf(node));
  for (let next = end + 1; next < file.text.length; next = file.lineEnd(next) + 1) {
    const line = file.lineAt(next).trim();
    if (line === "") continue;
    if (!line.startsWith("#") || file.indentAt(next).length <= indent.length) break;
    end = file.lineEnd(next);
  }
  return insertion(end, `\n${indented(lines, indent)}`);
}

/** Whether a flow collection has its closing bracket, and so its items, on lines of their own. */
function isSpreadOut(file: YamlText, collection: Collection): boolean {
  const closer = file.endOf(collection) - 1;
  const closerOpensLine = file.text.slice(file.lineStart(closer), closer).trim() === "";
  const lastItemLine = file.lineStart(file.startOf(collection.items.at(-1)));
  return closerOpensLine && lastItemLine > file.startOf(collection);
}

/** Adds an item at the end of a flow collection that has at least one. */
function appendInFlow(
  file: YamlText,
  collection: Collection,
  prefix: string,
  value: unknown,
  style: YamlStyle,
): Splice[] {
  const last = collection.items.at(-1);
  if (!isSpreadOut(file, collection)) {
    return [insertion(file.endOf(last), `, ${prefix}${inlineText(value, style)}`)];
  }
  const lines = indented(prefix + flowText(value, style), file.indentAt(file.startOf(last)));
  const closerLine = file.lineStart(file.endOf(collection) - 1);
  if (endsWithComma(collection)) return [insertion(closerLine, `${lines},\n`)];
  return [insertion(file.endOf(last), ","), insertion(closerLine, `${lines}\n`)];
}

/** Adds an item to a list that has at least one. A flow list takes it only at its end. */
export function insertItem(
  file: YamlText,
  list: YAMLSeq,
  index: number,
  value: unknown,
  style: YamlStyle,
): Splice[] {
  if (list.flow) return appendInFlow(file, list, "", value, style);
  const [firstDash = 0] = dashesOf(list);
  const indent = file.indentAt(firstDash);
  const previous = list.items[index - 1];
  const followsFlowItem = isCollection(previous) && previous.flow === true;
  const hasLinesOfText = JSON.stringify(value).includes("\\n");
  const isInline = !wantsBlock(value, style) || (followsFlowItem && !hasLinesOfText);
  const lines = isInline ? `- ${inlineText(value, style)}` : blockText([value], style);
  if (index === 0) return [insertion(file.lineStart(firstDash), `${indented(lines, indent)}\n`)];
  return [addLinesBelow(file, previous, lines, indent)];
}

/** Takes an item out of a block list, and leaves its comments. */
export function removeItem(file: YamlText, list: YAMLSeq, index: number): Splice[] {
  const start = file.lineStart(dashesOf(list)[index] ?? 0);
  const end = Math.min(file.lineEnd(file.endOf(list.items[index])) + 1, file.text.length);
  return replaceKeepingComments(file, { start, end, text: "" });
}

/** Adds a key to a mapping that has at least one. In block style, it goes below `previous`. */
export function addKey(
  file: YamlText,
  mapping: YAMLMap,
  previous: Pair | undefined,
  [key, value]: readonly [string, unknown],
  style: YamlStyle,
): Splice[] {
  const prefix = `${inlineText(key, style)}: `;
  if (mapping.flow) return appendInFlow(file, mapping, prefix, value, style);
  const lines = wantsBlock(value, style)
    ? blockText({ [key]: value }, style)
    : prefix + inlineText(value, style);
  const indent = file.indentAt(file.startOf(mapping));
  return [addLinesBelow(file, previous ?? mapping.items.at(-1), lines, indent)];
}

/** Gives a key of a mapping another value. */
export function replaceValue(
  file: YamlText,
  mapping: YAMLMap,
  pair: Pair,
  value: unknown,
  style: YamlStyle,
): Splice[] {
  const afterColon = file.text.indexOf(":", file.endOf(pair.key)) + 1;
  const oldStart = file.startOf(pair.value);
  const end = file.endOf(pair.value);
  const isMissing = end <= oldStart;
  const keyIndent = file.indentAt(file.startOf(pair));

  if (!mapping.flow && wantsBlock(value, style)) {
    const lines = indented(blockText(value, style), " ".repeat(style.indent));
    const removal = replaceKeepingComments(file, { start: afterColon, end, text: "" });
    return [...removal, addLinesBelow(file, pair, lines, keyIndent)];
  }

  const text =
    mapping.flow && isSpreadOut(file, mapping)
      ? indented(flowText(value, style), keyIndent).trimStart()
      : inlineText(value, style);
  const isBesideKey = !isMissing && oldStart < file.lineEnd(afterColon);
  if (isBesideKey) return replaceKeepingComments(file, { start: oldStart, end, text });
  return replaceKeepingComments(file, { start: afterColon, end, text: ` ${text}` });
}

export function findPair(mapping: unknown, key: string): Pair | undefined {
  if (!isMap(mapping)) return undefined;
  return mapping.items.find((pair) => isScalar(pair.key) && pair.key.value === key);
}

/**
 * Writes out in full each alias of a node that is about to change. After `engines: &all [a, b]`,
 * a claim that says `engines: *all` must go on meaning a and b.
 */
export function spellOutAliases(
  file: YamlText,
  isChanging: (anchored: unknown) => boolean,
  style: YamlStyle,
): Splice[] {
  const { document } = file;
  const splices: Splice[] = [];
  visit(document, {
    Alias(_key, alias) {
      const anchored = alias.resolve(document);
      if (!anchored || !isChanging(anchored)) return;
      const text = inlineText(anchored.toJS(document), style);
      splices.push({ start: file.startOf(alias), end: file.endOf(alias), text });
    },
  });
  return splices;
}
