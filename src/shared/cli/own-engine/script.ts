/**
 * Turns a bundled ES module into an async function, which is given its imports. The module's lines
 * keep their numbers, so that its source map still holds.
 */
import MagicString from "magic-string";
import { parseSync, type StaticImport } from "oxc-parser";

/** `import a, { b as c } from "m"` as declarations. */
function declarations({ moduleRequest, entries }: StaticImport): string {
  const from = JSON.stringify(moduleRequest.value);
  if (entries.length === 0) return `await $import(${from});`;
  const each = entries.map(({ importName, localName }) => {
    if (importName.kind === "NamespaceObject") {
      return `const ${localName.value} = await $import(${from});`;
    }
    const name = JSON.stringify(importName.name ?? "default");
    return `const ${localName.value} = await $importName(${from}, ${name});`;
  });
  return each.join(" ");
}

/** `bundle` exports nothing, and its first line is a comment. evaluate.ts calls the function. */
export function scriptOf(bundle: string): string {
  const { staticImports, dynamicImports } = parseSync("bundle.mjs", bundle).module;
  const output = new MagicString(bundle);
  for (const { start, end } of staticImports) {
    output.update(start, end, bundle.slice(start, end).replace(/[^\n]/g, " "));
  }
  for (const { start } of dynamicImports) output.appendRight(start, "$");

  const parameters = "{ $import, $importName, $export, $locate, $probe, $guard, require }";
  const imported = staticImports.map(declarations).join(" ");
  return `"use strict"; (async (${parameters}) => { ${imported} ${output}\n})`;
}
