/**
 * What changed, and why: crontab(1) refuses whatever the daemon would discard, and says so by its
 * exit status.
 */
import {
  type CrontabRules,
  EOF,
  type FILE,
  type Os,
  type Passwd,
  type Refusal,
} from "../../shared/unix.ts";
import { check_syntax, crontab_rules as vixie_rules } from "../../vixie/crontab.ts";
import type { Parts } from "../../vixie/globals.ts";
import { lacks_newline } from "../successors/env.ts";
import { MAX_TAB_LINES } from "./user.ts";

/** The first reason not to install a table. */
function check(os: Os, parts: Parts, file: FILE, pw: Passwd): Refusal | undefined {
  const error = check_syntax(os, parts, file, pw);
  const last = file.origin();
  if (last.line > MAX_TAB_LINES + 1) {
    return { summary: `crontab is too long; maximum number of lines is ${MAX_TAB_LINES}.` };
  }
  if (error) return { error, summary: "errors in crontab file, can't install." };
  if (file.peek() === EOF && lacks_newline(last)) {
    return { summary: "new crontab file is missing newline before EOF, can't install." };
  }
  return undefined;
}

/** The command, as built from these parts. */
export function crontab_rules(parts: Parts): CrontabRules {
  const vixie = vixie_rules(parts);
  return {
    ...vixie,
    allow: "/etc/cron.allow",
    deny: "/etc/cron.deny",
    allowed: (request) => request.user === "root" || vixie.allowed(request),
    listsHeader: false,
    takesOwnName: true,
    dryRun: {
      option: "n",
      isOperation: false,
      accepted: "The syntax of the crontab file was successfully checked.",
    },
    unsimulatedOptions: ["h", "i"],
    check: (os, file, pw) => check(os, parts, file, pw),
    refusalStatus: 1,
  };
}
