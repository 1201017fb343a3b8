/**
 * Finds the calls in a user's file that may lack a `yield*`.
 *
 * Only the running program knows whether a call returns a generator, so ../guard.ts has the last
 * word. This file rules out the places where a generator is no mistake.
 */
import type { CallExpression, Node } from "oxc-parser";
import { functionName, isFunction } from "./syntax.ts";
import type { Tree } from "./tree.ts";

/** The system calls, and the functions of the C library, that return a `Task`. */
export const BLOCKING_CALLS: readonly string[] = [
  ...["sleep", "exec", "wait", "park", "openWaiting", "read", "readBytes", "drain", "flock"],
  ...["poll", "pclose", "readAll", "readFile"],
];

/** These methods give back what a collection holds, and so make no generator of their own. */
const TAKES_FROM_COLLECTION = ["pop", "shift", "get", "at", "find"];

/** The `f` of `f()` or of `a.f()`. */
function calleeName({ callee }: CallExpression): string {
  const named = callee.type === "MemberExpression" ? callee.property : callee;
  return named.type === "Identifier" ? named.name : "";
}

/** Whether the value of `child` becomes that of `parent`, as either branch's does in `a ? b : c`. */
function passesThrough(parent: Node, child: Node): boolean {
  switch (parent.type) {
    case "ConditionalExpression":
      return parent.test !== child;
    case "SequenceExpression":
      return parent.expressions.at(-1) === child;
    case "LogicalExpression":
    case "ChainExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
      return true;
    default:
      return false;
  }
}

export class TaskFinder {
  /** The names of the functions that are known to block. */
  private readonly blocking = new Set(BLOCKING_CALLS);
  /** Whether the file runs generators that it has kept, as in `yield* task` or `task.next()`. */
  private readonly runsKeptTasks: boolean;

  constructor(private readonly tree: Tree) {
    this.runsKeptTasks = tree.nodes.some((node) => {
      if (node.type === "CallExpression") return calleeName(node) === "next";
      if (node.type !== "YieldExpression" || !node.delegate) return false;
      return node.argument?.type === "Identifier" || node.argument?.type === "MemberExpression";
    });
    // A function that waits for a blocking one blocks too, and so do its own callers.
    let known = 0;
    while (known < this.blocking.size) {
      known = this.blocking.size;
      for (const node of tree.nodes) this.noteIfBlocking(node);
    }
  }

  /** Whether it would be a mistake for this call to return a generator. */
  mayLackYield(call: CallExpression): boolean {
    if (call.callee.type === "Super") return false;
    const user = this.userOf(call);
    switch (user?.type) {
      case "ExpressionStatement":
        return !TAKES_FROM_COLLECTION.includes(calleeName(call));
      case "YieldExpression":
      case "ArrowFunctionExpression":
      case "ArrayExpression":
      case "Property":
        return false;
      case "ReturnStatement":
        return this.tree.functionAround(call)?.generator === true && this.blocks(call);
      case "VariableDeclarator":
        return this.blocks(call) && !this.runsKeptTasks && !this.isHandedOn(user.id);
      case "AssignmentExpression":
        return this.blocks(call) && !this.runsKeptTasks && !this.isHandedOn(user.left);
      case "CallExpression":
      case "NewExpression":
      case "MemberExpression":
        return this.blocks(call) && !this.runsKeptTasks;
      default:
        return this.blocks(call);
    }
  }

  private blocks(call: CallExpression): boolean {
    return this.blocking.has(calleeName(call));
  }

  private noteIfBlocking(node: Node): void {
    if (node.type !== "CallExpression" || this.userOf(node)?.type !== "YieldExpression") return;
    const [first] = node.arguments;
    // This is how a function of another file is known: it is given the `os`, and waited for.
    if (first?.type === "Identifier" && first.name === "os") this.blocking.add(calleeName(node));
    const caller = this.tree.functionAround(node);
    const name = caller && functionName(caller, this.tree.parentOf(caller));
    if (name && this.blocks(node)) this.blocking.add(name);
  }

  /** Whether a variable is the result of an ordinary function, whose caller may then wait for it. */
  private isHandedOn(variable: Node): boolean {
    if (variable.type !== "Identifier") return false;
    return this.tree.nodes.some((node) => {
      if (node.type !== "Identifier" || node.name !== variable.name) return false;
      const user = this.userOf(node);
      if (user && isFunction(user)) return user.body === node;
      return user?.type === "ReturnStatement" && !this.tree.functionAround(node)?.generator;
    });
  }

  /** The node that does something with an expression's value. */
  private userOf(node: Node): Node | undefined {
    const parent = this.tree.parentOf(node);
    return parent && passesThrough(parent, node) ? this.userOf(parent) : parent;
  }
}
