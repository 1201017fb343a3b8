/**
 * What changed, and why: mail can be kept for jobs that fail, and a machine that has no sendmail
 * keeps the output in its log.
 */
import {
  type Os,
  type Popened,
  pclose,
  readAll,
  SIG_DFL,
  SIGKILL,
  SIGPIPE,
  STDIN,
  type Task,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { MAILCMD, mail_failure, open_mail } from "../../vixie/mail.ts";
import { mime_headers } from "../successors/mail.ts";
import type { Cronie } from "./cron.ts";
import { MAIL_WHEN_ERR } from "./entry.ts";
import { log_failure } from "./log.ts";
import { cron_change_user_permanently } from "./owner.ts";

/** An address must start with a letter or digit, so that it cannot be taken for an option. */
const SAFE = /^[a-zA-Z0-9][\w@!:%.,+-]*$/;
/** A dollar sign and a name, with braces round the name or without. */
const VARIABLE = /\$(?:\{([a-z_]\w*)\}|([a-z_]\w*))/gi;
/** As much output as goes in one line of the log: 1023 characters, or fewer and a newline. */
const LOG_LINE = /[^\n]{1023}|[^\n]*\n/g;

/** A job that has been started, and the pipe from which its output is read. */
export interface RunningJob {
  readonly e: Entry;
  readonly cmd: string;
  readonly pid: number;
  readonly fd: number;
}

/** Passes on the job's output as it comes, beginning with `first`, until its pipe ends. */
export function* relay_output(os: Os, cron: Cronie, job: RunningJob, first: string): Task {
  const mail = start_mail(os, cron, job);
  let bytes = 0;
  let unlogged = "";
  // Carriage returns are dropped, unless one is the very first byte.
  let text = first.slice(0, 1) + first.slice(1).replaceAll("\r", "");
  for (;;) {
    bytes += Buffer.byteLength(text);
    if (mail) os.write(mail.fd, text);
    if (cron.SyslogOutput) unlogged = log_lines(os, cron, job, unlogged + text);
    const output = yield* os.read(job.fd);
    if (!output) break;
    text = output.replaceAll("\r", "");
  }
  if (unlogged) log_lines(os, cron, job, `${unlogged}\n`);
  if (mail) yield* finish_mail(os, cron, job, mail, bytes);
}

/** Logs each whole line of the text, and returns what is left over. */
function log_lines(os: Os, cron: Cronie, { e }: RunningJob, text: string): string {
  let logged = 0;
  for (const [line] of text.matchAll(LOG_LINE)) {
    cron.log_it(os, cron, e.envp.LOGNAME ?? "", "CMDOUT", line.replace("\n", ""));
    logged += line.length;
  }
  return text.slice(logged);
}

/** Starts sendmail, unless there is none or nobody is to have the mail. */
function start_mail(os: Os, cron: Cronie, job: RunningJob): Popened | undefined {
  const { e, cmd } = job;
  const { LOGNAME = "", MAILTO = LOGNAME, MAILFROM = "" } = e.envp;
  const mailfrom = expand_envvar(os, MAILFROM);
  const sender = mailfrom && safe_p(os, cron, LOGNAME, mailfrom) ? mailfrom : LOGNAME;
  const to = expand_envvar(os, MAILTO);
  if (to === "" || !safe_p(os, cron, LOGNAME, to) || cron.SyslogOutput) return undefined;

  // The last two headers ask mail programs not to answer, "I am on holiday".
  const more = [...mime_headers(e), "Auto-Submitted: auto-generated", "Precedence: bulk"];
  const heading = { from: `"(Cron Daemon)" <${sender}>`, to, cmd, more };
  return open_mail(os, e, heading, (os) => exec_sendmail(os, cron, job, sender));
}

/**
 * Replaces the variables in an address. They are the daemon's, and not the job's. So
 * `MAILTO=$LOGNAME` usually comes out empty, and stops the mail.
 */
function expand_envvar(os: Os, address: string): string {
  const variables = new Map(Object.entries(os.environ));
  return address.replace(VARIABLE, (_, braced, bare) => variables.get(braced ?? bare) ?? "");
}

/** Whether an address may be used. One that may not is logged. */
function safe_p(os: Os, cron: Cronie, usernm: string, address: string): boolean {
  if (SAFE.test(address)) return true;
  cron.log_it(os, cron, usernm, "UNSAFE", address);
  return false;
}

/** The mailer's process. With -t, sendmail takes the recipients from the headers. */
function* exec_sendmail(os: Os, cron: Cronie, { e, fd }: RunningJob, sender: string): Task<number> {
  os.signal(SIGPIPE, SIG_DFL);
  os.close(fd);
  if (!cron_change_user_permanently(os, cron, e.uid, e.envp.HOME)) return 2;
  const options = ["-FCronDaemon", "-i", "-odi", "-oem", "-oi", "-t", "-f", sender];
  yield* os.exec(MAILCMD, [MAILCMD, ...options], e.envp);

  log_failure(os, cron, "EXEC FAILED", MAILCMD);
  // The message is read and thrown away, so that the supervisor can finish writing it.
  yield* readAll(os, STDIN);
  return 1;
}

/** Lets sendmail deliver the message, unless the line has -n and the job has succeeded. */
function* finish_mail(os: Os, cron: Cronie, job: RunningJob, mail: Popened, bytes: number): Task {
  if (job.e.flags & MAIL_WHEN_ERR) {
    // [Check the status] For the first time in this family, somebody looks at how a job ended.
    const ended = yield* os.wait(job.pid);
    if (ended?.status === 0) return yield* cron_pabort(os, mail);
  }
  const status = yield* pclose(os, mail);
  if (status !== 0) {
    cron.log_it(os, cron, job.e.envp.LOGNAME ?? "", "MAIL", `${mail_failure(bytes, status)}\n`);
  }
}

/** Kills sendmail before it sees the end of the message, which is when it would deliver it. */
function* cron_pabort(os: Os, mail: Popened): Task {
  os.kill(mail.pid, SIGKILL);
  yield* os.wait(mail.pid);
  os.close(mail.fd);
}
