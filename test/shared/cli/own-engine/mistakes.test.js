import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadOwnEngine } from "../../../../src/shared/cli/own-engine/load.ts";
import { BLOCKING_CALLS } from "../../../../src/shared/debugger/compiler/tasks.ts";
import { cli, eventsOf, folder } from "../../../helpers.js";
import { context, forgetOwnFiles } from "./own.js";

/** The statement stands on line 5. */
const program = (statement) => `import { readFile } from "cronology";
function* nap(os) { yield* os.sleep(1); }
export default function* main(os) {
  yield* os.sleep(1);
  ${statement}
}`;

async function run(statement) {
  forgetOwnFiles();
  const path = join(folder({ "mine.mjs": program(statement) }), "mine.mjs");
  return eventsOf("sleep", await loadOwnEngine(context, path), {}).length;
}

test.each([
  ["os.sleep(60);", "os.sleep"],
  ["const text = os.read(0); os.write(1, text);", "os.read"],
  ["while (os.wait());", "os.wait"],
  ["const { pid } = os.wait();", "os.wait"],
  ['os.write(1, readFile(os, "/etc/passwd"));', "readFile"],
  ['readFile(os, "/etc/passwd").split(":");', "readFile"],
  ["nap(os);", "nap"],
  ["const left = nap(os);", "nap"],
  ["return nap(os);", "nap"],
  ["os.getpid() && nap?.(os);", "nap"],
  ['os.fork((child) => { child.exec("/bin/sh", ["sh"]); });', "child.exec"],
])("%s is said to lack a yield*", async (statement, callee) => {
  await expect(run(statement)).rejects.toThrow(`mine.mjs:5: ${callee}(…) does nothing without`);
});

test.each([
  "const task = os.sleep(1); yield* task;",
  "for (const task of [nap(os)]) yield* task;",
  "yield* (os.getpid() ? nap(os) : os.sleep(2));",
  "function later() { const task = nap(os); return task; } yield* later();",
  "os.fork((child) => nap(child)); yield* nap(os);",
  "function* two() { yield 1; yield 2; } const all = two(); Array.from(all); yield* nap(os);",
])("%s is no mistake", async (statement) => {
  expect(await run(statement)).toBe(2);
});

test("every call that returns a Task is known to block", () => {
  const text = ["os", "io"].map((name) => readFileSync(`src/shared/libc/${name}.ts`, "utf8"));
  const declared = text.join("").matchAll(/^(?: {2}|export function\* )(\w+)\(.*\): Task/gm);
  expect([...declared].map(([, name]) => name).sort()).toEqual(BLOCKING_CALLS.toSorted());
});

test.each([
  ["run", "yield os.sleep(1);", "mine.mjs:5: this yield needs a star"],
  ["run", "yield;", "mine.mjs:5: a program yielded without blocking"],
  ["run", "for (;;);", "mine.mjs:5: this loop seems endless"],
  ["trace", "for (;;) {\nfor (let i = 0; i < 9; i++); }", "mine.mjs:5: this loop seems endless"],
  ["compare", "for (;;) {\nwhile (nap); }", "mine.mjs:6: this loop seems endless"],
  ["run", "for (;;) os.time();", "mine.mjs:5: this loop seems endless"],
  ["run", "for (;;) yield* os.sleep(0);", "mine.mjs:5: this loop seems endless"],
  ["picture --at +1s", "do {} while (true);", "mine.mjs:5: this loop seems endless"],
  ["run", "const x = 1; x = 2;", 'mine.mjs:5: Cannot assign to "x"'],
  ["run", "if (", "mine.mjs:6: "],
])("%s reports %j", (command, statement, message) => {
  const files = { "mine.mjs": program(statement) };
  const { status, stderr } = cli(`${command} mine.mjs`, { files });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cronology: ${message}`)]);
});
