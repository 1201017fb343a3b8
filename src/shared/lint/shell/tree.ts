/**
 * A job's command as a syntax tree. The simulated shell keeps only what it can run, and the rules
 * must see Bash's constructs too, so they ask the shell's parser for the whole tree.
 */
import { type Command, parse, type SyntaxNode } from "unbash";
import { memoize } from "../../userland/memoize.ts";

export type { Command, Redirect, Redirection, SyntaxNode } from "unbash";

/** A node, and the nodes that it lies within, the outermost first. */
export interface PlacedNode {
  readonly node: SyntaxNode;
  readonly ancestors: readonly SyntaxNode[];
}

/** Nodes that lie deeper than this are not examined. */
const DEEPEST = 100;

/** The properties in which a node may hold other nodes. */
const CHILD_PROPERTIES = `
  commands command prefixes prefix name suffix redirects value parts script expression left right
  operand operands test consequent alternate operation clause then elif else wordlist body word
  items pattern target`
  .trim()
  .split(/\s+/);

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  // A script in backquotes may have a source of its own, whose positions are not the line's.
  if (node.type === "Script" && node.source) return [];
  const values = CHILD_PROPERTIES.flatMap((property): unknown => Reflect.get(node, property));
  return values.filter((value): value is SyntaxNode => typeof value === "object" && value !== null);
}

function* walk(node: SyntaxNode, ancestors: readonly SyntaxNode[]): Generator<PlacedNode> {
  yield { node, ancestors };
  if (ancestors.length >= DEEPEST) return;
  const path = [...ancestors, node];
  for (const child of childrenOf(node)) yield* walk(child, path);
}

/** Every node of a command, each before those within it. One that cannot be parsed has none. */
export const nodesOf: (command: string) => readonly PlacedNode[] = memoize((command) => {
  const script = parse(command);
  return script.errors?.length ? [] : [...walk(script, [])];
});

/** A simple command's name and arguments, without their quotes. */
export function wordsOf({ name, args }: Command): string[] {
  if (!name) return [];
  return [name.value, ...args.map((each) => (each.type === "Word" ? each.value : each.text))];
}
