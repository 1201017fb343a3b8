import { join } from "node:path";
import { runInThisContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileOwnEngine } from "../../../../src/shared/cli/own-engine/compile.ts";
import { evaluateOwnEngine } from "../../../../src/shared/cli/own-engine/evaluate.ts";
import { ArmedStatements, probe } from "../../../../src/shared/debugger/probe.ts";
import { folder } from "../../../helpers.js";
import { forgetOwnFiles } from "./own.js";

/** Each is the body of a function, which tells what it does by calling `log`. */
const CORPUS = [
  "const f = (x) => { return x + 1 }, g = (x) => () => { log(x) }; g(f(1))()",
  "a: for (let i = 0; i < 3; i++) b: for (;;) { log(i); if (i) break a; continue a }",
  "a: b: while (true) { log(1); break a }\nc: { log(2); break c }\nd: if (log) break d",
  "switch (2) { case 1: let x = 1; case 2: log(2); default: log(3); x = 4 }",
  "let x = 1; switch (x) { case 0: let y; break; case 1: log(x); let z = 2; log(z) }",
  "const x = 1; { log(0); const x = 2; log(x) } { log(3); class x {} } log(x)",
  "early(); const late = 1; function early() { log('early') } early()",
  "const before = 1; early(); function early() { log(before); log(late) } let late",
  "f(); let a = 1; function f() { log(0) } for (const b of [() => { log(a) }]) b()",
  "log(v); if (!v) { var v = 1 } for (var i = 0; i < 2; i++); log(v, i)",
  "const { a, b: [c = 2, ...d], ...e } = { a: 1, b: [], z: 3 }; log(a, c, d, e)",
  "class A { #p = 1; static { let s = 1; log(s) } get p() { return this.#p } }; log(new A().p)",
  "class A { constructor() { log(new.target === A) } }\n" +
    "class B extends A { f = () => { log(1) }; constructor() { super(); this.f() } } new B()",
  "const o = { m() { return this.n }, n: 4, *g() { yield 1 } }; log(o.m(), [...o.g()])",
  "function* g() { const a = yield\nlog(a)\nyield\n[1].map(log)\nlog([yield, yield]) }\n" +
    "const it = g(); for (let i = 0; i < 6; i++) log(it.next(i))",
  "function* n() { try { for (let i = 0; ; ) yield i++ } finally { log('end') } }\n" +
    "for (const i of n()) if (i > 1) break; else log(i)",
  "function* t() { yield* [1] } const all = [t()]; all.pop(); const k = t(); log([...k])",
  "try { throw 1 } catch (e) { log(e) } finally { log(2) } try { null.x } catch { log(3) }",
  "let i = 0; do log(i++); while (i < 2) log(9)\nif (i) log(1); else log(2)",
  "if (log) for (const k in { a: 1 }) if (!k) log(0); else log(k); else log(2)",
  "function f() { function g() { return 1 } function g() { return 2 } return g() } log(f())",
  "function f(g) { var h; function h() {} function g() {} log(typeof h, typeof g) } f(1)",
  "function f(a = () => { return 1 }) { log(a(), arguments.length) } f()",
  "const o = null; o?.read().x; o?.wait(); log(o?.read(), typeof(log)(1))",
  "const read = (x) => x; const é = read('😀'); log(é, read(é)); for (;read(0););",
  "const fs = []; for (let i = 0; i < 2; i++) fs.push(() => { return i }); log(fs[0](), fs[1]())",
  "function f() { try { return 1 } finally { log(2) } } log(f(), (function () {})())",
];

/** Ways to put a body inside something. */
const SURROUNDINGS = [
  (body) => `(() => {\n${body}\n})();`,
  (body) => `for (const x of [1, 2]) (function () {${body}})();`,
  (body) => `({ method() {${body}} }).method();`,
  (body) => `new (class { constructor() {${body}} })();`,
  (body) => `[...(function* () {${body}})()];`,
  (body) => `try { (() => {${body}})() } catch (error) { log(error.name) }`,
];

function outcomeOf(run) {
  const logged = [];
  try {
    run((...values) => void logged.push(values));
  } catch (error) {
    logged.push(error.name);
  }
  return logged;
}

async function load(name, text) {
  const compiled = await compileOwnEngine(join(folder({ [name]: text }), name), { probes: true });
  const given = await evaluateOwnEngine(JSON.parse(JSON.stringify(compiled)), {});
  return { given, module: probe.modules.at(-1) };
}

/** Runs with every probe armed, and gives each line that was reached, with its variables. */
function watch(module, work) {
  const hits = [];
  const stack = [];
  const watcher = {
    enter: () => stack[stack.push({ stack }) - 1],
    hit(statement, variables) {
      // A variable that does not exist yet reads as a function, which no screen shows.
      const values = Object.entries(variables).filter(([, value]) => typeof value !== "function");
      hits.push([statement.function, statement.line, Object.fromEntries(values)]);
    },
  };
  const result = probe.during(watcher, new ArmedStatements([module], () => true), work, true);
  expect(stack).toEqual([]);
  return { result, hits };
}

async function expectUnchanged(body) {
  const wanted = outcomeOf(runInThisContext(`"use strict"; (function (log) {${body}\n})`));
  const { given, module } = await load("a.mjs", `export default { run(log) {${body}\n} }`);
  expect(wanted).not.toEqual([]);
  expect(outcomeOf(given.run)).toEqual(wanted);
  const { result, hits } = watch(module, () => outcomeOf(given.run));
  expect(result).toEqual(wanted);
  expect(hits).not.toEqual([]);
}

describe("probes and guards change nothing that code does", () => {
  test.each(CORPUS)("%s", (body) => {
    forgetOwnFiles();
    return expectUnchanged(body);
  });

  test("in any nesting and order", () => {
    forgetOwnFiles();
    const nested = fc
      .tuple(
        fc.constantFrom(...CORPUS),
        fc.array(fc.constantFrom(...SURROUNDINGS), { minLength: 1, maxLength: 3 }),
      )
      .map(([body, layers]) => layers.reduce((inside, surround) => surround(inside), body));
    const bodies = fc.array(nested, { minLength: 1, maxLength: 3 }).map((all) => all.join("\n"));
    return fc.assert(fc.asyncProperty(bodies, expectUnchanged), { seed: 16, numRuns: 40 });
  });
});

test("a function sees the variables around it once they exist, despite a BOM and CRLF", async () => {
  forgetOwnFiles();
  const lines = [
    "\uFEFFlet count: number = 0;",
    "enum Kind { A }",
    "export default { run(this: unknown) {",
    "  tick(Kind.A);",
    "  const late = 'é';",
    "  tick(1);",
    "  function tick(by: number) {",
    "    // [Count] One more.",
    "    count += by;",
    "  }",
    "} };",
  ];
  const { given, module } = await load("a.ts", lines.join("\r\n"));
  const { hits } = watch(module, given.run);
  expect(hits.filter(([name]) => name === "tick")).toEqual([
    ["tick", 9, { by: 0, count: 0 }],
    ["tick", 9, { by: 1, count: 0, late: "é" }],
  ]);
  expect(module.listing.lines[0]).toBe("let count: number = 0;");
  expect(module.listing.statements.find(({ step }) => step)).toMatchObject({
    step: "Count",
    code: "count += by;",
    annotation: "One more.",
  });
});
