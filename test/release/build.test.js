// Changes an engine in a copy of the project, and sees whether the build still passes.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder } from "../helpers.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Each change is a file under src/, a pattern that it must hold, and what replaces that. */
function buildWith(...changes) {
  const cwd = folder();
  for (const name of [
    "src",
    ".build",
    "docs/lessons",
    "docs/programs",
    "LICENSE",
    "package.json",
    "tsconfig.json",
  ]) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  for (const [file, pattern, replacement] of changes) {
    const path = join(cwd, "src", file);
    const text = readFileSync(path, "utf8");
    expect(text).toMatch(pattern);
    writeFileSync(path, text.replace(pattern, replacement));
  }
  const args = ["--import", "tsx", ".build/build.mjs"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  const errors = stdout.split("\n").filter((line) => /error (TS|in the lesson)/.test(line));
  return { status, errors, stderr };
}

test("renaming a variable that a remark reads fails the build", () => {
  const { status, errors } = buildWith(["v7/cron.ts", /\bloct\b/g, "tm"]);
  expect(status).toBe(1);
  expect(errors).toEqual([
    expect.stringMatching(/v7\/explain\/drawing\.ts.*'loct' does not exist/),
    expect.stringMatching(/v7\/explain\/guide\.ts.*'loct' does not exist/),
    expect.stringMatching(/v7\/explain\/guide\.ts.*'loct' does not exist/),
  ]);
});

test("so does changing its type, renaming a step, or renaming a variable that has a unit", () => {
  const { status, errors } = buildWith(
    [
      "v7/cron.ts",
      /const pid = os.fork\((.*)\);([\s\S]*)pid !== 0/,
      "const pid = [os.fork($1)];$2pid",
    ],
    ["vixie/job.ts", "[Merge the runs]", "[Join the runs]"],
    ["openbsd/cronie/cron.ts", /\bt2\b/g, "after"],
    ["openbsd/debian/cron.ts", /\btimeDiff\b/g, "minutes"],
  );
  expect(status).toBe(1);
  expect(errors).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/v7\/explain\/guide\.ts.*'number\[\]' and 'number'/),
      expect.stringMatching(/vixie\/explain\/remarks\.ts.*"Merge the runs"/),
      expect.stringMatching(/cronie\/explain\/guide\.ts.*'t2' does not exist/),
      expect.stringMatching(/debian\/explain\/guide\.ts/),
    ]),
  );
});

test("rewording a step, or renaming a variable that nothing reads, does not", () => {
  const changed = buildWith(
    ["v7/cron.ts", "if (i > 0) yield*", "if (0 < i) yield*"],
    ["vixie/database.ts", /\bsyscron\b/g, "system_table"],
  );
  expect(changed).toEqual({ status: 0, errors: [], stderr: "" });
});

test("half a kind of event, panel or system call fails it, as does renaming a lesson's step", () => {
  const { status, errors } = buildWith(
    ["shared/scenario/plan-events.ts", '"nofork";', '"nofork" | "flood";'],
    ["sysv/solaris/spool.ts", "[Read the new", "[Read a new"],
    ["shared/course/panels.ts", '"ruler",', '"ruler", "weather",'],
    ["shared/libc/os.ts", "getpid(): number;", "getpid(): number; sync(): number;"],
  );
  expect(status).toBe(1);
  expect(errors).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/simulation\/scenario-player\.ts/),
      expect.stringMatching(/ui\/panels\/index\.ts.*weather/),
      expect.stringMatching(/in the lesson four-ways: .*unknown step "Read the new/),
      expect.stringMatching(/libc\/process-os\.ts/),
    ]),
  );
});

test("a step that has the name of another gets a message, and no stack trace", () => {
  const { status, stderr } = buildWith(["v7/cron.ts", "[Fork away]", "[Give up root]"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/v7\/cron\.ts:\d+: the step \[Give up root\] has the name of an earlier/);
  expect(stderr).not.toMatch(/^\s+at /m);
});
