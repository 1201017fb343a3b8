import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../helpers.js";
import { open, SMALLEST } from "../terminal/open.js";
import { KEYS } from "../terminal/session.mjs";
import { PAGES, ROOT } from "./pages.mjs";

const FILE_HEADING = /^── (\S+) ─+$/gm;
const NUMBERED_LINE = /^ *(\d+) (.*)$/gm;
const QUOTED_FILE = /<!-- source: (shared\/kernel\/\S+)/g;
/** An import, however many lines it takes, or a comment. */
const NOT_SHOWN = /^import [^;]*;$|^ *\/\*[\s\S]*?\*\/|^ *\/\/.*/gm;

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** What `cronology source kernel` prints for each file, below the file's introduction. */
function shownFiles() {
  const [, ...parts] = cli("source kernel").stdout.split(FILE_HEADING);
  const shown = new Map();
  for (let index = 0; index < parts.length; index += 2) {
    const text = parts[index + 1];
    shown.set(parts[index], text.slice(text.search(/^ +\d+ (export|const|function)/m)));
  }
  return shown;
}

test("the kernel on screen is every line of code in its files, under that line's number", () => {
  const shown = shownFiles();
  const first = ["process", "fork", "exec", "exit", "wait"];
  expect([...shown.keys()].slice(0, 5)).toEqual(first.map((name) => `shared/kernel/${name}.ts`));

  for (const [file, text] of shown) {
    const code = read("src", file).replace(NOT_SHOWN, (hidden) => hidden.replace(/.+/g, ""));
    const expected = code.split("\n").flatMap((line, at) => (line ? `${at + 1} ${line}` : []));
    const lines = Array.from(text.matchAll(NUMBERED_LINE), ([whole]) => whole.trimStart());
    expect(lines).toEqual(expected);
  }
});

test("every file of the kernel that the manual quotes can be opened", () => {
  const manual = PAGES.map((page) => read(page)).join("");
  const quoted = Array.from(manual.matchAll(QUOTED_FILE), ([, file]) => file);
  expect(quoted).not.toEqual([]);
  expect([...shownFiles().keys()]).toEqual(expect.arrayContaining(quoted));
});

test("one function comes alone, with its notes", () => {
  const { stdout } = cli("source kernel dup2");
  expect(stdout).toContain("// Otherwise `dup2(1, 1)` would close");
  expect(stdout.match(/function \w+/g)).toEqual(["function dup2"]);
});

test.each([
  ["source kernel frok", "fork"],
  ["source --diff kernel", "only one kernel"],
])("%s is refused", (args, advice) => {
  expect(cli(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test("the browser follows a call from one file of the kernel to another", async () => {
  const ui = await open("source kernel fork", SMALLEST, { first: "▶" });
  await ui.type(`/sendOwedSigchld(parent)${KEYS.enter}`, /▶ +\d+ +sendOwedSigchld/);
  await ui.type(KEYS.enter, /▶ +\d+ .*function sendOwedSigchld/);
  expect(ui.text).toContain("kernel shared/kernel/exit.ts");
});

test("the browser opens at the first file's introduction", async () => {
  const ui = await open("source kernel", SMALLEST, { first: "▶" });
  expect(ui.text).toContain("What the kernel knows about a process");
});
