import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadOwnEngine } from "../../../../src/shared/cli/own-engine/load.ts";
import { BLOCKING_FUNCTIONS } from "../../../../src/shared/debugger/compiler/tasks.ts";
import { BLOCKING_CALLS } from "../../../../src/shared/libc/system-calls.ts";
import { cli, eventsOf, folder } from "../../../helpers.js";
import { context, forgetOwnFiles, program } from "./own.js";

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
  "os.fork((child) => nap(child));",
  "function* two() { yield 1; yield 2; } const all = two(); Array.from(all); yield* nap(os);",
])("%s is no mistake", async (statement) => {
  expect(await run(statement)).toBe(2);
});

test("a function of another file is known to block, and one that yields values is not", () => {
  const files = {
    "parts.mjs": `export function* nap(os) { yield* os.sleep(1); }
      export function* pids(os) { yield os.getpid(); }`,
    "mine.mjs": `import { nap, pids } from "./parts.mjs";
      export default function* (os) { for (const pid of pids(os)) os.kill(pid, 0);
      const left = nap(os); }`,
  };
  expect(cli("run mine.mjs", { files }).stderr).toContain("mine.mjs:3: nap(…) does nothing");
});

test("every call that returns a Task is known to block", () => {
  const text = ["os", "io"].map((name) => readFileSync(`src/shared/libc/${name}.ts`, "utf8"));
  const declared = text.join("").matchAll(/^(?: {2}|export function\* )(\w+)\(.*\): Task/gm);
  expect([...declared].map(([, name]) => name).sort()).toEqual(
    [...BLOCKING_CALLS, ...BLOCKING_FUNCTIONS].sort(),
  );
});

test.each([
  ["run", "yield os.sleep(1);", "mine.mjs:5: this yield needs a star"],
  ["run", "yield;", "mine.mjs:5: a program yielded without blocking"],
  ["run", "for (;;);", "mine.mjs:5: this loop seems endless"],
  ["run", "const x = 1; x = 2;", 'mine.mjs:5: Cannot assign to "x"'],
  ["run", "os.fork((c) => { yield* c.sleep(1); });", "mine.mjs:5: yield* works only inside"],
  ["run", "yield* os.time();", "mine.mjs:5:13: this call cannot block"],
  ["run", "if (", "mine.mjs:6: "],
])("%s reports %j", (command, statement, message) => {
  const files = { "mine.mjs": program(statement) };
  const { status, stderr } = cli(`${command} mine.mjs`, { files });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cronology: ${message}`)]);
});
