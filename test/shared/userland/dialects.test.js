/** Where dash and Bash differ. dialects.json holds what the real ones did. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseScript } from "../../../src/shared/userland/sh/syntax.ts";
import recorded from "./dialects.json";
import { outcomeIn } from "./outcome.js";

/** The snippets from this one on use what is not simulated in Bash. */
const FIRST_LACKING = recorded.findIndex(({ script }) => script.includes("a=(1 2)"));

test("the recording is of the snippets as they now are", () => {
  const snippets = readFileSync(new URL("dialect-snippets.txt", import.meta.url), "utf8");
  const recordedLines = recorded.map(({ script }) => script.replaceAll("\n", "⏎"));
  expect(recordedLines).toEqual(snippets.trim().split("\n"));
});

test.each(recorded)("as dash: $script", ({ script, dash }) => {
  expect(outcomeIn("/bin/sh", script)).toEqual({ ...dash, isReported: false });
});

test.each(recorded.slice(0, FIRST_LACKING))("as Bash: $script", ({ script, bash }) => {
  expect(outcomeIn("/bin/bash", script)).toEqual({ ...bash, isReported: false });
});

test.each(recorded.slice(FIRST_LACKING))("reported in Bash: $script", ({ script }) => {
  expect(outcomeIn("/bin/bash", script).isReported).toBe(true);
});

test.each([
  "set",
  "set -o",
  "set -v",
  "export -p",
  "cd -P /",
  "trap",
  "ulimit -n 64",
  "type ls",
  "wait %1",
  "[ a -ef b ]",
  "[ -O a ]",
  "command -V ls",
  "command -v rsync",
  "sh -lc true",
])("reported in both: %s", (script) => {
  expect(outcomeIn("/bin/sh", script).isReported).toBe(true);
  expect(outcomeIn("/bin/bash", script).isReported).toBe(true);
});

test("commands that dash reads in its own way keep their written positions", () => {
  const commands = ["[[ $'a' ]]", "echo {a,b}", "((n))", "job"];
  const source = commands.join(" && ");
  const [{ command }] = parseScript(source, "dash").statements;
  expect(command.commands.map(({ pos, end }) => source.slice(pos, end))).toEqual(commands);
});

test("$RANDOM changes with each use, and follows from the scenario's seed", () => {
  const draw = (seed) => outcomeIn("/bin/bash", "echo $RANDOM $RANDOM", { seed }).stdout;
  const [first, second] = draw(1).trim().split(" ");
  expect(first).not.toBe(second);
  expect(draw(1)).toBe(draw(1));
  expect(draw(1)).not.toBe(draw(2));
});

test("command -v finds a program, and one that a bare crontab is taken to have", () => {
  expect(outcomeIn("/bin/sh", "command -v ls").stdout).toMatch(/bin\/ls\n$/);
  expect(outcomeIn("/bin/sh", "command -v rsync && rsync", { assume: true })).toEqual({
    stdout: "/usr/bin/rsync\n",
    complains: false,
    status: 0,
    isReported: true,
  });
});

test.each([
  ["echo $(exit 3) $?; echo $?", "0\n0\n", "3\n0\n"],
  ["x=$(exit 3) y=$?; echo $y $?", "0 3\n", "3 3\n"],
  ["false; echo $(echo $?) $(echo $?) $?", "1 1 1\n", "1 0 0\n"],
  ["f() { echo $?; }; f $(exit 4)", "0\n", "4\n"],
  ["false; echo $() $?", "1\n", "1\n"],
])("only Bash sets the status within a command: %s", (script, dash, bash) => {
  expect(outcomeIn("/bin/sh", script).stdout).toBe(dash);
  expect(outcomeIn("/bin/bash", script).stdout).toBe(bash);
});
