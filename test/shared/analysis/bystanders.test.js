import fc from "fast-check";
import { expect, test } from "vitest";
import { engines, why } from "../../../src/index.ts";
import { withoutBystanders } from "../../../src/shared/analysis/bystanders.ts";
import { completeEngine } from "../../../src/shared/engine/own-engine.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { engine, scenario } from "../../helpers.js";

const CROWD = Array.from({ length: 210 }, (_, index) => `${index % 4} * * * * job${index}`);
const tableOf = (...lines) => `${lines.join("\n")}\n`;

/** The job lines that are left of a table, for a question about line 1. */
function keptOf(lines, { name = "vixie", ...rest } = {}) {
  const plan = planScenario(scenario({ crontabs: { root: tableOf(...lines) }, ...rest }));
  const [{ text }] = withoutBystanders(plan, engine(name), 1).crontabs;
  return text.split("\n").filter((line) => line !== "#" && line !== "");
}

test.each([
  "* * * * * /opt/report --daily a=b",
  "* * * * * report >/dev/null 2>&1",
  "* * * * * report > /dev/null",
])("%s is left out", (line) => {
  expect(keptOf(["1 * * * * asked", line, ...CROWD])).toEqual(["1 * * * * asked"]);
});

test.each([
  "1 * * * * asked",
  "* * * * * sleep 100",
  "* * * * * /bin/rm /tmp/lock",
  "* * * * * A=1 kill 100",
  "* * * * * report > /tmp/flag",
  "* * * * * report >/dev/null2",
  "* * * * * report; exit",
  "* * * * * $COMMAND",
  "* * * * * supplied",
  "61 1 * * * * job",
])("%s stays", (line) => {
  const programs = { "/usr/local/bin/supplied": "sleep 5" };
  const lines = ["1 * * * * asked", line];
  expect(keptOf([...lines, ...CROWD], { programs })).toEqual(lines);
});

test.each([
  ["the table is small", CROWD.slice(20), {}],
  ["the daemon limits its load", CROWD, { name: "solaris" }],
  ["the scenario has an event", CROWD, { events: [{ after: "1m", stall: "1m" }] }],
  ["the clocks change", CROWD, { zone: "Europe/Berlin", start: "2025-03-30T01:58:30" }],
  ["a job reads the log", [...CROWD, "2 * * * * grep job /var/cron/log"], {}],
  ["a job makes a program", [...CROWD, "2 * * * * chmod +x job1"], {}],
  ["the table has a shell of its own", ["SHELL=/opt/shell", ...CROWD], {}],
  ["the engine discards the table", [...CROWD, "61 * * * * job"], { name: "debian" }],
])("nothing is left out if %s", (_, lines, rest) => {
  expect(keptOf(lines, rest)).toEqual(lines);
});

test.each([
  ["a base", { base: "vixie" }],
  ["a copied description", engine("vixie")],
])("a user's engine with %s runs every line", (_, described) => {
  const given = { ...described, name: "mine", daemon: engine("vixie").daemon };
  const plan = planScenario(scenario({ crontabs: { root: tableOf(...CROWD) } }));
  expect(withoutBystanders(plan, completeEngine(engines, given), 1)).toBe(plan);
});

test("every engine answers as it does with the whole table", () => {
  const line = fc.tuple(
    fc.constantFrom("* * * * *", "3 12 * * *", "*/2 * * * *", "61 * * * *", "@reboot", "1 2"),
    fc.constantFrom(
      "job",
      "sleep 100",
      "mkdir /tmp/once && job",
      "rmdir /tmp/once",
      "flock -n /tmp/lock sleep 150",
      "test -f /tmp/flag && job",
      "job > /tmp/flag",
    ),
  );
  const question = { line: 1, at: "12:03" };
  // With fewer processes before it, the holder of a lock has another pid.
  const answersTo = (given) =>
    JSON.stringify(why(scenario(given), { ...question, engines })).replaceAll(/pid \d+/g, "pid");
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (parts) => {
      const root = tableOf(...parts.map((each) => each.join(" ")), ...CROWD);
      const files = { "/etc/motd": "A file that speaks of crontab keeps the table whole.\n" };
      expect(answersTo({ crontabs: { root } })).toEqual(answersTo({ crontabs: { root }, files }));
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) },
  );
});
