import { describe, expect, test } from "vitest";
import { plain } from "../../../src/shared/text/styled-line.ts";
import { drawScreen } from "../../../src/shared/ui/picture/draw.tsx";
import { decodeFragment, encodeFragment } from "../../../src/shared/web/link/fragment.ts";
import { answerPaste } from "../../../src/shared/web/worker/paste-answers.ts";
import { cli } from "../../helpers.js";
import { HOST, open } from "./link-host.js";

const BACKUP = "30 2 * * * backup\n";
const FORM = { zone: "Europe/Berlin", start: "next-dst", for: "1d" };
const ENGINES = ["vixie", "debian"];
const YEARS_LATER = { ...HOST, now: () => 2_000_000_000, zoneName: () => "Asia/Tokyo" };

function pasted(text, options = {}, moment = undefined) {
  const input = { name: "crontab", kind: "crontab", text, options: { ...FORM, ...options } };
  return { input, engines: ENGINES, moment };
}

/** What the page is told. An answer is under its name, with its lines as `text`. */
function ask(paste, host = HOST) {
  const told = { verdicts: [], notices: [] };
  answerPaste({ kind: "paste", paste, width: 80 }, host, (report) => {
    if (report.kind === "verdict") told.verdicts.push(plain(report.verdict));
    if (report.kind === "notice") told.notices.push(report.text);
    if (report.kind === "problem") told.problem = report.text;
    if (report.kind !== "answer") return;
    const rows = report.parts.flatMap(({ lines }) => lines.map((each) => plain(each).trimEnd()));
    told[report.name] = { ...report, text: rows.join("\n").trim() };
  });
  return told;
}

/** What a command prints, without the commands that it offers. */
function printed(words, text) {
  const args = `${words} --zone Europe/Berlin -e ${ENGINES}`;
  const rows = cli(args, { files: { crontab: text } }).stdout.split("\n");
  const kept = rows.filter((row) => !/^(#| +) ?cronology /.test(row));
  return kept.join("\n").trim();
}

describe("Check", () => {
  test("is the command's answer from now, wherever Compare starts", () => {
    const { verdicts, check } = ask(pasted(BACKUP));
    const command = printed("check crontab --start 2024-03-01T13:00", BACKUP);
    expect(`${verdicts[0]}\n\n${check.text}`).toBe(`This ${command}`);
    expect(check.text).toContain("Next: Sat 2024-03-02 02:30");
  });

  test("speaks for the usual engines until the reader ticks others", () => {
    const { verdicts, check } = ask({ ...pasted(BACKUP), engines: undefined });
    expect(verdicts[0]).toMatch(/has 2 warnings under vixie 1994, .* and cronie/);
    expect(check.text).toContain("[clock-change-loses]");
  });

  test("takes the last line as ended", () => {
    expect(ask(pasted(BACKUP.trimEnd()))).toEqual(ask(pasted(BACKUP)));
  });
});

describe("Compare", () => {
  test("starts now in a zone whose clocks do not change", () => {
    const { verdicts, notices } = ask(pasted(BACKUP, { zone: "Asia/Kolkata" }));
    expect(verdicts[1]).toContain("from Fri 2024-03-01 17:30, Asia/Kolkata");
    expect(notices.join()).toContain("do not change");
  });

  test("takes a table with a user column for a system table, unless the reader says not", () => {
    const table = "0 * * * * root date\n";
    expect(ask(pasted(table)).compare.text).toContain("/etc/crontab:1");
    expect(ask(pasted(table, { system: false })).compare.text).toContain("root:1");
  });
});

describe("Why", () => {
  const lost = { line: 1, at: "2021-03-28T02:30" };

  test.each([
    ["a sound table", BACKUP],
    ["a table with a byte-order mark", `\uFEFF${BACKUP}`],
  ])("is the command's answer for any date, for %s", (_what, text) => {
    const command = printed(`why crontab --line 1 --at ${lost.at}`, text);
    expect(command).toContain("lost: local time went forward");
    expect(ask(pasted(text, {}, lost)).why.text).toBe(command);
  });

  test.each([
    ["30 2 * * * backup", "Fri 2024-03-01 02:30"],
    ["0 4 1 7 * yearly", "Sat 2023-07-01 04:00"],
    ["@reboot start", "Fri 2024-03-01 13:00"],
    ["nonsense", "Fri 2024-03-01 13:00"],
  ])("with no time, asks about %s at %s", (text, time) => {
    expect(ask(pasted(text, {}, { line: 1, at: "" })).why.text).toContain(`for ${time}`);
  });

  test("opens the stepper at each engine's deciding statement", () => {
    const parts = ask(pasted(BACKUP, {}, lost)).why.parts.filter(({ steps }) => steps);
    expect(parts.flatMap(({ steps }) => steps.map(({ label }) => label))).toEqual([
      "vixie 1994",
      "debian",
    ]);
    for (const { lines, steps } of parts) {
      const [, file, number] = /(\S+\.ts):(\d+)/.exec(plain(lines.at(-1)));
      const screen = drawScreen(open(steps[0].target, YEARS_LATER), { width: 120, height: 36 });
      expect(String(screen)).toContain(file);
      expect(String(screen)).toContain(`${number}▶`);
    }
  });

  test("offers no stepper for an engine that does not read the table", () => {
    const paste = { ...pasted("30 2 * * * root date", {}, lost), engines: ["v7", "debian"] };
    const { parts, text } = ask(paste).why;
    expect(text).toContain("v7 1979: did not run");
    expect(parts.flatMap(({ steps = [] }) => steps.map(({ label }) => label))).toEqual(["debian"]);
  });

  test("advises the page's menu, and not an option", () => {
    const { why } = ask(pasted("0 2 * * * root date\n", { system: false }, { line: 1, at: "" }));
    expect(why.text.replace(/\s+/g, " ")).toContain('choose "A system table"');
  });
});

test.each([
  ["compare", undefined],
  ["why", { line: 1, at: "02:30" }],
])("the link of %s gives the same answer on another day", async (name, moment) => {
  const sent = ask(pasted(BACKUP, {}, moment))[name];
  const paste = await decodeFragment(await encodeFragment(sent.link));
  expect(ask(paste, YEARS_LATER)[name].text).toBe(sent.text);
});
