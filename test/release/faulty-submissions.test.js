// These run `mark` up to its limits of time, memory and output.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as faulty from "../assignment/faulty.js";
import { folder } from "../helpers.js";
import { GOOD, markFiles } from "../shared/cli/mark-files.js";
import { MAIN } from "../terminal/session.mjs";

const { onMail } = faulty;

describe("a submission that goes wrong", () => {
  const before = (name) => `import { ${name} } from "node:fs"; `;
  const SPAWN = 'import { spawnSync } from "node:child_process"; ';
  const FAULTS = {
    "loops.mjs": [faulty.LOOPS, 1, /loops\.mjs:\d+: this loop seems endless/],
    "throws.mjs": [faulty.THROWS, 1, /throws\.mjs:\d+:\d+: os\.nothing is not a function/],
    "exits.mjs": [onMail("process.exit(0)"), 1, /ended early, with status 0/],
    "floods.mjs": [onMail('console.log("x".repeat(2 ** 25))'), 1, /printed more than 16 MB/],
    "eats.mjs": [onMail("Array.from(Array(999), () => Array(1e6).fill(0.5))"), 1, /much memory/],
    "writes.mjs": [faulty.WRITES, 1, /writes\.mjs:\d+:\d+: a submission may not write a file/],
    "starts.mjs": [onMail('spawnSync("true")', SPAWN), 1, /may not start a program/],
    "reads.mjs": [onMail('readFileSync("good.mjs")', before("readFileSync")), 1, /may not read/],
    "boasts.mjs": [onMail('writeSync(3, "120/120\\n")', before("writeSync")), 1, /disturbed/],
    "broken.mjs": [faulty.BROKEN, 0, /broken\.mjs:1/],
    "empty.mjs": ["", 0, /has no default export/],
    "borrows.mjs": [faulty.BORROWS, 0, /borrows a built-in engine's daemon/],
    "borrows-late.mjs": [onMail("try { vixie.daemon(os) } catch {}"), 0, /borrows/],
    "imports.mjs": ['export { default } from "./good.mjs";', 0, /good\.mjs, which is not its own/],
  };

  test("gets its score so far and its reason, and the rest go on", () => {
    const texts = Object.entries(FAULTS).map(([name, [text]]) => [name, text]);
    const files = { ...Object.fromEntries(texts), "good.mjs": GOOD };
    const cwd = folder(files);
    const names = ["missing.mjs", ...Object.keys(files)];
    const marks = markFiles(files, { cwd, names, options: "--timeout 60" });
    expect(Object.keys(marks)).toEqual(names);
    for (const [name, [, passed, reason]] of Object.entries(FAULTS)) {
      const expected = { total: { passed }, reason: expect.stringMatching(reason) };
      expect.soft(marks[name], name).toMatchObject(expected);
    }
    expect(marks["missing.mjs"].reason).toMatch(/no engine module/);
    expect(marks["good.mjs"]).toMatchObject({ total: { passed: 2 }, reason: null, smallest: null });
    expect(existsSync(join(cwd, "written.txt"))).toBe(false);
  });

  test("is stopped at the time limit, if no guard sees its loop", () => {
    const files = { "a.mjs": "await new Promise(() => {});" };
    expect(markFiles(files, { options: "--timeout 1" })["a.mjs"].reason).toMatch(/out of time/);
  });

  test("cannot import the daemons by the package's path", () => {
    const index = JSON.stringify(join(MAIN, "../index.js"));
    const cheat = 'export default { name: "mine", base: "vixie", daemon: engines[2].daemon };';
    const marks = markFiles({
      "bundled.mjs": `import { engines } from ${index}; ${cheat}`,
      "later.mjs": `const { engines } = await import(${index}.trim()); ${cheat}`,
    });
    expect(marks["bundled.mjs"].reason).toMatch(/borrows/);
    expect(marks["later.mjs"].reason).toMatch(/borrows/);
  });
});
