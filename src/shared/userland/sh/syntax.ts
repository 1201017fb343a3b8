/**
 * Parsing a script. This is the only file that imports the parser, unbash. That reads all of Bash,
 * so before any of a script runs, its tree is searched for what is not simulated (bash-syntax.ts),
 * or for what dash would read differently (dash-syntax.ts).
 */
import {
  type ParsedScript,
  parse,
  type Statement,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import { memoize } from "../../memoize.ts";
import { bashSyntaxError, isUnsimulatedInBash } from "./bash-syntax.ts";
import {
  dashSyntaxError,
  type InsertedText,
  insertionForDash,
  positionBefore,
  withInsertions,
} from "./dash-syntax.ts";

export type {
  AndOr as AndOrNode,
  ArithmeticBinary as ArithmeticBinaryNode,
  ArithmeticExpression as ArithmeticNode,
  ArithmeticUnary as ArithmeticUnaryNode,
  Assignment as AssignmentNode,
  Case as CaseNode,
  Command as SimpleCommandNode,
  For as ForNode,
  Function as FunctionNode,
  GlobPart,
  HereDoc as HereDocumentNode,
  If as IfNode,
  LiteralPart,
  ParameterDefaultOperation,
  ParameterExpansionPart,
  Pipeline as PipelineNode,
  PipelineNode as CommandNode,
  Redirect as RedirectNode,
  Redirected as RedirectedNode,
  Redirection as RedirectionNode,
  Statement as StatementNode,
  SyntaxNode,
  TestBinaryExpression as TestBinaryNode,
  TestExpression as TestNode,
  TestUnaryExpression as TestUnaryNode,
  While as WhileNode,
  Word as WordNode,
  WordPart,
} from "unbash";

export type Dialect = "dash" | "bash";

/** The whole tree, with the constructs that the shell cannot run left in it. */
export const parseAll = parse;

export interface ScriptProblem {
  readonly kind: "syntax error" | "unsimulated";
  readonly message: string;
  /** About where it is in the script, counted from 0. */
  readonly position?: number;
}

export interface ShellScript {
  /** All the statements, or only those on the lines above the problem. */
  readonly statements: readonly Statement[];
  readonly problem?: ScriptProblem;
}

const DEEPEST_NESTING = 100;
/** One level of a script's nesting is about this many levels of its tree. */
const NODES_PER_NESTING = 4;
/** How many times a script may be rewritten for dash, and in how many places each time. */
const MOST_REWRITES = 5;
const MOST_INSERTIONS = 1000;
/** How much of a Bash construct a message quotes. */
const QUOTED_LENGTH = 40;
const STARTS_WITH_PARENTHESIS = /^[ \t]*\(/;
const STARTS_WITH_SEMICOLON = /^&?[ \t]*;(?![;&])/;

/** The properties in which a node may hold other nodes. */
const CHILD_PROPERTIES = `
  commands command name prefix suffix redirects value parts script expression left right operand
  test consequent alternate operation prefixes clause then elif else wordlist body word items
  pattern target descriptor operands`
  .trim()
  .split(/\s+/);

/** The parser gives no parts for a word that is only text. */
export function partsOf({ parts, pos, end, text, value }: Word): readonly WordPart[] {
  return parts ?? [{ type: "Literal", pos, end, text, value }];
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (const property of CHILD_PROPERTIES) {
    const value = Reflect.get(node, property);
    if (typeof value !== "object") continue;
    const items = Array.isArray(value) ? value : [value];
    for (const item of items) {
      if (typeof item === "object" && item !== null) children.push(item);
    }
  }
  return children;
}

/** An error from the parser. One of them, as in `f() echo a`, is no error to dash. */
function parserProblem(message: string, dialect: Dialect): ScriptProblem {
  if (dialect === "dash" && message.endsWith("as function body")) {
    return { kind: "unsimulated", message: "a function whose body is a simple command" };
  }
  return { kind: "syntax error", message };
}

/** What is wrong with this node, leaving its children aside. */
function problemOfNode(
  node: SyntaxNode,
  source: string,
  dialect: Dialect,
): ScriptProblem | undefined {
  const syntaxError = (dialect === "dash" ? dashSyntaxError : bashSyntaxError)(node, source);
  if (syntaxError) return { kind: "syntax error", message: syntaxError };
  const isUnsimulated =
    dialect === "bash" ? isUnsimulatedInBash(node) : insertionForDash(node, source) !== undefined;
  if (isUnsimulated) {
    const text = source.slice(node.pos, node.end).slice(0, QUOTED_LENGTH);
    return { kind: "unsimulated", message: `Bash's \`${text}\`` };
  }
  if (node.type === "Command" && node.name) {
    // The parser takes `name (` for the start of a function, and drops the `(` if no `)` follows.
    const droppedParenthesis = STARTS_WITH_PARENTHESIS.test(source.slice(node.name.end));
    if (droppedParenthesis) return { kind: "syntax error", message: "unexpected token '('" };
  }
  if (node.type === "Statement" && node.background) {
    // Within a loop, the parser lets `a & ;` pass.
    const hasSemicolon = STARTS_WITH_SEMICOLON.test(source.slice(node.end));
    if (hasSemicolon) return { kind: "syntax error", message: "unexpected token ';'" };
  }
  // The parser has its own limit on nesting, past which it leaves `$(...)` unparsed.
  if (node.type === "CommandExpansion" && !node.script) {
    return { kind: "unsimulated", message: "so deep a substitution" };
  }
  // The script inside `$(...)` carries its own errors.
  const error = node.type === "Script" ? node.errors?.[0] : undefined;
  return error && parserProblem(error.message, dialect);
}

/** The first problem in this node or below it. */
function findProblem(
  node: SyntaxNode,
  source: string,
  dialect: Dialect,
  depth: number,
): ScriptProblem | undefined {
  if (depth > DEEPEST_NESTING * NODES_PER_NESTING) {
    return { kind: "unsimulated", message: `nesting more than ${DEEPEST_NESTING} deep` };
  }
  const ownProblem = problemOfNode(node, source, dialect);
  if (ownProblem) return { ...ownProblem, position: node.pos };
  // A script in backquotes may have a source of its own, to which its positions refer.
  const ownSource = node.type === "Script" ? node.source : undefined;
  for (const child of childrenOf(node)) {
    const problem = findProblem(child, ownSource || source, dialect, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

/** A real shell runs each line before it reads the next, so a problem spares the lines above it. */
function checkScript(
  source: string,
  { commands, errors }: ParsedScript,
  dialect: Dialect,
): ShellScript {
  const statementsAbove = (position: number): Statement[] => {
    const lineStart = source.lastIndexOf("\n", position - 1);
    return commands.filter((statement) => statement.end <= lineStart);
  };
  const error = errors?.[0];
  if (error) {
    // The statement with the error may begin some lines earlier, as an `if` with no `fi` does.
    const broken = commands.find((statement) => statement.end >= error.pos) ?? commands.at(-1);
    const start = Math.min(error.pos, broken?.pos ?? 0);
    const problem = { ...parserProblem(error.message, dialect), position: error.pos };
    return { statements: statementsAbove(start), problem };
  }
  for (const statement of commands) {
    const problem = findProblem(statement, source, dialect, 1);
    if (problem) return { statements: statementsAbove(statement.pos), problem };
  }
  return { statements: commands };
}

/** The outermost places in this node that dash and Bash read differently. */
function findInsertions(node: SyntaxNode, source: string, depth: number): InsertedText[] {
  // What is passed over here is still in the tree when `findProblem` comes to report it.
  const hasOwnSource = node.type === "Script" && node.source !== undefined;
  if (hasOwnSource || depth > DEEPEST_NESTING * NODES_PER_NESTING) return [];
  const insertion = insertionForDash(node, source);
  if (insertion) return [insertion];
  return childrenOf(node).flatMap((child) => findInsertions(child, source, depth + 1));
}

/** Clues point into the script as it was written, so commands get their old positions back. */
function restorePositions(node: SyntaxNode, insertions: readonly InsertedText[]): void {
  if (node.type === "Script" && node.source !== undefined) return;
  for (const child of childrenOf(node)) {
    restorePositions(child, insertions);
    // Words keep theirs, which the parser still needs.
    const isQuotedInClues = node.type === "AndOr" || child.type === "CompoundList";
    if (!isQuotedInClues) continue;
    const pos = positionBefore(insertions, child.pos);
    const end = positionBefore(insertions, child.end);
    Object.assign(child, { pos, end });
  }
}

/** One of Bash's constructs may hold another, as in `[[ $a = $'b' ]]`, so this takes rounds. */
function parseAsDash(source: string, roundsLeft: number): ShellScript {
  const script = parse(source);
  const insertions = roundsLeft > 0 ? findInsertions(script, source, 0) : [];
  if (insertions.length === 0 || insertions.length > MOST_INSERTIONS) {
    return checkScript(source, script, "dash");
  }
  insertions.sort((a, b) => a.position - b.position);
  const rewritten = parseAsDash(withInsertions(source, insertions), roundsLeft - 1);
  for (const statement of rewritten.statements) restorePositions(statement, insertions);
  const { statements, problem } = rewritten;
  if (!problem) return rewritten;
  const position = positionBefore(insertions, problem.position ?? 0);
  return { statements, problem: { ...problem, position } };
}

const PARSERS: Readonly<Record<Dialect, (source: string) => ShellScript>> = {
  dash: memoize((source) => parseAsDash(source, MOST_REWRITES)),
  bash: memoize((source) => checkScript(source, parse(source), "bash")),
};

export function parseScript(source: string, dialect: Dialect): ShellScript {
  return PARSERS[dialect](source);
}
