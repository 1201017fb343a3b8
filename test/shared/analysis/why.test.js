import fc from "fast-check";
import { expect, test } from "vitest";
import { simulate } from "../../../src/index.ts";
import { answerJson } from "../../../src/shared/analysis/json.ts";
import { why } from "../../../src/shared/analysis/why.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { scenarios } from "../../arbitraries.js";
import { engine, NAMES, scenario } from "../../helpers.js";

const minuteOf = (time) => Date.parse(`${time.length > 5 ? "" : "2001-01-20T"}${time}Z`) / 60_000;

function ask(name, table, time, { line = 1, user = "root", ...rest } = {}) {
  const plan = planScenario(scenario({ duration: "4h", crontabs: { [user]: table }, ...rest }));
  return finish(why(plan, [engine(name)], { table: user, line, minute: minuteOf(time) }))
    .answers[0];
}

const at = (after, action) => ({ events: [{ after, ...action }] });
const SPRING = { zone: "Europe/Berlin", start: "2025-03-30T01:30:30" };
const AUTUMN = { zone: "Europe/Berlin", start: "2025-10-26T01:30:30" };
const TEN_PAST = "10 12 * * * job\n";
const change = (how, text) => at("2m", { [how]: { user: "root", text } });

test.each([
  ["on-time", "vixie", TEN_PAST, "12:10", {}, "all five fields matched"],
  ["field", "v7", TEN_PAST, "12:11", {}, "the minute is 11, and the line allows 10"],
  [
    "field",
    "sysv",
    "10 12 * * 1-5 job\n",
    "12:10",
    {},
    "the day of the week is 6, and the line allows 1-5",
  ],
  [
    "day-rule",
    "v7",
    "10 12 20 * 1 job\n",
    "12:10",
    {},
    "both day fields must: the day of the week is 6",
  ],
  [
    "day-rule",
    "vixie",
    "10 12 20 * 1 job\n",
    "12:10",
    {},
    "only one of the two day fields matches",
  ],
  [
    "day-rule",
    "cronie",
    "10 12 */2 * 6 job\n",
    "12:10",
    {},
    "both day fields must: the day of the month is 20",
  ],
  ["line-dropped", "sysv", "*/5 * * * * job\n", "12:10", {}, "the line is dropped: bad minute"],
  [
    "table-dropped",
    "debian",
    `${TEN_PAST}61 * * * * x\n`,
    "12:10",
    {},
    "discarded for line 2: bad minute",
  ],
  [
    "table-dropped",
    "vixie",
    `${TEN_PAST}*/0 * * * * x\n`,
    "12:10",
    {},
    "the parser hangs on line 2",
  ],
  ["unread", "v7", TEN_PAST, "12:10", { user: "alice" }, "one table"],
  ["reboot-only", "vixie", "@reboot job\n", "12:10", {}, "when the daemon starts"],
  ["start-up", "vixie", "0 12 * * * job\n", "12:00", {}, "started during that minute"],
  ["start-up", "v7", "0 12 * * * job\n", "12:00", {}, "the minute that has already begun"],
  ["not-reloaded", "sysv", "", "12:10", change("install", TEN_PAST), "on the disk for 7m30s"],
  [
    "not-reloaded",
    "vixie",
    "0 0 * * * old\n",
    "12:10",
    change("edit", TEN_PAST),
    "had not read the table again",
  ],
  ["stale", "sysv", TEN_PAST, "12:10", change("install", null), "still had the old line"],
  ["absent", "vixie", TEN_PAST, "12:10", change("install", null), "not in the table at that time"],
  [
    "gap",
    "openbsd",
    "30 2 * * * job\n",
    "2025-03-30T02:30",
    SPRING,
    "from 02:00 to 03:00; 02:30 never existed",
  ],
  ["behind", "debian", "30 2 * * * job\n", "2025-03-30T02:30", SPRING, "timeDiff is 61"],
  [
    "repeated",
    "vixie",
    "30 2 * * * job\n",
    "2025-10-26T02:30",
    AUTUMN,
    "from 03:00 to 02:00; 02:30 came twice",
  ],
  ["behind", "v7", TEN_PAST, "12:10", at("2m", { clock: "+1h" }), "53m behind the clock"],
  ["behind", "vixie", TEN_PAST, "12:10", at("9m", { stall: "4m" }), "the daemon was stalled"],
  ["behind", "sysv", TEN_PAST, "12:10", at("2m", { suspend: "1h" }), "the machine was suspended"],
  ["resynced", "freebsd", TEN_PAST, "12:10", at("2m", { clock: "+1h" }), "13:03"],
  ["resynced", "openbsd", TEN_PAST, "12:10", at("2m", { clock: "+4h" }), "timeDiff is 241"],
  [
    "skipped",
    "openbsd",
    "10 * * * * job\n",
    "12:10",
    at("2m", { clock: "+20m" }),
    "a wildcard job",
  ],
  [
    "merged",
    "vixie",
    "10,20 12 * * * job\n",
    "12:20",
    at("2m", { clock: "+1h" }),
    "in the queue for 12:10 when 12:20",
  ],
  [
    "merged",
    "sysv",
    "10,20,30 12 * * * job\n",
    "12:20",
    at("2m", { clock: "+1h" }),
    "one run serves 3 missed minutes",
  ],
  ["down", "vixie", TEN_PAST, "12:10", at("8m", { reboot: "5m" }), "not running when 12:10 began"],
  ["fork-failed", "vixie", TEN_PAST, "12:10", at("8m", { nofork: "5m" }), "fork"],
  [
    "fork-failed",
    "sysv",
    TEN_PAST,
    "12:10",
    at("8m", { nofork: "5m" }),
    "the run for 12:10 is lost",
  ],
  [
    "failed",
    "vixie",
    "10 12 * * * cd /app && job\n",
    "12:10",
    {},
    "status 2, and said: /bin/sh: cd: can't cd to /app",
  ],
  [
    "delayed",
    "cronie",
    `RANDOM_DELAY=50\n${TEN_PAST}`,
    "12:10",
    { line: 2 },
    "RANDOM_DELAY puts each run off",
  ],
  [
    "busy",
    "heap",
    `${"9 12 * * * sleep 600\n".repeat(20)}${TEN_PAST}`,
    "12:10",
    { line: 21 },
    "workers",
  ],
  [
    "field",
    "cronie",
    `CRON_TZ=Asia/Tokyo\n${TEN_PAST}`,
    "12:10",
    { line: 2 },
    "in Asia/Tokyo it is 21:10",
  ],
  [
    "unfinished",
    "vixie",
    TEN_PAST,
    "12:10",
    at("2m", { stall: "9h" }),
    "it would start at 21:02:30",
  ],
  [
    "restarted",
    "v7",
    TEN_PAST,
    "12:10",
    at("9m40s", { restart: "0s" }),
    "started again, and did not know what had already run",
  ],
])("%s: %s on %j at %s", (kind, name, table, time, rest, words) => {
  const { cause } = ask(name, table, time, rest);
  expect(cause).toMatchObject({ kind, sentence: expect.stringContaining(words) });
  expect(cause.statement.code).not.toBe("");
});

test.each([
  ["openbsd", "held-back", "fixed"],
  ["vixie", "asleep", "9m ahead of the clock"],
  ["sysv", "asleep", "nothing on the list is due before"],
])("a minute that came twice has an answer for each pass: %s", (name, kind, words) => {
  const { passes } = ask(name, TEN_PAST, "12:10", at("12m", { clock: "-8m" }));
  expect(passes).toMatchObject([
    { run: { elapsed: expect.any(Number) }, cause: { kind: "on-time" } },
    { run: undefined, cause: { kind, sentence: expect.stringContaining(words) } },
  ]);
});

test("why agrees with run, and always has a cause", () => {
  const question = fc.tuple(
    scenarios,
    fc.constantFrom(...NAMES),
    fc.integer({ min: 1, max: 45 }),
    fc.nat(),
  );
  fc.assert(
    fc.property(question, ([given, one, offset, pick]) => {
      const [text] = given.crontabs.root.split("\n");
      // A changed table may hold another line with this command, which the events could not tell from it.
      const unique = {
        ...given,
        crontabs: { ...given.crontabs, root: given.crontabs.root.replace("N=0", "ASKED=1") },
      };
      const plan = planScenario(unique);
      const runs = [...simulate(unique, one, { events: ["job"] })].filter(({ command }) =>
        command.startsWith("ASKED"),
      );
      const due = runs[pick % (2 * runs.length)]?.due.at(-1);
      const minute = due ? minuteOf(due) : plan.zone.localtime(plan.start).tm_minutes + offset;
      let answer;
      try {
        const asked = { table: "root", line: 1, minute, text: text.replace("N=0", "ASKED=1") };
        [answer] = finish(why(plan, [engine(one)], asked)).answers;
      } catch (error) {
        expect([due, error.message]).toEqual([
          undefined,
          expect.stringContaining("the clock never comes to"),
        ]);
        return;
      }
      const served = runs.filter((run) => run.due.some((each) => minuteOf(each) === minute));
      expect(answer.runs.map(({ elapsed }) => elapsed)).toEqual(
        served.map(({ elapsed }) => elapsed),
      );
      expect(answer.cause.sentence).not.toMatch(/^$|unknown|undefined|NaN|went past/);
    }),
  );
});

test("an engine that is stopped before the others answers as it does alone", () => {
  // Solaris's queue has 100 places, so it loses the last lines, and their minute stays open.
  const root = Array.from({ length: 110 }, (_, index) => `2,3 * * * * job${index}\n`).join("");
  const plan = planScenario(scenario({ duration: "90m", crontabs: { root } }));
  const question = { table: "root", line: 105, minute: minuteOf("12:02") };
  const answersOf = (...names) =>
    finish(why(plan, names.map(engine), question)).answers.map(answerJson);
  const together = answersOf("solaris", "debian");
  expect(together.map(({ verdicts }) => verdicts)).toEqual([["lost"], ["ran"]]);
  expect(together).toEqual([...answersOf("solaris"), ...answersOf("debian")]);
});
