/**
 * at(1): Solaris's own part of it. The options, the reading of a time and the writing of the script
 * are in shared/userland/at/.
 */
import type { AtJob, AtRules, Os } from "../../shared/unix.ts";
import { END_OF_TIME } from "./events.ts";
import { ATDIR, CRON_QUEUE } from "./globals.ts";
import { ADD, AT, cron_sendmsg, DELETE } from "./message.ts";
import { allowed } from "./permit.ts";
import { job_named } from "./spool.ts";

const QUEUE_LETTER = /^[a-z]$/;

/** Refuses what the daemon would pass over in silence, and the queue of the tables. */
function objection({ time, queue }: AtJob): string | undefined {
  if (!QUEUE_LETTER.test(queue)) return "a queue is named by one letter, from a to z";
  if (queue === CRON_QUEUE) return `queue ${CRON_QUEUE} is reserved for the lines of tables`;
  if (time < 0 || time > END_OF_TIME) return "the time must be between 1970 and January 2038";
  return undefined;
}

/** Tells the daemon the script's name. The daemon finds its owner from the file. */
function announce(os: Os, user: string, name: string, change: "added" | "removed"): boolean {
  const action = change === "removed" ? DELETE : ADD;
  return cron_sendmsg(os, { etype: AT, action, fname: name, logname: user });
}

export const at_rules: AtRules = {
  spool: ATDIR,
  allow: "/etc/cron.d/at.allow",
  deny: "/etc/cron.d/at.deny",
  allowed,
  defaultQueue: "a",
  objection,
  nameOf: ({ time, queue }) => `${time}.${queue}`,
  jobNamed: job_named,
  announce,
};
