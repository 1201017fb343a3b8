/**
 * crontab(1): Solaris's own part of it. The options, the editor and the rename into the spool are
 * the same everywhere, and are in shared/userland/crontab/.
 */
import type { CrontabRules } from "../../shared/unix.ts";
import { CRONDIR } from "./globals.ts";
import { ADD, CRON, cron_sendmsg, DELETE } from "./message.ts";
import { readcron } from "./table.ts";

export const CRON_DENY = "/etc/cron.d/cron.deny";

export const crontab_rules: CrontabRules = {
  spool: CRONDIR,
  allow: "/etc/cron.d/cron.allow",
  deny: CRON_DENY,
  allowed: ({ user, allow, deny }) => (allow ? allow.includes(user) : !deny?.includes(user)),
  header: () => [],
  listsHeader: false,
  readsInputByDefault: true,
  check(os, file, pw) {
    const [first] = readcron(os, file, pw).errors;
    if (!first) return undefined;
    const error = { line: first.origin.line, message: first.reason };
    return { error, summary: "errors detected in input, no crontab file generated." };
  },
  // BUG: the status is 0, so a script cannot tell that its table was refused.
  refusalStatus: 0,
  log() {},
  announce(os, user, change) {
    const action = change === "removed" ? DELETE : ADD;
    return cron_sendmsg(os, { etype: CRON, action, fname: user, logname: user });
  },
};
