import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, spawnCli } from "../helpers.js";
import { FORWARD, open, PROGRAM, SMALLEST } from "../terminal/open.js";
import { KEYS } from "../terminal/session.mjs";

const ESC = KEYS.escape;

describe("whatever the size", () => {
  const size = SMALLEST;

  test("NO_COLOR gives the same words, and no colour", async () => {
    const tinted = await open("forward.yaml", size, { env: { CI: "true" } });
    const bare = await open("forward.yaml", size, { env: { NO_COLOR: "1" } });
    const coloured = (ui) =>
      ui.rows.some((_, row) => ui.cells(row).some((cell) => !cell.isFgDefault()));
    expect((await bare.settled()).replace(/ +$/gm, "")).toBe(
      (await tinted.settled()).replace(/ +$/gm, ""),
    );
    expect([coloured(tinted), coloured(bare)]).toEqual([true, false]);
  });

  test("no key of a burst is dropped", async () => {
    const ui = await open("forward.yaml -e v7", size);
    await ui.type(`${"w".repeat(100)}${"W".repeat(40)}+`, "speed:");
    expect(ui.rows[0]).toContain("+59m30s");
  });

  test("a crontab on standard input leaves the keyboard working", async () => {
    const command = [
      "sh",
      "-c",
      `echo '* * * * * tick' | ${PROGRAM} - --start 2001-01-20T12:00:30`,
    ];
    const ui = await open("", size, { command });
    await ui.type("w", "12:01:00");
  });
});

test("the wheel sends arrows, and selecting text and the scrollback are left alone", async () => {
  const ui = await open("forward.yaml", SMALLEST);
  await ui.type("?", "next disagreement");
  expect(ui.raw).toContain(`${ESC}[?1007h`);
  expect(ui.terminal.modes.mouseTrackingMode).toBe("none");
  expect(ui.raw).not.toContain(`${ESC}[3J`);
});

test("Ctrl-L paints over what another program has written", async () => {
  const ui = await open("forward.yaml", SMALLEST);
  const clean = await ui.settled();
  ui.terminal.write(`${ESC}[5Hscribble`);
  await ui.until("scribble");
  await ui.type("\u000c", (s) => s.text === clean);
});

test("Esc and the key straight after it are two keys", async () => {
  const ui = await open("forward.yaml", SMALLEST);
  await ui.type(`g${ESC}?`, "next disagreement");
  await ui.type(`${ESC}${ESC}!日本x${KEYS.backspace}語`, "> 日本語_");
});

test("--plain reads out dialogs and tabs", () => {
  const { stdout } = spawnCli("forward.yaml --plain -e vixie", {
    files: { "forward.yaml": FORWARD },
    input: "?\nescape\n!\nid -un\nescape\ng\n3:31\n1ttttt\n",
    env: { FORCE_COLOR: "1" },
  });
  expect(stdout).toMatch(/Keys\.[\s\S]*next disagreement[\s\S]*root\$ id -un\.\nvixie\n {2}root\n/);
  expect(stdout).toMatch(/^vixie, mail:$/m);
  expect(stdout).not.toMatch(/\^\[|[│─╭]/);
});

test("--plain speaks in lines, with no boxes and no escapes", () => {
  const { stdout, status } = spawnCli("forward.yaml --plain", {
    files: { "forward.yaml": FORWARD },
    input: "d\ng\n3:10\nq\n",
  });
  expect(stdout).toMatch(/They disagree on 0,30[\s\S]*openbsd 1997: skipped[\s\S]*03:10:00/);
  expect([...stdout].filter((character) => `${ESC}│─┌`.includes(character))).toEqual([]);
  expect(status).toBe(0);
});

test("without a terminal, it compares", () => {
  const files = { "forward.yaml": FORWARD };
  const { stdout } = spawnCli("forward.yaml", { files });
  expect(stdout).toContain("Disagreements");
  expect(stdout).toBe(cli("compare forward.yaml", { files }).stdout);
});

test.each(["run", "trace"])("%s shows its progress while it writes to a file", async (name) => {
  const long = "forward.yaml -e vixie --for 36500d";
  const command = ["sh", "-c", `exec ${PROGRAM} ${name} ${long} > out`];
  const ui = await open("", SMALLEST, { command, first: /^working: \d+%/ });
  expect(readFileSync(join(ui.cwd, "out"), "utf8")).toMatch(/^# cronology [^\r]*$/);
});
