import { eventsOf, jobsOf, shell } from "../../helpers.js";

/** The clock at the start of a test's scenario: 12:00:30 on 20 January 2001. */
export const START = 979992030;
export const FIFO = "/etc/cron.d/FIFO";
export const QUEUEDEFS = "/etc/cron.d/queuedefs";
export const ATJOBS = "/var/spool/cron/atjobs";

export const events = (type, given) => eventsOf(type, "solaris", given);
export const jobs = (given) => jobsOf("solaris", given);
export const log = (given) => events("log", given).map(({ text }) => text);
export const type = (command, given) => shell(command, { ...given, on: "solaris" });

/** The log's notices after the one of start-up, as `elapsed text`, without the date. */
export function notices(given) {
  const all = events("log", given).filter(({ text }) => text.startsWith("! "));
  return all.slice(1).map(({ elapsed, text }) => `${elapsed} ${text.slice(2, -25)}`);
}

/** Each mail's body, from below the heading of a job's output. */
export function outputs(given) {
  return events("mail", given).map(({ body }) => body.split("output:\n\n")[1]);
}

/** The event in which a user gives at(1) a script. */
export function queued(after, words, script, user = "alice") {
  return { after, run: { user, command: `at ${words}`, stdin: `${script}\n` } };
}
