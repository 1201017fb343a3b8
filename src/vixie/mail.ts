/** A job has no terminal, so whatever it prints goes by mail. */
import { type Os, type Popened, popen } from "../shared/unix.ts";
import type { Entry } from "./entry.ts";

/** Starts sendmail and writes the headers. Returns undefined if nobody is to have the mail. */
export function open_mail(
  os: Os,
  e: Entry,
  cmd: string,
  headers: readonly string[],
): Popened | undefined {
  // Mail goes to the owner unless told otherwise. MAILTO only redirects it or, if empty, stops it.
  const { LOGNAME, MAILTO = LOGNAME } = e.envp;
  if (!MAILTO) return undefined;
  const recipients = MAILTO.split(/[ \t]+/);
  // [Start sendmail] The message goes down a pipe to its standard input.
  const mail = popen(os, ["/usr/sbin/sendmail", "-FCronDaemon", "-odi", "-oem", ...recipients]);
  if (!mail) return undefined;

  const subject = `Cron <${LOGNAME}@${os.gethostname()}> ${cmd}`;
  // The job's whole environment goes in the headers. Read it first when a job fails.
  const environment = Object.entries(e.envp).map(
    ([name, value]) => `X-Cron-Env: <${name}=${value}>`,
  );
  const [from, ...others] = headers;
  const lines = [from, `To: ${MAILTO}`, `Subject: ${subject}`, ...others, ...environment];
  os.write(mail.fd, `${lines.join("\n")}\n\n`);
  return mail;
}

export const FROM = "From: root (Cron Daemon)";
