/** The two kinds of mail that the daemon sends: a job's output, and a table's bad lines. */
import {
  O_RDONLY,
  type Os,
  type Passwd,
  pclose,
  popen,
  readAll,
  type Task,
} from "../../shared/unix.ts";
import type { RunInfo } from "./globals.ts";
import { command_of } from "./log.ts";
import type { BadLine } from "./table.ts";

/** Sends a job's output to its owner. A child does it, so that the daemon need not wait. */
export function mail_result(os: Os, { event, outfile }: RunInfo): void {
  const program = event.kind === "line" ? "cron" : "at";
  const heading = `Your "${program}" job on ${os.gethostname()}\n${command_of(event)}\n\n`;
  os.fork(function* (os): Task {
    const output = yield* readAll(os, os.open(outfile, O_RDONLY));
    const body = `${heading}produced the following output:\n\n${output}`;
    yield* mail(os, event.pw, `Output from "${program}" command`, body);
  });
}

/** Tells a user which lines will not run. crontab(1) refuses them, so these were put in by hand. */
export function mail_bad_lines(os: Os, pw: Passwd, errors: readonly BadLine[]): void {
  const lines = errors.map(({ origin }) => `${origin.line}: ${origin.text}\n`);
  const body = `These lines of your table on ${os.gethostname()} are not valid:\n${lines.join("")}`;
  os.fork((os) => mail(os, pw, "Your crontab file has an error in it", body));
}

/** Becomes the user, and pipes a message to mail(1). */
function* mail(os: Os, pw: Passwd, subject: string, body: string): Task {
  os.setgid(pw.pw_gid);
  os.setuid(pw.pw_uid);
  const mailer = popen(os, ["/usr/bin/mail", "-s", subject, pw.pw_name]);
  if (!mailer) return;
  os.write(mailer.fd, body);
  yield* pclose(os, mailer);
}
