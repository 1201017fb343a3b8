// `check`, `why` and `compare` on large inputs.
import { cronology, file, here, mb, ms, table } from "./measure.mjs";

const START = ["--start", "2025-01-10T12:00"];
const UTC = ["--zone", "UTC"];
const BERLIN = ["--zone", "Europe/Berlin"];
const QUESTION = ["--line", "4000", "--at", "2025-01-10T12:05"];

/** A table in which `lineAt(index)` gives each of `count` lines. */
function crontab(count, lineAt) {
  return Array.from({ length: count }, (_, index) => `${lineAt(index)}\n`).join("");
}

const timeAt = (index) => `${index % 60} ${Math.floor(index / 60) % 24}`;
const weekly = (index) => `${timeAt(index)} * * ${index % 7} /opt/job${index} >/dev/null 2>&1`;
const faulty = (index) => `${timeAt(index)} * * * date +%F > /tmp/day${index}`;
const everyMinute = (index) => `* * * * * job${index}`;
const belowMailto = (index) => `MAILTO=user${index}\n${weekly(index)}`;
const belowNewVariable = (index) => `NAME${index}=value\n${weekly(index)}`;

function check(count, lineAt, zone) {
  return ["check", file("check.crontab", crontab(count, lineAt)), ...START, ...zone];
}

function checkUsers(count) {
  const tables = Array.from({ length: count }, (_, index) => [`u${index}`, `${weekly(index)}\n`]);
  const times = { zone: "Europe/Berlin", start: "2025-01-10T12:00", duration: "1d" };
  return ["check", file("users.json", { ...times, crontabs: Object.fromEntries(tables) })];
}

function why(...options) {
  return ["why", file("why.crontab", crontab(5000, everyMinute)), ...QUESTION, ...UTC, ...options];
}

/** A comparison of lines for every minute, in which the clock is stepped. */
function stepped(count, step, duration) {
  const crontabs = { root: crontab(count, everyMinute) };
  const events = [{ after: "1m", clock: step }];
  return ["compare", file("step.json", { start: "2025-01-10T12:00", duration, crontabs, events })];
}

export function large() {
  const row = table("Large inputs", "", "Time", "Memory");

  function measure(title, args, status = 0) {
    const result = cronology(args, 1, status);
    row(title, ms(result.ms), mb(result.mb));
  }

  measure("`check`, 5,000 lines", check(5000, weekly, UTC));
  measure("`check`, 50,000 lines", check(49_999, weekly, UTC));
  measure("`check`, 50,000 lines in Berlin", check(49_999, weekly, BERLIN));
  measure("`check`, 1,000 users in Berlin", checkUsers(1000));
  measure("`check`, 5,000 lines that each have a finding", check(5000, faulty, UTC), 1);
  for (const count of [750, 1500]) {
    const jobs = `\`check\`, ${count.toLocaleString("en")} jobs in Berlin`;
    measure(`${jobs}, each below a new MAILTO`, check(count, belowMailto, BERLIN));
    measure(`${jobs}, each below one more variable`, check(count, belowNewVariable, BERLIN));
  }
  measure("`why`, one of 5,000 lines for every minute", why());
  measure("The same, with `--start` five minutes before", why(...START));
  measure("`compare`, a year on four engines", ["compare", here("year.json")]);
  measure("`compare`, a clock step of a year", ["compare", here("../cases/year-step.yaml")]);
  measure("`compare`, refusing 10 lines over that step", stepped(10, "+365d", "10m"), 2);
  measure("`compare`, refusing 20,000 lines over a day", stepped(20_000, "+1h", "1d"), 2);
}
