import { test } from "vitest";
import { cli } from "../../helpers.js";
import { expectRefusal } from "./refusal.js";

const HEAD = "start: 2001-01-20T12:00\nduration: 1h\n";
const files = {
  table: "30 2 * * * backup\n",
  system: "30 2 * * * root backup\n",
  empty: "",
  "empty.yaml": "",
  "mine.txt": "",
  "mine.MJS": "export default {};\n",
  utf16: Buffer.from("\uFEFF30 2 * * * backup\n", "utf16le"),
  "folder/file": "",
};

test.each([
  ["run nothing.yaml", 'no file or lesson "nothing.yaml"'],
  ["comprae table", "did you mean compare?"],
  ["startr", "did you mean starter?"],
  ["qiuz -s 7", "did you mean quiz?"],
  ["frobnicate table", "choose from run, compare"],
  ["zombie", "did you mean zombies?"],
  ["run", "usage: cronology run <input>"],
  ["run table extra", "usage: cronology run <input>"],
  ["run table --zone", "usage: cronology run <input>"],
  ["run table -x", 'unknown option "-x": choose from --engine'],
  ["run table --no-engine", "give --engine a value"],
  ["run table --format cvs", "did you mean csv?"],
  ["run table --zome UTC", "did you mean --zone?"],
  ["run table --format xml", "jsonl"],
  ["run table --events jobz", "did you mean job?"],
  ["run table -e vixen", "did you mean vixie?"],
  ["run table --zone Europe/Berlim", "did you mean Europe/Berlin?"],
  ["run table --zone Europe/Berlin --start 2025-03-30T02:30", "never existed in Europe/Berlin"],
  [
    "run table --zone Europe/Berlin --start 2025-10-26T02:30",
    "2025-10-26T02:30:00+02:00 or 2025-10-26T02:30:00+01:00",
  ],
  ["run table --start 2025-02-30", "not on the calendar"],
  ["run table --start 03/04/2025", "the day or the month may come first"],
  ["run table --zone UTC --start next-dst", "do not change"],
  ["run table --for 90", "give it a unit"],
  ["run table --for 101y", "limit of 100 years"],
  ["run system", "give --system"],
  ["run table --system", "leave --system out"],
  ["run system --system -e sysv", "sysv 1979 cannot read this kind of table"],
  ["run empty", "is empty: give it a crontab line"],
  ["run empty.yaml", "is empty: give it a start and a duration"],
  ["run tour -e ./mine.txt", "ends in .txt: give an engine's file"],
  ["run tour -e ./mine.MJS", "its default export is wrong"],
  ["run utf16", "not UTF-8 text"],
  ["run folder", "cannot read folder"],
  ["why table --line 2 --at 02:30", "the jobs are on lines 1"],
  ["why table --line x --at 02:30", "--line"],
  ["source vixie cron_slep", "did you mean cron_sleep?"],
  ["learn zombie", "did you mean zombies?"],
  ["quiz -s 1 -e vixie", "engines"],
])("cronology %s", (args, message) => expectRefusal(cli(args, { files }), message));

test.each([
  [`${HEAD}crontab: {}\n`, 's.yaml:3:1: crontab: unknown key "crontab": did you mean crontabs?'],
  ["start: 2001-01-20\n", "duration: this key is required"],
  [`${HEAD}crontabs:\n  root: * * * * * a\n`, "needs quotes"],
  [`${HEAD}events:\n  - {after: 5m, stall: soon}\n`, "s.yaml:4:17: events[0].stall"],
  [`${HEAD}events:\n  - {after: 5m}\n`, "s.yaml:4:5"],
  [`${HEAD}events:\n  - {after: 5m, run: {user: carol, command: a}}\n`, "carol"],
  [`${HEAD}duration: 2h\n`, "s.yaml:3:1"],
  [`${HEAD}version: 2\nfuture: 1\n`, "needs a later release"],
  [`\`\`\`yaml\n${HEAD}\`\`\`\n`, "Remove the Markdown fence"],
  [HEAD.replace(" ", "\u00a0"), "non-breaking space"],
  [`${HEAD}// a note\nseed: 1\n`.replaceAll("\n", "\r"), "A comment begins with #"],
  ["- a list\n", "expected keys such as start"],
])("the scenario %j", (text, message) =>
  expectRefusal(cli("run s.yaml", { files: { "s.yaml": text } }), message),
);
