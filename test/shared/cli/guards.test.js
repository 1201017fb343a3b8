/** The guards and wrappers that real crontabs put around a job. They are in test/cases. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { simulate } from "../../../src/index.ts";

const readCase = (name) => readFileSync(new URL(`../../cases/${name}`, import.meta.url), "utf8");
const mailOf = (scenario) =>
  [...simulate(scenario, "debian", { events: ["mail"] })].map(({ body }) => body);

/** The mail from one line of guards.crontab. The other jobs are left out, and settings are kept. */
function mailOfGuard(number) {
  const lines = readCase("guards.crontab").split("\n");
  const kept = lines.filter((line, index) => index + 1 === number || line.startsWith("SHELL="));
  const crontabs = { root: `${kept.join("\n")}\n` };
  return mailOf({ zone: "Europe/Berlin", start: "2025-01-31T11:59", duration: "3m", crontabs });
}

test.each([
  [1, ["monthend\n"]],
  [2, ["monthend\n"]],
  [3, ["fortnight\n"]],
  [4, ["restart\n"]],
  [5, ["backup\n"]],
  [6, ["/bin/sh: source: not found\n"]],
  [7, ["/bin/sh: [[: not found\n"]],
  [9, ["friday\n"]],
  [10, []],
])("line %i of guards.crontab mails %j", (number, mail) => {
  expect(mailOfGuard(number)).toEqual(mail);
});

test.each(["timeout", "nice", "ionice", "flock-o", "strict", "control"])(
  "the job called %s in wrappers.yaml runs",
  (name) => {
    expect(mailOf(parse(readCase("wrappers.yaml")))).toContain(`ran ${name}\n`);
  },
);
