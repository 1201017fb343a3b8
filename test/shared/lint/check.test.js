import { describe, expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { describeSchedule } from "../../../src/shared/engine/english.ts";
import { check } from "../../../src/shared/lint/check.ts";
import { reportJson } from "../../../src/shared/lint/report-json.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { cli, engine, NAMES, scenario } from "../../helpers.js";

/** The findings on a scenario, under every engine or under those that a user chose. */
function findingsOf(rest, chosen, known = engines) {
  const plan = planScenario(scenario(rest));
  const options = { named: chosen !== undefined, known };
  return finish(check(plan, chosen ?? engines, options)).findings;
}

const oneLine = (line) => ({ crontabs: { root: `${line}\n` } });
const summary = ({ line, column, severity, effects }) =>
  `${line}:${column} ${severity} ${Object.keys(effects).join()}`;
const found = (rule, rest, chosen) =>
  findingsOf(rest, chosen)
    .filter((finding) => finding.rule === rule)
    .map(summary);

const ALL = NAMES.join();
const OLD = "v7,sysv,heap,solaris";
const MODERN = "vixie,openbsd,freebsd,debian,cronie";
const PL1 = "vixie,openbsd,freebsd";

test.each([
  ["step-is-not-interval", "*/45 * * * * a", `1:1 warning ${MODERN}`],
  ["step-is-not-interval", "*/90 * * * * a", `1:1 warning ${MODERN}`],
  ["step-without-range", "0/5 * * * * a", `1:1 error ${ALL}`],
  ["step-zero", "*/0 * * * * a", `1:1 error ${ALL}`],
  ["step", "0 */2 * * * a", `1:3 warning ${OLD}`],
  ["every-minute", "* 3 * * * a", `1:1 warning ${ALL}`],
  ["reversed-range", "0 22-2 * * * a", `1:3 error v7,${MODERN}`],
  ["sunday-as-7", "0 0 * * 7 a", `1:9 warning ${OLD}`],
  ["sunday-ends-range", "0 0 * * 5-0 a", `1:9 error v7,${MODERN}`],
  [
    "either-day",
    "0 0 13 * 5 a",
    "1:5 warning sysv,vixie,openbsd,heap,freebsd,debian,cronie,solaris",
  ],
  ["both-days", "0 0 13 * 5 a", "1:5 warning v7"],
  ["leading-star", "0 0 */2 * 5 a", `1:5 warning ${MODERN}`],
  ["no-such-date", "0 0 30 2 * a", `1:5 warning ${ALL}`],
  ["out-of-range", "0 24 * * * a", `1:3 error ${ALL}`],
  ["malformed-field", "0 0 * * Monday a", `1:9 error ${ALL}`],
  ["name", "0 0 * * mon a", `1:9 warning ${OLD}`],
  ["percent", "0 0 * * * date +%F", `1:17 error ${ALL}`],
  ["variable-not-expanded", "PATH=$PATH:/opt", `1:6 warning ${MODERN}`],
  ["comment-in-variable", "A=1 # one", `1:5 error v7,sysv,heap,debian,cronie,solaris`],
  ["hash-cuts-value", "A=1#2", `1:4 warning ${PL1}`],
  ["empty-value", "MAILTO=", `1:8 warning v7,sysv,vixie,openbsd,heap,freebsd,debian,solaris`],
  ["variable-ignored", "CRON_TZ=UTC", "1:1 warning vixie,openbsd,freebsd,debian"],
  ["variable-ignored", 'CRON_TZ=""', `1:1 warning ${MODERN}`],
  ["variable-ignored", "RANDOM_DELAY=0", "1:1 warning vixie,openbsd,freebsd,debian"],
  ["variable-ignored", "TZ=UTC", `1:1 warning ${MODERN}`],
  [
    "malformed-field",
    "-5 0 * * * a",
    "1:1 warning v7,sysv,vixie,openbsd,heap,freebsd,debian,solaris",
  ],
  ["variable", "A=1", `1:1 warning ${OLD}`],
  ["continuation", "0 0 * * * a \\", `1:13 error ${ALL}`],
  ["six-fields", "0 0 0 * * * a", `1:11 error ${ALL}`],
  ["quartz", "0 0 ? * * a", `1:5 error ${ALL}`],
  ["quartz", "0 0 L * * a", `1:5 error ${ALL}`],
  ["quartz", "0 0 * * 5#2 a", `1:9 error ${ALL}`],
  [
    "random-range",
    "0~30 0 * * * a",
    "1:1 warning v7,sysv,vixie,openbsd,heap,freebsd,debian,solaris",
  ],
  ["no-command", "0 0 * * *", `1:10 error ${ALL}`],
  ["not-a-job", "hello there", `1:1 error ${ALL}`],
  ["unknown-at-word", "@Daily a", `1:1 error ${ALL}`],
  ["user-column-unexpected", "0 0 * * * root a", `1:11 warning ${ALL}`],
  ["crlf", "0 0 * * * a\r", `1:12 error ${ALL}`],
  ["bom", "\uFEFF0 0 * * * a", `1:1 error ${ALL}`],
  ["non-breaking-space", "0\u00a00 * * * a", `1:2 error ${ALL}`],
  ["curly-quote", "0 0 * * * echo \u201ca\u201d", `1:16 warning ${ALL}`],
  ["at-word-daily", "@weekly a", `1:1 warning ${PL1}`],
  ["at-hourly", "@hourly a", "1:1 warning vixie,freebsd"],
  ["tabs-make-a-variable", "0\t0\t*\t*\t*\tA=b c", `1:1 warning ${PL1}`],
  ["command-cut", `0 0 * * * ${"a".repeat(1100)}`, `1:1 warning ${PL1}`],
  ["backslash-stays", "0 0 * * * date '+\\%F'", `1:1 warning ${PL1},solaris`],
  ["star-then-junk", "0 0 * * */2 a", "1:1 warning v7"],
  ["percent-is-newline", "0 0 * * * date +\\%F", "1:1 warning v7"],
  ["table-discarded", "61 * * * * a\n0 9 * * * b", "1:1 error debian"],
])("%s in %j", (rule, line, expected) => {
  expect(found(rule, oneLine(line))).toEqual([expected]);
});

test.each([
  ["no-final-newline", { crontabs: { root: "0 0 * * * a" } }, `1:12 error v7,${MODERN}`],
  [
    "user-column-missing",
    { files: { "/etc/crontab": "0 0 * * * /bin/a b\n" } },
    `1:11 error ${MODERN}`,
  ],
  [
    "at-word-in-system-table",
    { files: { "/etc/crontab": "@daily root a\n" } },
    `1:1 warning ${PL1}`,
  ],
  ["table-ignored", { files: { "/etc/cron.d/a.sh": "0 0 * * * root a\n" } }, "1:1 warning debian"],
  [
    "run-parts-skips",
    { stock: true, programs: { "/etc/cron.daily/a.sh": "a" } },
    `1:1 warning ${ALL}`,
  ],
])("%s", (rule, rest, expected) => {
  expect(found(rule, rest)).toEqual([expected]);
});

test.each([
  [
    "Europe/Berlin",
    "30 2",
    "2024-03-31 02:30 is lost when the clocks go from 02:00 to 03:00",
    "2024-10-27 02:30",
  ],
  [
    "Australia/Lord_Howe",
    "15,45 1,2",
    "2024-10-06 02:15 is lost when the clocks go from 02:00 to 02:30",
    "2024-04-07 01:45",
  ],
  [
    "America/Santiago",
    "30 0,23",
    "2024-09-08 00:30 is lost when the clocks go from 00:00 to 01:00",
    "2024-04-06 23:30",
  ],
])("the clock changes of %s are lived through", (zone, fields, lost, twice) => {
  const rest = { zone, start: "2024-01-01T00:00", crontabs: { root: `${fields} * * * a\n` } };
  const by = (rule) => findingsOf(rest).find((finding) => finding.rule === rule);
  expect(by("clock-change-loses").message).toContain(lost);
  expect(by("clock-change-doubles").message).toContain(`${twice} happens twice`);
  expect(Object.keys(by("clock-change-loses").effects)).toEqual(
    expect.arrayContaining(["vixie", "openbsd"]),
  );
  expect(Object.keys(by("clock-change-loses").effects)).not.toContain("debian");
});

describe("extensions come from the engines' descriptions", () => {
  const vixie = engine("vixie");
  const cronie = engine("cronie");

  test("a variable is known from an engine that was not chosen", () => {
    const rulesOf = (known) =>
      findingsOf(oneLine("CRON_TZ=UTC"), [vixie], known).map(({ rule }) => rule);
    expect(rulesOf([vixie, cronie])).toEqual(["variable-ignored"]);
    expect(rulesOf([vixie])).toEqual([]);
  });

  test("the message on ~ names the engines that declare it", () => {
    const known = [vixie, cronie, { ...cronie, name: "other" }];
    const findings = findingsOf(oneLine("0~30 0 * * * a"), [vixie], known);
    expect(findings.map(({ message }) => message)).toEqual([
      "only cronie and other read ~ as a random choice",
    ]);
  });

  test("an engine that accepts ~ without declaring it has misread it", () => {
    const table = oneLine("0~30 0 * * * a");
    const undeclared = { ...cronie, extensions: undefined };
    expect(found("random-range", table, [cronie])).toEqual([]);
    expect(found("random-range", table, [undeclared])).toEqual(["1:1 error cronie"]);
  });
});

test("a plain table has no findings", () => {
  const root = "# backups\n\n30 4 * * 1-5 backup >> /tmp/log 2>&1\n0,30 * * * * poll\n";
  expect(findingsOf({ zone: "Europe/Berlin", crontabs: { root } })).toEqual([]);
});

test("a named engine makes its own trouble an error, and the exit status says so", () => {
  const files = { table: "@weekly a\n" };
  expect([
    cli("check table", { files }).status,
    cli("check table -e vixie", { files }).status,
  ]).toEqual([0, 1]);
});

describe("a table with many lines", () => {
  const reportOn = (root, options) => {
    const plan = planScenario(scenario({ crontabs: { root } }));
    return finish(check(plan, engines, { named: false, ...options }));
  };

  test("a brief report has every engine's findings, and the next runs of today's crons", () => {
    const table = "*/5 * * * * poll\n@hourly tidy\n";
    const brief = reportOn(table, { brief: true });
    expect(brief.prospects.map((each) => each.engine)).toEqual(engines.filter((e) => e.current));
    expect(brief.findings).toEqual(reportOn(table).findings);
  });

  test("lines that begin alike are told apart if a parser takes later words for fields", () => {
    const { lines } = reportJson(reportOn("60 0 9 * * mon one\n60 0 9 * * tue two\n"));
    const misread = lines.map(({ readings }) =>
      readings.find((reading) => reading.engines.includes("vixie")),
    );
    expect(misread.map(({ english, next }) => [english, next[0]])).toEqual([
      [expect.stringContaining("only on Monday"), "2001-01-22T09:00:00+00:00"],
      [expect.stringContaining("only on Tuesday"), "2001-01-23T09:00:00+00:00"],
    ]);
  });
});

test.each([
  ["reversed-range", "5-2", "write 5-6,0-2"],
  ["reversed-range", "7-2", "write 0-2"],
  ["step-without-range", "1/2", "write 1-6/2"],
  ["step-without-range", "7/2", "write 0-6/2"],
])("%s mends the days %s with a range that runs forwards", (rule, days, mend) => {
  const findings = findingsOf(oneLine(`0 0 * * ${days} a`));
  expect(findings.find((finding) => finding.rule === rule).mend).toBe(mend);
});

test.each([
  [1, "At 02:30, 1 minute late"],
  [2, "At 02:30, 2 minutes late"],
])("a delay of %i is put into words", (delay, words) => {
  const time = { minute: 30, hour: 2 };
  const accepts = (field, value) => !(field in time) || time[field] === value;
  expect(describeSchedule({ accepts, delay })).toBe(words);
});
