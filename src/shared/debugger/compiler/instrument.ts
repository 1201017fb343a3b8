/**
 * Puts a probe before every statement of an engine's source, and embeds that source for the
 * stepper to show. ../probe.ts is what the probes call when the program runs.
 */
import { posix } from "node:path";
import MagicString, { type SourceMap } from "magic-string";
import type { Listing } from "../listing.ts";
import { addGuards } from "./guards.ts";
import { type FoundStatement, readOwnSource, readSource } from "./read-source.ts";
import { fitsInBlock, outerVariables } from "./scopes.ts";
import type { FunctionNode } from "./syntax.ts";
import type { SyntaxTree } from "./tree.ts";

const RUNTIME = "shared/debugger/probe.ts";

/** Puts `code` in front of a statement, so that the two run together. */
export function insertBefore(output: MagicString, statement: FoundStatement, code: string): void {
  const { node, needsBraces } = statement;
  output.appendRight(node.start, needsBraces ? `{ ${code} ` : `${code} `);
  if (needsBraces) output.appendLeft(node.end, " }");
}

/** Makes a function keep a frame on the debugger's stack for as long as it runs. */
function addFrame(output: MagicString, { body, generator }: FunctionNode): void {
  if (!body) return;
  // A generator can be asleep when recording starts, so its frame must exist beforehand.
  const wanted = generator ? "$probe.on" : "$probe.on && $probe.deep";
  output.appendLeft(body.start + 1, `const $frame = ${wanted} ? $probe.enter() : undefined; try {`);
  output.appendRight(body.end - 1, "} finally { if ($frame) $frame.stack.pop(); }");
}

/** `members` are those of the object that holds the variables, such as `now`, or a getter. */
function insertProbe(
  output: MagicString,
  statement: FoundStatement,
  index: number,
  members: readonly string[],
): void {
  const hit = `$probe.hit($module, ${index}, { ${members.join(", ")} });`;
  insertBefore(output, statement, `if ($probe.on && $module.armed[${index}]) ${hit}`);
}

/** The statement that must open a file with probes. */
function registration(file: string, listing: Listing): string {
  // The listing goes in as JSON text, which is parsed only if somebody looks at it.
  const json = JSON.stringify(JSON.stringify(listing));
  const count = listing.statements.length;
  return `const $module = $probe.register(${JSON.stringify(file)}, ${count}, ${json}); `;
}

/** `file` is the source's path under src/. The map leads back to the source as it was written. */
export function instrument(file: string, source: string): { code: string; map: SourceMap } {
  const { listing, statements, functions } = readSource(file, source);
  const output = new MagicString(source);
  for (const node of functions) addFrame(output, node);
  for (const [index, statement] of statements.entries()) {
    insertProbe(output, statement, index, statement.variables);
  }

  const runtime = posix.relative(posix.dirname(file), RUNTIME);
  output.prepend(`import { probe as $probe } from "${runtime}";\n${registration(file, listing)}\n`);
  const map = output.generateMap({ source: posix.basename(file), hires: "boundary" });
  return { code: output.toString(), map };
}

/**
 * A signal's handler may change a variable while its function is asleep, so each is read afresh
 * when it is shown. One outside the function may not exist yet, and is read with care.
 */
function membersAt(tree: SyntaxTree, { owner, variables }: FoundStatement): string[] {
  const outer = outerVariables(tree, owner).filter((name) => !variables.includes(name));
  return [
    ...variables.map((name) => `get ${name}() { return ${name}; }`),
    ...outer.map((name) => `get ${name}() { return $guard.peek(() => ${name}); }`),
  ];
}

/** The functions that pause while their callers go on, and so have no one place on a stack. */
function coroutinesOf(tree: SyntaxTree): Set<FunctionNode | undefined> {
  const pauses = tree.nodes.filter((node) => {
    return node.type === "AwaitExpression" || (node.type === "YieldExpression" && !node.delegate);
  });
  return new Set(pauses.map((node) => tree.functionAround(node)));
}

/**
 * Puts probes and guards into a file of a user's engine. The code that results uses `$probe` and
 * `$guard`, which whoever evaluates it must supply. `file` is the name to show. `output` holds the
 * source that `tree` was parsed from.
 */
export function instrumentOwn(output: MagicString, file: string, tree: SyntaxTree): void {
  const { listing, statements, functions } = readOwnSource(tree);
  const coroutines = coroutinesOf(tree);
  for (const node of functions) {
    if (fitsInBlock(node) && !coroutines.has(node)) addFrame(output, node);
  }
  for (const [index, statement] of statements.entries()) {
    insertProbe(output, statement, index, membersAt(tree, statement));
  }
  addGuards(output, file, tree);
  output.prepend(registration(file, listing));
}
