/** Which names a scope declares, and which variables a probe in a user's file can show. */
import type { Node } from "oxc-parser";
import { childrenOf, declaredNames, type FunctionNode, isFunction } from "./syntax.ts";
import type { SyntaxTree } from "./tree.ts";

/** A name such as `O_RDONLY`. */
const CONSTANT = /^[A-Z][A-Z\d_]+$/;

/** The names that a statement takes for the whole of its block, even before it has run. */
function namesTaken(node: Node): string[] {
  switch (node.type) {
    case "ExportNamedDeclaration":
      return node.declaration ? namesTaken(node.declaration) : [];
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      return declaredNames(node.id);
    case "VariableDeclaration":
      return node.kind === "var" ? [] : declaredNames(node);
    default:
      return [];
  }
}

/** Those of `variables` that a block does not hide behind declarations of its own. */
export function notHiddenBy(block: readonly Node[], variables: readonly string[]): string[] {
  const taken = block.flatMap(namesTaken);
  return variables.filter((name) => !taken.includes(name));
}

/** The names that `var` declares anywhere in a function's body. They exist from its start. */
export function varNames(node: Node): string[] {
  if (isFunction(node) || node.type === "StaticBlock") return [];
  if (node.type === "VariableDeclaration") return node.kind === "var" ? declaredNames(node) : [];
  return childrenOf(node).flatMap(varNames);
}

/** The variables that belong directly to a node. */
function variablesOf(node: Node): string[] {
  if (isFunction(node)) return node.params.flatMap((parameter) => declaredNames(parameter));
  if (node.type === "CatchClause") return declaredNames(node.param);
  return childrenOf(node)
    .map((child) => (child.type === "ExportNamedDeclaration" ? child.declaration : child))
    .flatMap((child) => (child?.type === "VariableDeclaration" ? declaredNames(child) : []));
}

/** The innermost function, block or module that declares a name which is used at a node. */
export function scopeOf(tree: SyntaxTree, node: Node, name: string): Node | undefined {
  return tree.ancestorsOf(node).find((scope) => {
    const hoisted = isFunction(scope) && scope.body ? varNames(scope.body) : [];
    return [...variablesOf(scope), ...hoisted].includes(name);
  });
}

/** The variables outside a function that it can see, outermost first, and without constants. */
export function outerVariables(tree: SyntaxTree, node: FunctionNode): string[] {
  const names = tree.ancestorsOf(node).toReversed().flatMap(variablesOf);
  return [...new Set(names)].filter((name) => !CONSTANT.test(name));
}

/**
 * Whether a function's body means the same inside a block. It does not if a function declared in it
 * shares its name with another, with a `var` or with a parameter.
 */
export function fitsInBlock({ body, params }: FunctionNode): boolean {
  if (body?.type !== "BlockStatement") return false;
  const functions = body.body.flatMap((node) => (isFunction(node) ? declaredNames(node.id) : []));
  const others = [...varNames(body), ...params.flatMap((parameter) => declaredNames(parameter))];
  const hasRepeats = new Set(functions).size < functions.length;
  return !hasRepeats && !functions.some((name) => others.includes(name));
}
