// Any bytes give a result or an InputError. A hang would run into the test's time limit.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { engines, InputError, simulate } from "../../src/index.ts";
import { compare } from "../../src/shared/analysis/compare.ts";
import { check } from "../../src/shared/lint/check.ts";
import { finish } from "../../src/shared/progress.ts";
import { crontabScenario } from "../../src/shared/scenario/crontab.ts";
import { formatScenario, parseScenarioFile } from "../../src/shared/scenario/file.ts";
import { parseInstant } from "../../src/shared/scenario/parse-date.ts";
import { parseDuration } from "../../src/shared/scenario/parse-duration.ts";
import { parseZone } from "../../src/shared/scenario/parse-zone.ts";
import { planScenario } from "../../src/shared/scenario/plan.ts";
import { scenarios } from "../arbitraries.js";
import { scenario, typed } from "../helpers.js";

const soup = (words, maxLength) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...words), weight: 12 },
        { arbitrary: fc.string({ unit: "binary", maxLength: 2 }), weight: 1 },
      ),
      { maxLength, size: "max" },
    )
    .map((parts) => parts.join(""));

/** Good text, with a few pieces cut out, put in or replaced. */
const damaged = (good, words) =>
  fc
    .tuple(good, fc.array(fc.tuple(fc.nat(), fc.nat(4), soup(words, 2)), { maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce(
        (so, [at, cut, put]) =>
          so.slice(0, at % (so.length + 1)) + put + so.slice((at % (so.length + 1)) + cut),
        text,
      ),
    );

function survives(arbitrary, work, times = 1) {
  let results = 0;
  const holds = (...given) => {
    try {
      work(...given);
      results++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/\[object|NaN/);
    }
  };
  fc.assert(fc.property(arbitrary, holds), { numRuns: times * fc.readConfigureGlobal().numRuns });
  expect(results).toBeGreaterThan(0);
}

const CRON = [
  ..."*,-/~@#%\\=\"' \t\n\r0157",
  "* ",
  "* * * * * ",
  "59",
  "99999999999",
  "mon",
  "jan",
  "@daily",
  "@reboot ",
  "root ",
  "A=",
  "CRON_TZ=",
  "RANDOM_DELAY=",
  "MAILTO=",
  "SHELL=",
  "HOME=",
  "x",
];
const tables = fc.oneof(
  soup(CRON, 30),
  damaged(fc.constant("A=b\n*/2 0-23 * jan,2 * root cat%x\n@hourly root y\n"), CRON),
);

test("tables, through every parser, check and compare", () => {
  survives(fc.tuple(tables, fc.boolean()), ([text, system]) => {
    const plan = planScenario(
      crontabScenario(text, { zone: "UTC", start: "2001-01-20T23:57:30", duration: "4m", system }),
    );
    finish(check(plan, engines, { named: false, mended: [] }));
    finish(compare(plan, engines));
  });
});

const COMMANDS =
  "echo printf cat date sleep test [ cd env id ls touch rm mv mkdir chmod ps kill flock logger run-parts mail sendmail at atq crontab sh eval exec set shift read export trap wait exit return grep head tail wc seq umask .".split(
    " ",
  );
const SH = [
  ..." \n;&|<>()'\"`\\$*?[]{}#=~-%/",
  " ",
  " ",
  " ",
  "$(",
  "$((",
  "${",
  "<<E\n",
  "\nE\n",
  "2>&1",
  "&&",
  "if ",
  "then ",
  "fi",
  "for a in ",
  "do ",
  "done",
  "while ",
  "case ",
  "esac",
  "a",
  "1",
  "-1",
  "99999999999",
  "/etc",
  "/",
  "..",
  "-r ",
  "-f ",
  "-l ",
  "-e ",
  "-n ",
  "-s ",
  "+%",
  ...COMMANDS.map((name) => `${name} `),
];
const snippets = readFileSync(
  new URL("../shared/userland/snippets.txt", import.meta.url),
  "utf8",
).split("\n");
const scripts = fc.oneof(
  soup(SH, 14),
  fc
    .tuple(
      fc.constantFrom(...COMMANDS),
      soup(
        SH.slice(-COMMANDS.length - 14, -COMMANDS.length).map((word) => `${word} `),
        4,
      ),
    )
    .map((parts) => parts.join(" ")),
  damaged(fc.constantFrom(...snippets), SH),
);

test("scripts, through the shell and its commands", () => {
  survives(
    fc.tuple(scripts, fc.constantFrom("root", "alice"), fc.constantFrom(...engines.keys())),
    ([script, user, index]) => [
      ...simulate(
        scenario({ crontabs: { root: "* * * * * echo a\n" }, events: [typed("1s", script, user)] }),
        engines[index],
      ),
    ],
    10,
  );
});

const YAML = [
  ..."{}[]:,-&*!|>#\"' \n\t0",
  "null",
  "true",
  "1e9",
  "-5m",
  "/",
  "..",
  "<<: ",
  "files: ",
  "events: ",
  "users: ",
  "__proto__",
];

test("scenario files", () => {
  survives(
    damaged(
      scenarios.chain((given) => fc.boolean().map((json) => formatScenario(given, json))),
      YAML,
    ),
    (text) => {
      const plan = planScenario(parseScenarioFile("s.yaml", text).value);
      finish(
        compare({ ...plan, duration: Math.min(plan.duration, 7200) }, [
          engines[text.length % engines.length],
        ]),
      );
    },
    2,
  );
});

test("dates, durations and zones", () => {
  const words = [..."-:/+T .Z019", "2025", "03", "30", "mar", "pm", "h", "days", "utc", "Europe/"];
  const berlin = parseZone("Europe/Berlin");
  survives(
    damaged(fc.constant("1h30m"), words),
    (text) => expect(Number.isInteger(parseDuration(text))).toBe(true),
    3,
  );
  survives(
    damaged(fc.constant("2025-03-30T01:00"), words),
    (text) => expect(Number.isInteger(parseInstant(text, berlin, 0))).toBe(true),
    3,
  );
  survives(damaged(fc.constant("Europe/Berlin"), words), (text) =>
    expect(parseZone(text).localtime(0).tm_sec).toBeLessThan(60),
  );
});
