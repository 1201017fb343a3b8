import { type Comment, type Node, type Program, parseSync } from "oxc-parser";
import { InputError } from "../../errors.ts";
import { childrenOf, type FunctionNode, isFunction } from "./syntax.ts";

/** A parsed file, which can be walked upwards too. */
export class SyntaxTree {
  readonly program: Program;
  readonly comments: readonly Comment[];
  /** Every node, each before those inside it. */
  readonly nodes: Node[] = [];
  private readonly parents = new Map<Node, Node>();

  constructor(
    file: string,
    readonly source: string,
  ) {
    // The parser tells the language by the extension, which it knows only in lower case.
    const options = { preserveParens: false };
    const { program, comments, errors } = parseSync(file.toLowerCase(), source, options);
    const [error] = errors;
    if (error) {
      const line = this.lineOf(error.labels[0]?.start ?? 0);
      throw new InputError(`${file}:${line}: ${error.message}`);
    }
    this.program = program;
    this.comments = comments;
    this.add(program);
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** The innermost comes first. */
  ancestorsOf(node: Node): Node[] {
    const parent = this.parentOf(node);
    return parent ? [parent, ...this.ancestorsOf(parent)] : [];
  }

  functionAround(node: Node): FunctionNode | undefined {
    return this.ancestorsOf(node).find(isFunction);
  }

  lineOf(offset: number): number {
    return this.source.slice(0, offset).split("\n").length;
  }

  firstLineOf({ start, end }: Node): string {
    const [first = ""] = this.source.slice(start, end).split("\n");
    return first;
  }

  private add(node: Node): void {
    this.nodes.push(node);
    for (const child of childrenOf(node)) {
      this.parents.set(child, node);
      this.add(child);
    }
  }
}
