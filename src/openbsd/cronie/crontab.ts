/** What changed, and why: a table is installed as written, and access is closed by default. */
import type { CrontabRules, FILE, Os, Passwd, Refusal } from "../../shared/unix.ts";
import { check_syntax, crontab_rules as vixie_rules } from "../../vixie/crontab.ts";
import type { Parts } from "../../vixie/globals.ts";
import { lacks_newline } from "../successors/env.ts";
import { MAX_USER_ENTRIES } from "./user.ts";

/** The start of a job line: a dash, an @ word or a minute field. */
const JOB_LINE = /^[ \t]*[-@*~\d]/gm;

/** The first reason not to install a table. */
function check(os: Os, parts: Parts, file: FILE, pw: Passwd): Refusal | undefined {
  const summary = "Invalid crontab file, can't install.";
  const error = check_syntax(os, parts, file, pw);
  if (error) return { error, summary };
  const last = file.origin();
  if (lacks_newline(last)) return { error: { line: last.line, message: "premature EOF" }, summary };

  file.fseek(0);
  const whole_table = file.until("");
  const entries = whole_table.match(JOB_LINE)?.length ?? 0;
  if (entries <= MAX_USER_ENTRIES) return undefined;
  return { summary: `There are too many entries in the crontab file. Limit: ${MAX_USER_ENTRIES}` };
}

/** The command, as built from these parts. */
export function crontab_rules(parts: Parts): CrontabRules {
  return {
    ...vixie_rules(parts),
    allow: "/etc/cron.allow",
    deny: "/etc/cron.deny",
    allowed({ caller, allow, deny }) {
      if (caller === "root") return true;
      if (allow) return allow.includes(caller);
      // With neither file, only root may. That is why the package comes with an empty cron.deny.
      return deny !== undefined && !deny.includes(caller);
    },
    header: () => [],
    // So in a script, `crontab` alone can install an empty table.
    readsInputByDefault: true,
    dryRun: {
      option: "T",
      isOperation: true,
      accepted: "No syntax issues were found in the crontab file.",
      refused: "Invalid crontab file. Syntax issues were found.",
    },
    unsimulatedOptions: ["c", "i", "n", "V"],
    check: (os, file, pw) => check(os, parts, file, pw),
    refusalStatus: 1,
  };
}
