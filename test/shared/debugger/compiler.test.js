import { SourceMap } from "node:module";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { instrument } from "../../../src/shared/debugger/compiler/instrument.ts";
import { readSource } from "../../../src/shared/debugger/compiler/read-source.ts";

const SOURCE = `/** Adds up. Only this paragraph is the annotation.
 *
 * This one is not.
 */
export function total(items: number[], { start }: { start: number }): number {
  // [Begin] The sum starts
  // somewhere.
  let sum = start;
  const [first] = items;

  for (const item of items) {
    // [Add one]
    if (item > 0) sum += item;
  }
  return sum + first;
}

/** Sleeps. */
export function* nap(sleep: () => Generator): Generator {
  while (true) yield* sleep();
}
`;

const { statements, listing } = readSource("v7/sample.ts", SOURCE);
const at = (code) => statements.find(({ info }) => info.code.startsWith(code));

describe("reading a file", () => {
  test("finds the variables in scope before each statement", () => {
    expect(at("let sum").variables).toEqual(["items", "start"]);
    expect(at("sum += item").variables).toEqual(["items", "start", "sum", "first", "item"]);
    expect(at("return").variables).toEqual(["items", "start", "sum", "first"]);
  });

  test("names only the statement directly below a heading", () => {
    const named = listing.statements.filter(({ step }) => step);
    expect(named.map(({ step, line }) => [step, line])).toEqual([
      ["Begin", 8],
      ["Add one", 13],
    ]);
  });

  test("lets a comment explain the statements down to the next blank line", () => {
    expect(at("const [first]").info.annotation).toBe("The sum starts somewhere.");
    expect(at("for").info.annotation).toBe("Adds up. Only this paragraph is the annotation.");
  });

  test("marks the statement that yields, and not the loop around it", () => {
    expect(listing.statements.filter(({ blocks }) => blocks).map(({ code }) => code)).toEqual([
      "yield* sleep();",
    ]);
  });

  test.each([
    ["function f() {\n// [A]\ng();\n// [A]\nh();\n}", /:4: the step \[A\] has the name of an/],
    ["function f() {\n// [A]\n\ng();\n}", /:2: the step \[A\] must stand directly above/],
    ["function f() {\ng(() => {\n// [A]\nh();\n});\n}", /must be in a top-level function/],
    ["function f( {", /^v7\/bad.ts:1: /],
  ])("refuses %j", (source, message) => {
    expect(() => readSource("v7/bad.ts", source)).toThrow(message);
  });
});

describe("the code with its probes", () => {
  const { code, map } = instrument("v7/sample.ts", SOURCE);

  /** The module's exports, with `probe` in place of the real one. */
  function load(probe) {
    const compiled = transformSync(code, { loader: "ts", format: "cjs" }).code;
    const module = { exports: {} };
    const register = (_file, count) => ({ armed: new Uint8Array(count).fill(1) });
    new Function("module", "require", compiled)(module, () => ({ probe: { register, ...probe } }));
    return module.exports;
  }

  test("does the same with the probes off", () => {
    expect(load({ on: false }).total([1, -5, 2], { start: 10 })).toBe(14);
  });

  test("reports each statement before it runs, and pops its frame", () => {
    const seen = [];
    const stack = [];
    const { total } = load({
      on: true,
      deep: true,
      enter: () => stack[stack.push({ stack }) - 1],
      hit: (_module, index, { sum }) => seen.push([statements[index].info.line, sum, stack.length]),
    });
    expect(total([1, -5], { start: 10 })).toBe(12);
    expect(seen).toEqual([
      [8, undefined, 1],
      [9, 10, 1],
      [11, 10, 1],
      [13, 10, 1],
      [13, 10, 1],
      [13, 11, 1],
      [15, 11, 1],
    ]);
    expect(stack).toEqual([]);
  });

  test("maps back to the line and column that were written", () => {
    const lines = code.split("\n");
    const line = lines.findIndex((text) => text.endsWith("return sum + first;"));
    const entry = new SourceMap(JSON.parse(map.toString())).findEntry(
      line,
      lines[line].lastIndexOf("return"),
    );
    expect([entry.originalLine + 1, entry.originalColumn]).toEqual([15, 2]);
  });
});
