/** What changed, and why: MAILTO ends up on root's command line, and output is no longer ASCII. */
import { type Os, pclose, type Task } from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import type { Cron } from "../../vixie/globals.ts";
import { open_mail } from "../../vixie/mail.ts";

/** An address must start with a letter or digit, so that it cannot be taken for an option. */
const SAFE = /^[a-zA-Z0-9][\w@!:%.,+=/-]*$/;

/** The headers that say how the body is encoded. */
export function mime_headers({ envp }: Entry): string[] {
  return [
    "MIME-Version: 1.0",
    `Content-Type: ${envp.CONTENT_TYPE ?? "text/plain; charset=US-ASCII"}`,
    `Content-Transfer-Encoding: ${envp.CONTENT_TRANSFER_ENCODING ?? "8bit"}`,
  ];
}

/** Mails a job's whole output. A MAILTO with a space in it is refused, and the output is lost. */
export function* mail_output(
  os: Os,
  cron: Cron,
  e: Entry,
  cmd: string,
  headers: readonly string[],
  output: string,
): Task {
  const { MAILTO, LOGNAME = "" } = e.envp;
  if (MAILTO && !SAFE.test(MAILTO)) return cron.log_it(os, cron, LOGNAME, "UNSAFE MAIL", MAILTO);
  const mail = open_mail(os, e, cmd, headers);
  if (!mail) return;
  os.write(mail.fd, output);
  yield* pclose(os, mail);
}
