/**
 * Parsing a script. This is the only file that imports the parser, unbash. That reads all of Bash,
 * so its tree is searched for what is not simulated before any of it runs.
 */
import { type ParsedScript, parse, type Statement, type SyntaxNode } from "unbash";
import { memoize } from "../memoize.ts";

export type {
  AndOr as AndOrNode,
  ArithmeticBinary as ArithmeticBinaryNode,
  ArithmeticExpression as ArithmeticNode,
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
  Redirected as RedirectedNode,
  Redirection as RedirectionNode,
  Statement as StatementNode,
  While as WhileNode,
  Word as WordNode,
  WordPart,
} from "unbash";

export interface ScriptProblem {
  readonly kind: "syntax error" | "unsimulated";
  readonly message: string;
}

export interface ShellScript {
  /** All the statements, or only those on the lines above the problem. */
  readonly statements: readonly Statement[];
  readonly problem?: ScriptProblem;
}

const DEEPEST_NESTING = 100;
/** One level of a script's nesting is about this many levels of its tree. */
const NODES_PER_NESTING = 4;
/** How much of a Bash construct a message quotes. */
const QUOTED_LENGTH = 40;
const STARTS_WITH_PARENTHESIS = /^[ \t]*\(/;

/** The properties in which a node may hold other nodes. */
const CHILD_PROPERTIES = `
  commands command name prefix suffix redirects value parts script expression left right operand
  test consequent alternate operation prefixes clause then elif else wordlist body word items
  pattern target descriptor`
  .trim()
  .split(/\s+/);

const BASH_ONLY_TYPES: ReadonlySet<SyntaxNode["type"]> = new Set([
  "AnsiCQuoted", // $'a\n'
  "ArithmeticCommand", // ((a + 1))
  "ArithmeticFor", // for ((i = 0; i < 3; i++))
  "ArrayValue", // a=(1 2)
  "BraceExpansion", // {a,b}
  "CaseModification", // ${a^^}
  "Coproc", // coproc a
  "ExtendedGlob", // @(a|b)
  "FileDescriptorVariable", // {fd}> file
  "HereString", // <<< a
  "LocaleString", // $"a"
  "Names", // ${!a*}
  "ProcessSubstitution", // <(a)
  "Replace", // ${a/x/y}
  "Select", // select a in b c
  "Slice", // ${a:1:2}
  "TestCommand", // [[ -f a ]]
  "Time", // time a
  "Transform", // ${a@Q}
  "Unknown", // any other operator in ${...}
]);

function isBashOnly(node: SyntaxNode): boolean {
  switch (node.type) {
    case "Redirect":
      return node.operator.startsWith("&");
    case "Pipeline":
      return node.operators.includes("|&");
    case "Assignment":
      return node.append === true || node.index !== undefined;
    case "ParameterExpansion":
      return node.prefix === "!" || node.index !== undefined;
    case "CaseItem":
      return node.terminator?.endsWith("&") === true;
    case "ArithmeticUnary":
      return node.operator === "++" || node.operator === "--";
    case "ArithmeticBinary":
      return node.operator === "**" || node.operator === ",";
    case "ArithmeticExpansion":
      return node.text.startsWith("$[");
    default:
      return BASH_ONLY_TYPES.has(node.type);
  }
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const values = CHILD_PROPERTIES.flatMap((property): unknown => Reflect.get(node, property));
  return values.filter((value): value is SyntaxNode => typeof value === "object" && value !== null);
}

/** What is wrong with this node, leaving its children aside. */
function problemOfNode(node: SyntaxNode, source: string): ScriptProblem | undefined {
  if (isBashOnly(node)) {
    const text = source.slice(node.pos, node.end).slice(0, QUOTED_LENGTH);
    return { kind: "unsimulated", message: `Bash's \`${text}\`` };
  }
  if (node.type === "Command" && node.name) {
    // The parser takes `name (` for the start of a function, and drops the `(` if no `)` follows.
    const droppedParenthesis = STARTS_WITH_PARENTHESIS.test(source.slice(node.name.end));
    if (droppedParenthesis) return { kind: "syntax error", message: "unexpected token '('" };
  }
  // The parser has its own limit on nesting, past which it leaves `$(...)` unparsed.
  if (node.type === "CommandExpansion" && !node.script) {
    return { kind: "unsimulated", message: "so deep a substitution" };
  }
  // The script inside `$(...)` carries its own errors.
  const error = node.type === "Script" ? node.errors?.[0] : undefined;
  return error && { kind: "syntax error", message: error.message };
}

/** The first problem in this node or below it. */
function findProblem(node: SyntaxNode, source: string, depth: number): ScriptProblem | undefined {
  if (depth > DEEPEST_NESTING * NODES_PER_NESTING) {
    return { kind: "unsimulated", message: `nesting more than ${DEEPEST_NESTING} deep` };
  }
  const ownProblem = problemOfNode(node, source);
  if (ownProblem) return ownProblem;
  // A script in backquotes may have a source of its own, to which its positions refer.
  const ownSource = node.type === "Script" ? node.source : undefined;
  for (const child of childrenOf(node)) {
    const problem = findProblem(child, ownSource || source, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

/** A real shell runs each line before it reads the next, so a problem spares the lines above it. */
function checkScript(source: string, { commands, errors }: ParsedScript): ShellScript {
  const statementsAbove = (position: number): Statement[] => {
    const lineStart = source.lastIndexOf("\n", position - 1);
    return commands.filter((statement) => statement.end <= lineStart);
  };
  const error = errors?.[0];
  if (error) {
    // The statement with the error may begin some lines earlier, as an `if` with no `fi` does.
    const broken = commands.find((statement) => statement.end >= error.pos) ?? commands.at(-1);
    const start = Math.min(error.pos, broken?.pos ?? 0);
    const problem: ScriptProblem = { kind: "syntax error", message: error.message };
    return { statements: statementsAbove(start), problem };
  }
  for (const statement of commands) {
    const problem = findProblem(statement, source, 1);
    if (problem) return { statements: statementsAbove(statement.pos), problem };
  }
  return { statements: commands };
}

export const parseScript: (source: string) => ShellScript = memoize((source) =>
  checkScript(source, parse(source)),
);
