// Each C program, of the commentary or the textbook, prints what its opening comment says.
import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { cProgramsIn, promisedBy, TEXTBOOK } from "../c-programs.js";
import { C_PROGRAMS, PAGES, ROOT } from "../docs/pages.mjs";

const PROGRAMS = cProgramsIn(C_PROGRAMS);
const hasCompiler = spawnSync("cc", ["--version"]).error === undefined;

/** It rejects unless the status is 0. */
const run = promisify(execFile);

async function expectPromiseKept(path, { expect, onTestFinished }) {
  const cwd = mkdtempSync(join(tmpdir(), "cronology-c-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const options = { cwd, timeout: 60_000 };

  const compiled = await run(
    "cc",
    ["-Wall", "-Werror", "-pthread", "-o", "program", path],
    options,
  );
  expect(compiled.stderr).toBe("");

  const stdout = promisedBy(path);
  expect(stdout).not.toBe("");
  expect(await run("./program", options)).toEqual({ stdout, stderr: "" });
}

test.skipIf(!hasCompiler).for(PROGRAMS)("%s prints what its comment says", (name, context) =>
  expectPromiseKept(join(C_PROGRAMS, name), context),
);

// Some of these show what Linux does where POSIX leaves a choice.
test.skipIf(!hasCompiler || process.platform !== "linux").concurrent.for(cProgramsIn(TEXTBOOK))(
  "textbook/%s prints what its comment says",
  (name, context) => expectPromiseKept(join(TEXTBOOK, name), context),
);

test("every C program is on a page", () => {
  const manual = PAGES.map((page) => readFileSync(join(ROOT, page), "utf8")).join("");
  const isQuoted = (name) => manual.includes(`<!-- c: ${name.replace(/\.c$/, "")} -->`);
  expect(PROGRAMS.filter((name) => !isQuoted(name))).toEqual([]);
});
