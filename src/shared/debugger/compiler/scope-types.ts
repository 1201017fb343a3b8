/**
 * Tells the type checker which steps a source file has, and which variables are in scope at each.
 *
 * Only the type checker knows a variable's type, so it is left to work them out. Each function is
 * copied as a generator that yields its variables before every statement:
 *
 *     function* $slp(os: Os, itime: time_t) {
 *       yield $scope(0, { os, itime }); const i = itime - os.time();
 *       yield $scope(1, { os, itime, i }); if (i > 0) ...
 *     }
 *
 * The type of what that generator yields holds every scope. The copies are never run.
 */
import { posix } from "node:path";
import MagicString from "magic-string";
import { insertBefore } from "./instrument.ts";
import { type FoundStatement, readSource } from "./read-source.ts";
import type { FunctionNode } from "./syntax.ts";

/** The file that declares `SourceFiles`, to which each engine file adds itself. */
const REGISTRY = "shared/engine/source-file.ts";

function copyAsGenerator(
  source: string,
  node: FunctionNode,
  statements: readonly FoundStatement[],
): string {
  const { id, returnType } = node;
  if (!id) return "";
  const output = new MagicString(source);
  output.overwrite(node.start, id.end, `function* $${id.name}`);
  if (returnType) output.remove(returnType.start, returnType.end);
  for (const [index, statement] of statements.entries()) {
    if (statement.owner !== node) continue;
    const variables = statement.variables.join(", ");
    insertBefore(output, statement, `yield $scope(${index}, { ${variables} });`);
  }
  return output.slice(node.start, node.end);
}

/** The text of a module that adds `file`, a path under src/, to the interface `SourceFiles`. */
export function scopeTypes(file: string, source: string): string {
  const { statements, topLevelFunctions } = readSource(file, source);
  const registry = posix.relative(posix.dirname(file), REGISTRY);
  const steps = statements.flatMap(({ info }, index) => {
    if (info.step === undefined) return [];
    return `${JSON.stringify(info.step)}: ScopeAt<typeof $${info.function}, ${index}>;`;
  });
  const functions = topLevelFunctions.map(
    ({ id }) => `${id?.name}: AllScopes<typeof $${id?.name}>;`,
  );
  return [
    // An error in the engine is reported once, in the engine's own file.
    "// @ts-nocheck",
    `// Made from src/${file} by the build. Do not edit.`,
    source,
    `import type { AllScopes, NumberedScope, ScopeAt } from "${registry}";`,
    "declare function $scope<Index extends number, Variables>(",
    "  index: Index, variables: Variables): NumberedScope<Index, Variables>;",
    ...topLevelFunctions.map((node) => copyAsGenerator(source, node, statements)),
    `declare module "${registry}" { interface SourceFiles { "${file}": {`,
    `steps: {\n${steps.join("\n")}\n};`,
    `functions: {\n${functions.join("\n")}\n};`,
    "} } }",
  ].join("\n");
}
