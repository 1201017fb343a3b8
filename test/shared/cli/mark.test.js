import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import * as faulty from "../../assignment/faulty.js";
import { cli, folder } from "../../helpers.js";
import { MAIN } from "../../terminal/session.mjs";

const { onMail, solution } = faulty;
const GOOD = solution("6-clock.mjs");
/** One case in which no mail is sent, and then one in which it is. */
const TWO_CASES = "--topic users,mail --seeds 2";

/** Marks these files, and returns the result of each by its name. */
function markFiles(files, { options = "", names = Object.keys(files), ...rest } = {}) {
  const command = `mark ${names.join(" ")} ${TWO_CASES} --format json ${options}`;
  const { stdout, stderr } = cli(command, { files, ...rest });
  expect(stderr).toBe("");
  return Object.fromEntries(JSON.parse(stdout).submissions.map((each) => [each.submission, each]));
}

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
    "empty.mjs": ["", 0, /default export is wrong/],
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

test("a submission has no environment, unless it is trusted", () => {
  const files = { "a.mjs": "throw new Error(String(process.env.SECRET));" };
  const env = { SECRET: "swordfish" };
  expect(markFiles(files, { env })["a.mjs"].reason).toMatch(/: undefined$/);
  expect(markFiles(files, { env, options: "--trust" })["a.mjs"].reason).toMatch(/swordfish/);
});

test("a submission in a folder of its own may have several files, and no other's", () => {
  const files = {
    "ann/index.mjs": 'export { default } from "./cron.mjs";',
    "ann/cron.mjs": GOOD,
    "ann/notes.json": { a: 1 },
    "ben/index.mjs": 'export { default } from "../ann/cron.mjs";',
    "cy/index.mjs": 'import notes from "../ann/notes.json"; throw notes;',
  };
  const marks = markFiles(files, { names: ["ann/", "ben/", "cy/"] });
  expect(marks["ann/"].total.passed).toBe(2);
  expect(marks["ben/"].reason).toMatch(/ann\/cron\.mjs, which is not its own/);
  expect(marks["cy/"].reason).toMatch(/ann\/notes\.json, which is not its own/);
});

test.each(["vixie", "debian"])("a copy of %s is marked, and flagged", (name) => {
  const cwd = folder();
  cli(`starter --from ${name} copy`, { cwd });
  const { copyOf, total } = markFiles({}, { cwd, names: ["./copy"] })["./copy"];
  expect([copyOf.engine, total.passed]).toEqual([name, 2]);
});

test("CSV has a row for each submission, and no cell that a spreadsheet would run", () => {
  const files = { "=1+1.mjs": faulty.CARELESS, "good.mjs": GOOD };
  const { stdout, status } = cli(`mark =1+1.mjs good.mjs ${TWO_CASES} --format csv`, { files });
  const [bad, good] = parse(stdout, { columns: true });
  expect(status).toBe(1);
  expect(good).toMatchObject({ users: "1", mail: "1", total: "2", out_of: "2", case: "" });
  expect(bad).toMatchObject({ submission: "'=1+1.mjs", total: "0", failed_topic: "users" });
  expect(bad.case).toContain("crontabs:");
});

test.each([
  ["vixie --topic male", /did you mean mail/],
  ["vixie --timeout 0", /--timeout/],
  ["./nothing.mjs", /no engine module/],
])("mark %s is refused", (words, message) => {
  const { status, stderr } = cli(`mark ${words}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
