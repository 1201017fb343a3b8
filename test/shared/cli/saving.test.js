// Saving as a user does it, with --plain and real files.
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cli, folder } from "../../helpers.js";
import { MAIN } from "../../terminal/session.mjs";

const LESSON = readFileSync(new URL("../../cases/lesson.yaml", import.meta.url), "utf8");
const ACT = ["!", "echo hello", "escape"];
const WITH_ACT = LESSON.replace(
  "lesson:",
  "  - { after: 1m, run: { user: root, command: echo hello } }\nlesson:",
);

const linesOf = (lines) => lines.map((line) => `${line}\n`).join("");
const converse = (cwd, args, lines) => cli(`${args} --plain`, { cwd, input: linesOf(lines) });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

test("saving over a lesson keeps its comments and its stops", () => {
  const cwd = folder({ "lesson.yaml": LESSON });
  const { stdout } = converse(cwd, "lesson.yaml", [...ACT, "o", ""]);
  expect(stdout).toContain("The lesson is kept, and its claims still hold");
  expect(read(cwd, "lesson.yaml")).toBe(WITH_ACT);
  expect(readdirSync(cwd)).toEqual(["lesson.yaml"]);
});

test("a crontab reopens on the engines that were shown", () => {
  const cwd = folder({ "backup.crontab": "30 2 * * * backup\n" });
  converse(cwd, "backup.crontab -e vixie,debian", ["o", ""]);
  const { stdout } = converse(cwd, "scenario.yaml", []);
  expect(stdout.match(/^\w+(?=: )/gm)).toEqual(["vixie", "debian"]);
});

test("a shortened tour keeps every stop, and opens", () => {
  const cwd = folder();
  const tooShort = "a run of 3m is too short for 3 of the lesson's 6 stops";
  converse(cwd, "tour --for 3m", ["o", ""]);
  expect(parse(read(cwd, "scenario.yaml")).lesson).toHaveLength(6);
  const { status, stdout, stderr } = converse(cwd, "scenario.yaml", ["", "", ""]);
  expect(status).toBe(0);
  expect(stderr).toMatch(new RegExp(`scenario.yaml:\\d+:\\d+: lesson\\[3\\]: ${tooShort}`));
  expect(stdout).toContain(tooShort);
  const inFull = converse(cwd, "scenario.yaml --for 40m", ["", "", ""]);
  expect(inFull.stdout).toContain("it will never show 02:30");
});

test("a symbolic link is followed, and the mode is kept", () => {
  const cwd = folder({ "real/lesson.yaml": LESSON });
  chmodSync(join(cwd, "real/lesson.yaml"), 0o660);
  symlinkSync("real/lesson.yaml", join(cwd, "link.yaml"));
  symlinkSync("real/new.yaml", join(cwd, "dangling.yaml"));
  converse(cwd, "real/lesson.yaml", [...ACT, "o", "link.yaml", "escape", "o", "dangling.yaml"]);
  expect([read(cwd, "real/lesson.yaml"), read(cwd, "real/new.yaml")]).toEqual([WITH_ACT, WITH_ACT]);
  expect(lstatSync(join(cwd, "link.yaml")).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, "link.yaml")).mode & 0o777).toBe(0o660);
});

test("a write that fails half way leaves the old file whole", () => {
  const text = LESSON + "# padding\n".repeat(1000);
  const cwd = folder({ "lesson.yaml": text });
  // A limit on the size of files stands in for a full disk.
  const command = ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, MAIN];
  const { stdout, stderr } = spawnSync("sh", [...command, "lesson.yaml", "--plain"], {
    cwd,
    input: linesOf([...ACT, "o", "", "escape", "q"]),
    encoding: "utf8",
  });
  expect(stdout).toMatch(/\ncannot write lesson.yaml: file too large\n[\s\S]*unsaved changes/);
  expect(stderr).toBe("");
  expect(read(cwd, "lesson.yaml")).toBe(text);
  expect(readdirSync(cwd)).toEqual(["lesson.yaml"]);
});

test("a folder, or a loop of links, is refused", () => {
  const cwd = folder({ "folder.yaml/kept": "" });
  symlinkSync("loop.yaml", join(cwd, "loop.yaml"));
  const { stdout } = converse(cwd, "tour", ["o", "folder.yaml", "escape", "o", "loop.yaml"]);
  expect(stdout).toContain("cannot write folder.yaml: it is not an ordinary file");
  expect(stdout).toContain("cannot write loop.yaml: too many symbolic links");
});

// Permissions do not bind root.
test.skipIf(process.getuid() === 0).each([".", "lesson.yaml"])(
  "read-only %s is refused",
  (name) => {
    const cwd = folder({ "lesson.yaml": LESSON });
    chmodSync(join(cwd, name), 0o555);
    const { stdout } = converse(cwd, "lesson.yaml", [...ACT, "o", ""]);
    chmodSync(cwd, 0o755);
    expect(stdout).toContain("cannot write lesson.yaml: permission denied");
    expect(read(cwd, "lesson.yaml")).toBe(LESSON);
  },
);
