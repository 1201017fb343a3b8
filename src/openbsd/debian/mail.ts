/**
 * What changed, and why: 3.0pl1 put MAILTO on the command line of a sendmail that ran as root. Now
 * the address is checked, and sendmail runs as the job's owner.
 */
import { type Os, pclose, type Task } from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import type { Cron } from "../../vixie/globals.ts";
import { FROM, MAILCMD, mail_failure, open_mail, recipient } from "../../vixie/mail.ts";
import { mime_headers } from "../successors/mail.ts";

/** An address must start with a letter or digit, so that it cannot be taken for an option. */
const SAFE = /^[a-zA-Z0-9][\w@!:%.,+=/-]*$/;

/** Mails a job's whole output. A MAILTO with a space in it is refused, and the output is lost. */
export function* mail_output(os: Os, cron: Cron, e: Entry, cmd: string, output: string): Task {
  const { LOGNAME = "", MAILTO, MAILFROM } = e.envp;
  const to = recipient(e);
  if (to === "") return;
  if (MAILTO && !safe_p(os, cron, LOGNAME, MAILTO)) return;
  const from = MAILFROM && safe_p(os, cron, LOGNAME, MAILFROM) ? MAILFROM : FROM;

  if (!os.stat(MAILCMD)) {
    // [Discard the output] Many machines have no mail system. Only the log says what was lost.
    cron.log_it(os, cron, "CRON", "info", "No MTA installed, discarding output");
    return;
  }

  const heading = { from, to, cmd, more: mime_headers(e) };
  const mail = open_mail(os, e, heading, (os) => exec_sendmail(os, e, to));
  if (!mail) return;
  os.write(mail.fd, output);
  const status = yield* pclose(os, mail);
  if (status !== 0) {
    const failure = mail_failure(Buffer.byteLength(output), status);
    cron.log_it(os, cron, LOGNAME, "MAIL", `${failure} from MTA\n`);
  }
}

/** Whether an address may be used. One that may not is logged. */
function safe_p(os: Os, cron: Cron, usernm: string, address: string): boolean {
  if (SAFE.test(address)) return true;
  cron.log_it(os, cron, usernm, "UNSAFE MAIL", address);
  return false;
}

/** The mailer's process. It gives up root, just as the job did. */
function* exec_sendmail(os: Os, e: Entry, to: string): Task<number> {
  os.setgid(e.gid);
  os.setuid(e.uid);
  os.chdir(e.envp.HOME ?? "/");
  yield* os.exec(MAILCMD, [MAILCMD, "-FCronDaemon", "-i", "-B8BITMIME", "-oem", to]);
  return 1;
}
