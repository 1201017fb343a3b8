/**
 * Finds the calls in a user's file that may lack a `yield*`.
 *
 * Only the running program knows whether a call returns a generator, so ../guard.ts has the last
 * word. This file rules out the places where a generator is no mistake.
 */

import type { CallExpression, Node } from "oxc-parser";
import { BLOCKING_CALLS } from "../../libc/system-calls.ts";
import { functionName, isFunction } from "./syntax.ts";
import type { SyntaxTree } from "./tree.ts";

/** The functions of the C library that return a `Task`, and are not part of `os`. */
export const BLOCKING_FUNCTIONS: readonly string[] = ["pclose", "readAll", "readFile"];

/** These calls take a function. If they are given a call of one, their own check says so. */
const TAKES_FUNCTION = ["fork", "thread", "signal"];

/** These methods give back what a collection holds, and so make no generator of their own. */
const TAKES_FROM_COLLECTION = ["pop", "shift", "get", "at", "find"];

/** The `f` of `f()` or of `a.f()`. */
export function calleeName({ callee }: CallExpression): string {
  const named = callee.type === "MemberExpression" ? callee.property : callee;
  return named.type === "Identifier" ? named.name : "";
}

function isGivenOs({ arguments: [first] }: CallExpression): boolean {
  return first?.type === "Identifier" && first.name === "os";
}

/** Whether the value of `child` becomes that of `parent`, as a branch's does in `a ? b : c`. */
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

/** Whether it would be a mistake for a call to return a generator. */
export type CallVerdict = "mistake" | "depends" | "fine";

export class TaskFinder {
  /** The names of the functions that are known to block. */
  readonly blocking = new Set([...BLOCKING_CALLS, ...BLOCKING_FUNCTIONS]);
  /** The names of the generators that yield values, to be looped over. */
  private readonly iterators: ReadonlySet<string | undefined>;
  /** Whether the file runs generators that it has kept, as in `yield* task` or `task.next()`. */
  private readonly runsKeptTasks: boolean;

  constructor(private readonly tree: SyntaxTree) {
    this.runsKeptTasks = tree.nodes.some((node) => {
      if (node.type === "CallExpression") return calleeName(node) === "next";
      if (node.type !== "YieldExpression" || !node.delegate) return false;
      return node.argument?.type === "Identifier" || node.argument?.type === "MemberExpression";
    });
    const yields = tree.nodes.filter((node) => node.type === "YieldExpression" && !node.delegate);
    this.iterators = new Set(yields.map((node) => this.nameAround(node)));

    // A function that waits for a blocking one blocks too, and so do its own callers.
    let known = 0;
    while (known < this.blocking.size) {
      known = this.blocking.size;
      for (const node of tree.nodes) this.noteIfBlocking(node);
    }
  }

  /** For a function of another file, it depends on whether it blocks, which that file must say. */
  judge(call: CallExpression): CallVerdict {
    if (call.callee.type === "Super") return "fine";
    if (this.userOf(call)?.type === "ExpressionStatement") {
      return TAKES_FROM_COLLECTION.includes(calleeName(call)) ? "fine" : "mistake";
    }
    if (this.blocks(call)) return this.mayBeRunLater(call) ? "fine" : "mistake";
    return isGivenOs(call) && !this.mayBeRunLater(call) ? "depends" : "fine";
  }

  /** Whether the call's value goes to a place where a task may be waited for. */
  private mayBeRunLater(call: CallExpression): boolean {
    const user = this.userOf(call);
    switch (user?.type) {
      case "YieldExpression":
      case "ArrowFunctionExpression":
      case "ArrayExpression":
      case "Property":
        return true;
      case "ReturnStatement":
        return !this.tree.functionAround(call)?.generator;
      case "VariableDeclarator":
        return this.runsKeptTasks || this.isHandedOn(user.id);
      case "AssignmentExpression":
        return this.runsKeptTasks || this.isHandedOn(user.left);
      case "CallExpression":
        return this.runsKeptTasks || TAKES_FUNCTION.includes(calleeName(user));
      case "NewExpression":
      case "MemberExpression":
        return this.runsKeptTasks;
      default:
        return false;
    }
  }

  private blocks(call: CallExpression): boolean {
    return this.blocking.has(calleeName(call));
  }

  private noteIfBlocking(node: Node): void {
    if (node.type !== "CallExpression" || this.userOf(node)?.type !== "YieldExpression") return;
    const name = this.nameAround(node);
    if (name === undefined || this.iterators.has(name)) return;
    const isOtherTask = isGivenOs(node) && !this.iterators.has(calleeName(node));
    if (this.blocks(node) || isOtherTask) this.blocking.add(name);
  }

  private nameAround(node: Node): string | undefined {
    const around = this.tree.functionAround(node);
    return around && functionName(around, this.tree.parentOf(around));
  }

  /** Whether an ordinary function returns this variable, for its caller to wait for. */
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
