import { expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { check } from "../../../src/shared/lint/check.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { scenario } from "../../helpers.js";

function findingOn(line) {
  const plan = planScenario(scenario({ crontabs: { root: `${line}\n0 9 * * * report\n` } }));
  const { findings } = finish(check(plan, engines, { named: false, known: engines, mended: [] }));
  return findings.find(({ rule }) => rule === "zone-taken-for-utc");
}

test.each([
  ["Europe/Berln", "write Europe/Berlin"],
  ["europe/berlin", "write Europe/Berlin"],
  ['"New York"', "write America/New_York"],
  [":/usr/share/zoneinfo/Asia/Tokio", "write Asia/Tokyo"],
  ["+09:00", "write Etc/GMT-9, whose sign counts west of Greenwich"],
  ["+05:30", "write <+0530>-05:30, whose sign counts west of Greenwich"],
  ["UTC+2h", "write an IANA name, such as Europe/Berlin"],
  ["PST", "write an IANA name, such as Europe/Berlin"],
  ["CEST", "write an IANA name, such as Europe/Berlin"],
])("CRON_TZ=%s: %s", (value, mend) => {
  expect(findingOn(`CRON_TZ=${value}`)).toMatchObject({ column: 9, severity: "warning", mend });
});

test("only the engines that have a use for the variable are affected", () => {
  expect(findingOn("CRON_TZ=Berlin").effects).toEqual({ cronie: "affected" });
  expect(findingOn("TZ=Berlin").effects).toMatchObject({ vixie: "affected", debian: "affected" });
});

test.each([
  'CRON_TZ="Europe/Berlin"',
  "CRON_TZ = Asia/Kolkata ",
  "CRON_TZ=JST-9",
  "CRON_TZ=utc",
  'CRON_TZ=""',
  "TZ=:/etc/localtime",
  "TZ=<-01>1<+00>,M3.5.0/0,M10.5.0/1",
  "CITY=Berlin",
])("%s gets no such warning", (line) => {
  expect(findingOn(line)).toBeUndefined();
});
