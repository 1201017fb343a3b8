/** What changed, and why: the table is installed exactly as written, and access is closed by default. */
import type { CrontabRules, FILE, Os, Passwd, Refusal } from "../../shared/unix.ts";
import { check_syntax, crontab_rules as vixie_rules } from "../../vixie/crontab.ts";
import type { Parts } from "../../vixie/globals.ts";
import { MAX_USER_ENTRIES } from "./user.ts";

/** The first reason not to install a table. */
function check(os: Os, parts: Parts, file: FILE, pw: Passwd): Refusal | undefined {
  const summary = "Invalid crontab file, can't install.";
  const error = check_syntax(os, parts, file, pw);
  if (error) return { error, summary };
  // We have read to the end. If the last line has anything but a comment on it, it has no newline.
  const { line, text } = file.origin();
  if (/^[ \t]*[^ \t#]/.test(text)) return { error: { line, message: "premature EOF" }, summary };

  file.fseek(0);
  const entries = file.until("").match(/^[ \t]*[-@*~\d]/gm)?.length ?? 0;
  if (entries <= MAX_USER_ENTRIES) return undefined;
  return { summary: `There are too many entries in the crontab file. Limit: ${MAX_USER_ENTRIES}` };
}

/** The command, as built from these parts. */
export function crontab_rules(parts: Parts): CrontabRules {
  return {
    ...vixie_rules(parts),
    allow: "/etc/cron.allow",
    deny: "/etc/cron.deny",
    // With neither file, only root may. That is why the package comes with an empty cron.deny.
    allowed: ({ caller, allow, deny }) =>
      caller === "root" || (allow ? allow.includes(caller) : deny?.includes(caller) === false),
    header: () => [],
    readsInputByDefault: true,
    check: (os, file, pw) => check(os, parts, file, pw),
    refusalStatus: 1,
  };
}
