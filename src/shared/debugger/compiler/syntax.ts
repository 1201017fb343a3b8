/** Small questions about a syntax tree. */
import { type Node, visitorKeys } from "oxc-parser";

export type FunctionNode = Extract<Node, { generator: boolean }>;

export function isFunction(node: Node): node is FunctionNode {
  return (
    node.type === "FunctionDeclaration" ||
    node.type === "FunctionExpression" ||
    node.type === "ArrowFunctionExpression"
  );
}

/** Whether the node is a statement that is not a declaration. */
export function isStatement(node: Node): boolean {
  return node.type.endsWith("Statement");
}

const LOOPS = [
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
  "WhileStatement",
  "DoWhileStatement",
] as const;

export type Loop = Extract<Node, { type: (typeof LOOPS)[number] }>;

export function isLoop(node: Node): node is Loop {
  return LOOPS.some((type) => type === node.type);
}

/** A function's own name, or that of the variable, property or method whose value it is. */
export function functionName(node: FunctionNode, parent: Node | undefined): string | undefined {
  if (node.id) return node.id.name;
  if (parent?.type === "VariableDeclarator") return declaredNames(parent.id)[0];
  const key = parent && "key" in parent ? parent.key : undefined;
  return key?.type === "Identifier" ? key.name : undefined;
}

export function childrenOf(node: Node): Node[] {
  const keys = visitorKeys[node.type] ?? [];
  return keys.flatMap((key): Node | Node[] => Reflect.get(node, key) ?? []).filter(Boolean);
}

/** The variables that a declaration or a parameter brings into scope. */
export function declaredNames(node: Node | null): string[] {
  switch (node?.type) {
    case "Identifier":
      // In TypeScript a parameter called `this` only gives a type.
      return node.name === "this" ? [] : [node.name];
    case "TSParameterProperty":
      return declaredNames(node.parameter);
    case "VariableDeclaration":
      return node.declare ? [] : node.declarations.flatMap(({ id }) => declaredNames(id));
    case "ObjectPattern":
      return node.properties.flatMap(declaredNames);
    case "ArrayPattern":
      return node.elements.flatMap(declaredNames);
    case "Property":
      return declaredNames(node.value);
    case "AssignmentPattern":
      return declaredNames(node.left);
    case "RestElement":
      return declaredNames(node.argument);
    default:
      return [];
  }
}

/** The variables that the head of a `for` loop declares for its body. */
export function loopVariables(node: Node): string[] {
  if (node.type === "ForStatement" && node.init?.type === "VariableDeclaration") {
    return declaredNames(node.init);
  }
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
    return declaredNames(node.left);
  }
  return [];
}

/** Whether the statement itself yields. A yield in a statement inside it does not count. */
export function yields(node: Node): boolean {
  if (node.type === "YieldExpression") return true;
  if (node.type === "LabeledStatement") return yields(node.body);
  return childrenOf(node).some(
    (child) => !isFunction(child) && !isStatement(child) && yields(child),
  );
}

/** Where the part of a statement ends that runs before any statement inside it. */
export function endOfHead(node: Node): number {
  switch (node.type) {
    case "LabeledStatement":
      return endOfHead(node.body);
    case "IfStatement":
      return node.consequent.start;
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
      return node.body.start;
    case "FunctionDeclaration":
      return node.body?.start ?? node.end;
    case "DoWhileStatement":
    case "SwitchStatement":
    case "TryStatement":
      return node.start;
    default:
      return node.end;
  }
}
