/** A job has no terminal, so whatever it prints goes by mail. */
import { type Body, forkReader, type Os, type Popened, pclose, type Task } from "../shared/unix.ts";
import type { Entry } from "./entry.ts";
import type { Cron } from "./globals.ts";

export const MAILCMD = "/usr/sbin/sendmail";
export const FROM = "root (Cron Daemon)";

/** What the head of a message says. */
export interface Heading {
  readonly from: string;
  readonly to: string;
  readonly cmd: string;
  /** Any further header lines. */
  readonly more?: readonly string[];
}

/** Mails the job's output as it comes, beginning with `first`, until the pipe `fd` ends. */
export function* relay_output(
  os: Os,
  cron: Cron,
  e: Entry,
  cmd: string,
  fd: number,
  first: string,
): Task {
  const to = recipient(e);
  const heading = { from: FROM, to, cmd };
  const mail = to ? open_mail(os, e, heading, (os) => exec_sendmail(os, to)) : undefined;

  let bytes = 0;
  let output: string | undefined = first;
  // Read to the end even if nobody wants it, or the job would block on a full pipe.
  while (output) {
    if (mail) os.write(mail.fd, output);
    bytes += Buffer.byteLength(output);
    output = yield* os.read(fd);
  }

  if (!mail) return;
  const status = yield* pclose(os, mail);
  if (status !== 0) {
    cron.log_it(os, cron, e.envp.LOGNAME ?? "", "MAIL", `${mail_failure(bytes, status)}\n`);
  }
}

/** Mail goes to the owner by default. MAILTO only redirects it or, if empty, stops it. */
export function recipient({ envp }: Entry): string {
  return envp.MAILTO ?? envp.LOGNAME ?? "";
}

/** Starts `mailer` in a new process, and writes the headers. Returns undefined if `fork` fails. */
export function open_mail(os: Os, e: Entry, heading: Heading, mailer: Body): Popened | undefined {
  // [Start sendmail] The message goes down a pipe to its standard input.
  const mail = forkReader(os, mailer);
  if (!mail) return undefined;

  const { from, to, cmd, more = [] } = heading;
  const subject = `Cron <${e.envp.LOGNAME}@${os.gethostname()}> ${cmd}`;
  // The job's whole environment goes in the headers. Read it first when a job fails.
  const environment = Object.entries(e.envp).map(
    ([name, value]) => `X-Cron-Env: <${name}=${value}>`,
  );
  const lines = [`From: ${from}`, `To: ${to}`, `Subject: ${subject}`, ...more, ...environment];
  os.write(mail.fd, `${lines.join("\n")}\n\n`);
  return mail;
}

/** The mailer's process. It is still root, and the words of MAILTO become its arguments. */
function* exec_sendmail(os: Os, to: string): Task<number> {
  const recipients = to.split(/[ \t]+/);
  yield* os.exec(MAILCMD, [MAILCMD, "-FCronDaemon", "-odi", "-oem", "-or0s", ...recipients]);
  return 1;
}

/** The log's words for a mailer that ended badly. */
export function mail_failure(bytes: number, status: number): string {
  const amount = bytes === 1 ? "1 byte" : `${bytes} bytes`;
  return `mailed ${amount} of output but got status 0x${status.toString(16).padStart(4, "0")}`;
}
