/** Puts the guards of ../guard.ts into a user's file: on its loops, calls, yields and so on. */

import type MagicString from "magic-string";
import type { CallExpression, Node, TryStatement, YieldExpression } from "oxc-parser";
import { scopeOf } from "./scopes.ts";
import { isFunction, isLoop, isStatement, type Loop } from "./syntax.ts";
import { type CallVerdict, calleeName, TaskFinder } from "./tasks.ts";
import type { SyntaxTree } from "./tree.ts";

class GuardWriter {
  /** The functions that note which process has called them. */
  private readonly owners = new Set<Node>();

  constructor(
    private readonly output: MagicString,
    private readonly file: string,
    private readonly tree: SyntaxTree,
  ) {}

  guardLoop(loop: Loop): void {
    // A label must stay next to its loop, or `continue label` would not compile.
    this.wrap(this.withLabels(loop), "{ const $loop = $guard.enterLoop(); ", " }");
    this.wrap(loop.body, `{ $guard.turn($loop, ${this.placeOf(loop)}); `, " }");
  }

  guardCall(call: CallExpression, verdict: CallVerdict): void {
    if (verdict === "fine") return;
    // To wrap a part of `a?.b().c` would keep the `?.` from skipping the rest.
    if (this.isInsideChain(call)) return;
    const callee = JSON.stringify(this.tree.firstLineOf(call.callee));
    const name = verdict === "depends" ? JSON.stringify(calleeName(call)) : "undefined";
    this.wrap(call, " $guard.called(", `, ${this.placeOf(call)}, ${callee}, ${name})`);
  }

  guardYield(node: YieldExpression): void {
    const place = this.placeOf(node);
    if (node.argument) this.wrap(node.argument, " $guard.yielded((", `), ${place})`);
    else this.wrap(node, "", ` ($guard.yielded(undefined, ${place}))${this.ending(node)}`);
  }

  guardTry({ handler, finalizer }: TryStatement): void {
    for (const block of [handler?.body, finalizer]) {
      if (block) this.output.prependLeft(block.start + 1, " $guard.passOn(); ");
    }
  }

  /**
   * `target` is what an assignment changes. Only a variable from outside the function is guarded.
   */
  guardAssignment(assignment: Node, target: Node): void {
    if (target.type === "MemberExpression") return this.guardAssignment(assignment, target.object);
    if (target.type !== "Identifier") return;
    const scope = scopeOf(this.tree, assignment, target.name);
    const owner = scope && (isFunction(scope) ? scope : this.tree.functionAround(scope));
    if (!scope || owner === this.tree.functionAround(assignment)) return;
    if (owner && owner.body?.type !== "BlockStatement") return;

    const variable = owner ? `$owner${owner.start}` : "undefined";
    if (owner?.body && !this.owners.has(owner)) {
      this.owners.add(owner);
      this.output.prependLeft(owner.body.start + 1, ` const ${variable} = $guard.owner(); `);
    }
    const about = `${variable}, ${this.placeOf(assignment)}, "${target.name}"`;
    this.wrap(assignment, " $guard.assigned(", `, ${about})`);
  }

  private withLabels(node: Node): Node {
    const parent = this.tree.parentOf(node);
    return parent?.type === "LabeledStatement" ? this.withLabels(parent) : node;
  }

  /** A bare `yield` ends at its line's end. With an operand, it needs a semicolon for that. */
  private ending(node: Node): string {
    const lacksSemicolon = this.tree
      .ancestorsOf(node)
      .some((above) => above.end === node.end && this.isWholeStatement(above));
    return lacksSemicolon ? ";" : "";
  }

  private isWholeStatement(node: Node): boolean {
    if (node.type !== "VariableDeclaration") return isStatement(node);
    return this.tree.parentOf(node)?.type !== "ForStatement";
  }

  private isInsideChain(node: Node): boolean {
    const parent = this.tree.parentOf(node);
    if (parent?.type === "ChainExpression") return false;
    return this.tree.ancestorsOf(node).some(({ type, start }) => {
      return type === "ChainExpression" && start === node.start;
    });
  }

  /** What is wrapped later goes inside what was wrapped earlier. */
  private wrap({ start, end }: Node, before: string, after: string): void {
    this.output.appendRight(start, before);
    this.output.prependLeft(end, after);
  }

  private placeOf({ start }: Node): string {
    return JSON.stringify(`${this.file}:${this.tree.lineOf(start)}`);
  }
}

export function addGuards(output: MagicString, file: string, tree: SyntaxTree): void {
  const writer = new GuardWriter(output, file, tree);
  const tasks = new TaskFinder(tree);
  output.prepend(`$guard.learn(${JSON.stringify([...tasks.blocking])}); `);
  for (const node of tree.nodes) {
    if (isLoop(node)) writer.guardLoop(node);
    if (node.type === "CallExpression") writer.guardCall(node, tasks.judge(node));
    if (node.type === "YieldExpression" && !node.delegate) writer.guardYield(node);
    if (node.type === "TryStatement") writer.guardTry(node);
    if (node.type === "AssignmentExpression") writer.guardAssignment(node, node.left);
    if (node.type === "UpdateExpression") writer.guardAssignment(node, node.argument);
  }
}
