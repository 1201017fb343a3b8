/**
 * crontab(1): Solaris's own part of it. The options, the editor and the rename into the spool are
 * the same everywhere, and are in shared/userland/crontab/.
 */
import type { CrontabRules, FILE, Os, Passwd, Refusal } from "../../shared/unix.ts";
import { CRONDIR } from "./globals.ts";
import { ADD, CRON, cron_sendmsg, DELETE } from "./message.ts";
import { allowed } from "./permit.ts";
import { type BadLine, readcron } from "./table.ts";

/** A bad line is printed back, with its reason below it. */
function complaints_about({ origin, reason }: BadLine): string[] {
  return [origin.text, `crontab: error on previous line; ${reason}`];
}

/** Runs the daemon's own parser over the whole table. One bad line is enough to refuse it. */
function check(os: Os, file: FILE, pw: Passwd): Refusal | undefined {
  const { errors } = readcron(os, file, pw);
  const [first] = errors;
  if (!first) return undefined;
  return {
    error: { line: first.origin.line, message: first.reason },
    complaints: errors.flatMap(complaints_about),
    summary: "crontab: errors detected in input, no crontab file generated.",
  };
}

export const crontab_rules: CrontabRules = {
  spool: CRONDIR,
  allow: "/etc/cron.d/cron.allow",
  deny: "/etc/cron.d/cron.deny",
  allowed,
  header: () => [],
  listsHeader: false,
  readsInputByDefault: true,
  takesUserOperand: true,
  check,
  // BUG: the status is 0, so a script cannot tell that its table was refused.
  refusalStatus: 0,
  log() {},
  announce(os, user, outcome) {
    // A refusal is announced as an add too, so the daemon reads the old table again.
    const action = outcome === "removed" ? DELETE : ADD;
    return cron_sendmsg(os, { etype: CRON, action, fname: user, logname: user });
  },
};
