/** The one door to the parser. It reads all of Bash, so what we do not simulate is picked out here, before it runs. */
import { type ParsedScript, parse, type Statement, type SyntaxNode } from "unbash";

export type {
  AndOr,
  ArithmeticExpression,
  Assignment,
  Case,
  Command,
  CompoundList,
  For,
  If,
  ParameterExpansionPart,
  Pipeline,
  PipelineNode,
  Redirection,
  Statement,
  While,
  Word,
  WordPart,
} from "unbash";

export interface Script {
  /** What comes before the line with the problem, or all of it. */
  readonly statements: readonly Statement[];
  readonly problem?: { readonly unsimulated: boolean; readonly message: string };
}

const NESTING = 100;
const CHILDREN =
  `commands command name prefix suffix redirects value parts script expression left right operand test
  consequent alternate operation prefixes clause then elif else wordlist body word items pattern target descriptor`.split(
    /\s+/,
  );
const BASH_ONLY = new Set(
  `AnsiCQuoted LocaleString ProcessSubstitution ExtendedGlob BraceExpansion ArrayValue HereString FileDescriptorVariable
  Select Coproc ArithmeticFor TestCommand ArithmeticCommand Time Replace Slice CaseModification Transform Names Unknown`.split(
    /\s+/,
  ),
);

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
      return BASH_ONLY.has(node.type);
  }
}

function problemIn(node: SyntaxNode, source: string, depth: number): Script["problem"] {
  if (depth > 4 * NESTING)
    return { unsimulated: true, message: `nesting more than ${NESTING} deep` };
  if (isBashOnly(node))
    return {
      unsimulated: true,
      message: `Bash's \`${source.slice(node.pos, node.end).slice(0, 40)}\``,
    };
  // The parser takes `name (` for the start of a function, and drops the bracket if no `)` follows.
  if (node.type === "Command" && node.name && /^[ \t]*\(/.test(source.slice(node.name.end)))
    return { unsimulated: false, message: "Syntax error: unexpected token '('" };
  if (node.type === "CommandExpansion" && !node.script)
    return { unsimulated: true, message: "so deep a substitution" };
  const error = node.type === "Script" && depth > 0 ? node.errors?.[0] : undefined;
  if (error) return { unsimulated: false, message: `Syntax error: ${error.message}` };
  const inner = (node.type === "Script" && node.source) || source;
  for (const child of CHILDREN.flatMap((key): unknown => Reflect.get(node, key))) {
    const problem =
      child && typeof child === "object"
        ? problemIn(child as SyntaxNode, inner, depth + 1)
        : undefined;
    if (problem) return problem;
  }
  return undefined;
}

/** A shell runs each line before it reads the next, so a problem spares the lines above it. */
function check(source: string, { commands, errors }: ParsedScript): Script {
  const before = (position: number): Statement[] => {
    const lineStart = source.lastIndexOf("\n", position - 1);
    return commands.filter((statement) => statement.end <= lineStart);
  };
  const error = errors?.[0];
  if (error) {
    const opened = commands.find((statement) => statement.end >= error.pos) ?? commands.at(-1);
    const statements = before(Math.min(error.pos, opened?.pos ?? 0));
    return {
      statements,
      problem: { unsimulated: false, message: `Syntax error: ${error.message}` },
    };
  }
  for (const statement of commands) {
    const problem = problemIn(statement, source, 1);
    if (problem) return { statements: before(statement.pos), problem };
  }
  return { statements: commands };
}

const parsed = new Map<string, Script>();

/** Parses a script, or remembers having done so. */
export function parseScript(source: string): Script {
  let script = parsed.get(source);
  if (!script) {
    script = check(source, parse(source));
    if (parsed.size > 20_000) parsed.clear();
    if (source.length < 10_000) parsed.set(source, script);
  }
  return script;
}
