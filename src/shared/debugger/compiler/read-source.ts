/**
 * The first half of the probe compiler. It finds each statement of a source file, with the
 * variables that are in scope there, the comment that explains it, and its name if it has one.
 */
import { type Node, parseSync } from "oxc-parser";
import type { Comment, Definition, Listing, StatementInfo } from "../listing.ts";
import { joinComments, splitHeading } from "./comments.ts";
import {
  childrenOf,
  declaredNames,
  endOfHead,
  type FunctionNode,
  isFunction,
  isStatement,
  loopVariables,
  yields,
} from "./syntax.ts";

/** A statement, with what is needed to put code in front of it. */
export interface FoundStatement {
  readonly info: StatementInfo;
  readonly node: Node;
  /** The innermost function that holds it. */
  readonly owner: FunctionNode;
  readonly variables: readonly string[];
  /** True for the body of `if (x) f();`, which needs braces once a probe stands beside it. */
  readonly needsBraces: boolean;
}

export interface ReadSource {
  readonly listing: Listing;
  readonly statements: readonly FoundStatement[];
  /** Every function whose body is a block, nested ones too. */
  readonly functions: readonly FunctionNode[];
  readonly topLevelFunctions: readonly FunctionNode[];
}

/** What holds at one place in the file. */
interface Context {
  readonly definition: string;
  readonly owner: FunctionNode | undefined;
  readonly variables: readonly string[];
  readonly annotation: string;
}

class SourceReader {
  readonly lines: readonly string[];
  readonly comments: readonly Comment[];
  readonly definitions: Definition[] = [];
  readonly statements: FoundStatement[] = [];
  readonly functions: FunctionNode[] = [];
  readonly topLevelFunctions: FunctionNode[] = [];

  constructor(
    file: string,
    private readonly source: string,
  ) {
    const { program, comments, errors } = parseSync(file, source, { preserveParens: false });
    if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
    this.lines = source.trimEnd().split("\n");
    this.comments = joinComments(comments, (offset) => this.lineOf(offset));
    for (const node of program.body) this.readDefinition(node);
  }

  private readDefinition(node: Node): void {
    const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : node;
    if (!declaration) return;
    const [name] = declaredNames("id" in declaration ? declaration.id : declaration);
    if (name === undefined) return;

    const line = this.lineOf(node.start);
    const comment = this.commentAbove(node);
    const text = comment?.text ?? "";
    this.definitions.push({
      name,
      isFunction: isFunction(declaration),
      commentLine: comment?.line ?? line,
      line,
      lastLine: this.lineOf(node.end),
      comment: text,
    });
    if (isFunction(declaration)) this.topLevelFunctions.push(declaration);
    // A statement with no comment of its own is explained by its function's first paragraph.
    const [annotation = ""] = text.split("\n");
    this.visit(declaration, { definition: name, owner: undefined, variables: [], annotation });
  }

  private visit(node: Node, context: Context): void {
    if (isFunction(node)) {
      this.readFunction(node, context);
    } else if (node.type === "BlockStatement") {
      this.readBlock(node.body, context);
    } else if (node.type === "SwitchCase") {
      const annotation = this.noteAbove(node).text || context.annotation;
      this.readBlock(node.consequent, { ...context, annotation });
    } else if (isStatement(node)) {
      this.readStatement(node, context, true);
    } else {
      for (const child of childrenOf(node)) this.visit(child, context);
    }
  }

  /**
   * A function whose body is one expression has no statements, and counts as part of its caller's.
   */
  private readFunction(node: FunctionNode, context: Context): void {
    if (node.body?.type !== "BlockStatement") return;
    this.functions.push(node);
    const parameters = node.params.flatMap((parameter) => declaredNames(parameter));
    const variables = [...context.variables, ...parameters];
    this.readBlock(node.body.body, { ...context, owner: node, variables });
  }

  /** A comment explains the statements below it, as far as the next blank line or comment. */
  private readBlock(statements: readonly Node[], context: Context): void {
    let { variables, annotation } = context;
    for (const node of statements) {
      const lineAbove = this.lines[this.lineOf(node.start) - 2];
      if (lineAbove?.trim() === "") annotation = context.annotation;
      annotation = this.noteAbove(node).text || annotation;
      if (node.type === "BlockStatement") this.visit(node, { ...context, variables, annotation });
      else this.readStatement(node, { ...context, variables, annotation }, false);
      variables = [...variables, ...declaredNames(node)];
    }
  }

  private readStatement(node: Node, context: Context, needsBraces: boolean): void {
    const { owner, variables } = context;
    if (!owner) return;
    const { step, text } = this.noteAbove(node);
    const annotation = text || context.annotation;
    const [code = ""] = this.source.slice(node.start, node.end).split("\n");
    const info = {
      function: context.definition,
      line: this.lineOf(node.start),
      lastLine: this.lineOf(endOfHead(node)),
      code,
      blocks: yields(node),
      annotation,
      step,
    };
    this.statements.push({ info, node, owner, variables: [...new Set(variables)], needsBraces });

    const inside = { ...context, annotation, variables: [...variables, ...loopVariables(node)] };
    const parts = isFunction(node) ? [node] : childrenOf(node);
    for (const part of parts) this.visit(part, inside);
  }

  /** The comment on the line above a node, if the node is the first thing on its own line. */
  private commentAbove(node: Node): Comment | undefined {
    const startOfLine = this.source.lastIndexOf("\n", node.start) + 1;
    if (this.source.slice(startOfLine, node.start).trim() !== "") return undefined;
    const line = this.lineOf(node.start);
    return this.comments.find(({ lastLine }) => lastLine + 1 === line);
  }

  private noteAbove(node: Node): ReturnType<typeof splitHeading> {
    return splitHeading(this.commentAbove(node)?.text ?? "");
  }

  private lineOf(offset: number): number {
    return this.source.slice(0, offset).split("\n").length;
  }
}

/** Refuses a name that would not lead to exactly one statement whose scope has a known type. */
function checkStepNames(file: string, reader: SourceReader): void {
  const seen = new Set<string>();
  for (const { line, lastLine, text } of reader.comments) {
    const { step } = splitHeading(text);
    if (step === undefined) continue;
    const statement = reader.statements.find(({ info }) => info.line === lastLine + 1);
    const where = `${file}:${line}: the step [${step}]`;
    if (!statement) throw new Error(`${where} must stand directly above a statement`);
    if (!reader.topLevelFunctions.includes(statement.owner)) {
      throw new Error(`${where} must be in a top-level function, and not in one inside it`);
    }
    if (seen.has(step)) throw new Error(`${where} has the name of an earlier step in this file`);
    seen.add(step);
  }
}

export function readSource(file: string, source: string): ReadSource {
  const reader = new SourceReader(file, source);
  checkStepNames(file, reader);
  const { lines, comments, definitions, statements, functions, topLevelFunctions } = reader;
  const listing = { lines, comments, definitions, statements: statements.map(({ info }) => info) };
  return { listing, statements, functions, topLevelFunctions };
}
