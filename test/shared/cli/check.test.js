/** What `check` prints, and its status. The inputs are in test/cases. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli, folder } from "../../helpers.js";

const CASES = fileURLToPath(new URL("../../cases", import.meta.url));
const MAIN = fileURLToPath(new URL("../../../dist/main.js", import.meta.url));

const ask = (args, cwd = CASES) =>
  cli(`check --start 2025-01-01 ${args}`, { cwd, env: { TZ: "Europe/Berlin" } });
const json = (args) => JSON.parse(ask(`--format json ${args}`).stdout);
const verdicts = (stdout) => stdout.match(/^\S+ (is|has) .*(?= under)/gm);

test("a healthy table is fine, in a few lines", () => {
  const { status, stdout } = ask("healthy.crontab");
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(0, -2)).toEqual([
    "healthy.crontab is fine under debian and cronie.",
    "",
    "2   */10 * * * * /opt/jobs/poll",
    "    Every 10 minutes. Next: Wed 2025-01-01 00:10",
    "",
    "Environment: shell /bin/sh, directory /root, output mailed to ops",
    "    debian: PATH=/usr/bin:/bin",
    "    cronie: PATH=/usr/bin:/bin:/usr/sbin:/sbin",
    "",
    "Not shown: 2 notes on historical crons (-e all shows them).",
  ]);
});

test("historical engines stay in the JSON, and have their years in text", () => {
  expect(json("healthy.crontab").findings[0].engines).toContain("v7");
  expect(ask("healthy.crontab -e v7,debian").stdout).toContain("rejected by v7 1979");
});

test("each trap has its finding", () => {
  const findings = json("traps.crontab -e debian").findings;
  expect(findings.map(({ line, rule }) => `${line} ${rule}`)).toEqual([
    ...[1, 2, 3, 4, 5].map((line) => `${line} bash-idiom`),
    "6 variable-unset",
    "7 redirection-order",
    "8 misspelt-null",
    "10 duplicate",
    "11 outlasts-interval",
  ]);
});

test("the caret stays under the fault in a line that is too long to show", () => {
  const cwd = folder({ table: `0 3 * * * a ${"x".repeat(200)} $LOST ${"y".repeat(200)}\n` });
  const lines = ask("table", cwd).stdout.split("\n");
  const caretLine = lines.findIndex((line) => line.trim() === "^");
  expect(lines[caretLine - 1].indexOf("$LOST")).toBe(lines[caretLine].indexOf("^"));
});

test("the environment follows the table's variables", () => {
  const cwd = folder({ table: '0 3 * * * a\nMAILTO=""\nHOME=/tmp\n0 4 * * * b\n' });
  const { stdout } = ask("table -e debian", cwd);
  expect(stdout).toContain("of line 1: shell /bin/sh, directory /root, output mailed to root");
  expect(stdout).toContain("of line 4: shell /bin/sh, directory /tmp, output not mailed");
});

test.each([
  "backup.crontab bad-hour.crontab",
  "backup.crontab -- bad-hour.crontab",
  "-- backup.crontab bad-hour.crontab",
  "backup.crontab absent bad-hour.crontab",
])("check %s checks both", (files) => {
  const { status, stdout } = ask(files);
  expect(status).toBe(1);
  expect(verdicts(stdout)).toEqual(["backup.crontab is fine", "bad-hour.crontab has 1 error"]);
});

test("a file that cannot be read is reported, and the rest are checked", () => {
  const { status, stderr } = ask("absent backup.crontab");
  expect([status, stderr]).toEqual([2, expect.stringContaining('"absent"')]);
  expect(json("absent backup.crontab")).toEqual([
    { file: "absent", error: expect.stringContaining("no file") },
    { file: "backup.crontab", ...json("backup.crontab") },
  ]);
});

test("the status is 1 even if the reader leaves early", async () => {
  const cwd = folder({ table: `61 * * * * ${"a".repeat(60)}\n`.repeat(1500) });
  const child = spawn(process.execPath, [MAIN, "check", "table", "-e", "debian"], { cwd });
  child.stdout.destroy();
  const [status] = await once(child, "exit");
  expect(status).toBe(1);
});

test("a table that is put straight into the spool is judged like any other", () => {
  const text = "*/5 * * * * poll\n30 2 * * * backup\n";
  const times = { zone: "Europe/Berlin", start: "2025-03-01T00:00", duration: "1d" };
  function reportOn(tables) {
    const files = { "host.json": { ...times, ...tables } };
    return cli("check host.json -e debian", { files }).stdout;
  }
  const inSpool = reportOn({ files: { "/var/spool/cron/crontabs/root": { text, mode: "600" } } });
  expect(inSpool).toContain("output mailed to root");
  expect(inSpool).toBe(reportOn({ crontabs: { root: text } }));
});
