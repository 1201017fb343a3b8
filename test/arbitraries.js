import fc from "fast-check";

/** Options for a slow property, which runs only a share of the usual number of cases. */
export function shareOfRuns(share) {
  return { numRuns: Math.ceil(share * fc.readConfigureGlobal().numRuns) };
}

const between = (min, max) => fc.integer({ min, max });

/** A field that every engine but V7 reads, and V7 too unless it mixes lists and ranges. */
export function posixField(low, high) {
  const item = fc.oneof(
    between(low, high).map(String),
    fc
      .tuple(between(low, high), between(low, high))
      .map((ends) => ends.sort((a, b) => a - b).join("-")),
  );
  return fc.oneof(
    fc.constant("*"),
    fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.join()),
  );
}

const schedule = fc.tuple(
  fc.oneof(posixField(0, 59), fc.constantFrom("*/7", "0,20,40")),
  fc.constantFrom("*", "*", "1", "2", "1-3"),
  fc.constantFrom("* * *", "* * *", "* * 0", "30 * 1"),
);
const command = fc.constantFrom(
  "job",
  "job",
  "echo hi",
  "sleep 90",
  "cat%in",
  "false",
  "sleep 5 & echo a | cat",
);

/** Jobs that set the clock, hold locks and test files. Each sets the clock only once. */
const meddlingCommand = fc.oneof(
  fc
    .constantFrom("-s '-7 min'", "-u --set='+12 min'", "-us '-4 hours'", "-s '+200 min'")
    .map((words) => `[ -f /tmp/set ] || { touch /tmp/set; date ${words}; }`),
  fc.constantFrom(
    "flock -n /tmp/lock sleep 400",
    "flock -n /tmp/lock job",
    "touch /tmp/flag",
    "rm -f /tmp/flag",
    "[ -f /tmp/flag ] && job",
  ),
);

const tableOf = (times, commands = command) =>
  fc
    .array(fc.tuple(times, commands), { minLength: 1, maxLength: 3 })
    .map((lines) =>
      lines.map(([fields, text], index) => `${fields.join(" ")} N=${index}; ${text}\n`).join(""),
    );

export const table = tableOf(schedule);

/** Lines that some engines drop or misread, or that do not go by the clock. */
const oddSchedule = fc
  .constantFrom("61 * * * *", "0 24 * * *", "5/10 * * * *", "30 2 * * 7", "@reboot", "@hourly")
  .map((fields) => [fields]);

const length = fc.constantFrom("10s", "50s", "3m", "7m", "12m", "40m");

/** Limits that these small tables can reach. The longest wait outlasts the settle window. */
const QUEUEDEFS = "/etc/cron.d/queuedefs";
const queuedefs = fc.constantFrom("c.1j\n", "c.1j25w\n", "c.2j300w\n", "c.1j2n14400w\n", "c.0j\n");

function actionsWith(text, ...others) {
  const change = fc.record({ user: fc.constantFrom("root", "alice"), text: fc.option(text) });
  return fc.oneof(
    fc.record({
      clock: fc
        .tuple(fc.constantFrom("+", "-"), fc.oneof(length, fc.constant("4h")))
        .map((parts) => parts.join("")),
    }),
    ...["stall", "reboot", "restart", "suspend", "nofork"].map((name) =>
      fc.record({ [name]: length }),
    ),
    fc.record({ install: change }),
    fc.record({ edit: change }),
    fc.record({ write: fc.record({ path: fc.constant(QUEUEDEFS), text: queuedefs }) }),
    fc.record({ signal: fc.constantFrom("HUP", "HUP", "TERM", "STOP", "CONT") }),
    ...others,
  );
}

/** Two hours from just after one o'clock: on a plain night, or one when Berlin's clocks change. */
function scenariosWith(text, ...otherActions) {
  return fc.record({
    zone: fc.constant("Europe/Berlin"),
    start: fc
      .tuple(
        fc.constantFrom("2025-01-30", "2025-03-30", "2025-10-26"),
        between(10, 59),
        between(0, 59),
      )
      .map(([day, minute, second]) => `${day}T01:${minute}:${String(second).padStart(2, "0")}`),
    duration: fc.constant("2h"),
    crontabs: fc.record({ root: text, alice: text }, { requiredKeys: ["root"] }),
    files: fc.record({ [QUEUEDEFS]: queuedefs }, { requiredKeys: [] }),
    events: fc.array(
      fc
        .tuple(between(0, 5400), actionsWith(text, ...otherActions))
        .map(([after, what]) => ({ after: `${after}s`, ...what })),
      { maxLength: 3 },
    ),
  });
}

export const scenarios = scenariosWith(table);

export const scenariosWithBadLines = scenariosWith(
  tableOf(
    fc.oneof({ arbitrary: schedule, weight: 4 }, { arbitrary: oddSchedule, weight: 1 }),
    fc.oneof({ arbitrary: command, weight: 2 }, { arbitrary: meddlingCommand, weight: 1 }),
  ),
  fc.record({ zone: fc.constantFrom("Europe/Moscow", "UTC", "Asia/Kolkata") }),
);
