/** What changed, and why: the log now shows when a job ends, and mail can be kept for failures. */
import { type Os, readAll, strerror, type Task } from "../../shared/unix.ts";
import { type Command, split_command as vixie_split_command } from "../../vixie/command.ts";
import {
  become_owner,
  cannot_fork,
  type Ends,
  exec_shell,
  feed_input,
  leave_daemon,
  wait_for_children,
} from "../../vixie/do_command.ts";
import type { Cron } from "../../vixie/globals.ts";
import type { Job } from "../../vixie/job.ts";
import { mkprints } from "../../vixie/log.ts";
import { mail_output, mime_headers } from "../successors/mail.ts";
import { DONT_LOG, MAIL_WHEN_ERR } from "./entry.ts";

/** The supervisor: starts the job, feeds it, collects what it prints, and logs its end. */
export function* child_process(os: Os, cron: Cron, job: Job): Task<number> {
  leave_daemon(os, cron);
  cron.ProgramName = "CROND";
  const { e } = job;
  const command = cron.split_command(e.cmd);

  // [Make the pipes] One carries the input, and one the output.
  const [job_reads, we_write] = os.pipe();
  const [we_read, job_writes] = os.pipe();
  const ends = { job_reads, job_writes, ours: [we_write, we_read] };
  // [Fork the job] It inherits all four ends of the pipes.
  const jobpid = os.fork((os) => run_job(os, cron, job, command, ends));
  if (jobpid < 0) return cannot_fork(os, cron);
  os.close(job_reads);
  os.close(job_writes);
  feed_input(os, we_write, command.input);

  // [Read the output] This blocks until every holder of the pipe has closed it.
  const output = yield* readAll(os, we_read);
  // [Collect the job] For the first time in this family, somebody looks at its exit status.
  const ended = yield* os.wait(jobpid);
  const is_suppressed = (e.flags & MAIL_WHEN_ERR) !== 0 && ended?.status === 0;
  if (output && !is_suppressed) {
    // The last two headers ask mail programs not to answer, "I am on holiday".
    const from = `From: "(Cron Daemon)" <${e.envp.MAILFROM || e.envp.LOGNAME}>`;
    const headers = [
      from,
      ...mime_headers(e),
      "Auto-Submitted: auto-generated",
      "Precedence: bulk",
    ];
    yield* mail_output(os, cron, e, command.cmd, headers, output.replaceAll("\r", ""));
  }
  if (command.input) yield* wait_for_children(os);
  log_job(os, cron, job, "CMDEND", command.cmd);
  return 0;
}

/** The grandchild, which becomes the job. */
function run_job(
  os: Os,
  cron: Cron,
  job: Job,
  command: Command,
  ends: Ends,
): Task<number> | number {
  log_job(os, cron, job, "CMD", command.cmd);
  become_owner(os, job, ends);
  // A job is not run in the wrong directory. So an account without a home can run no job, unless
  // its table sets HOME.
  const { HOME = "" } = job.e.envp;
  if (os.chdir(HOME)) return exec_shell(os, job, command);
  cron.log_it(os, cron, "CRON", "ERROR chdir failed", `${HOME}: ${strerror(os)}`);
  // [Give up without a home] The shell is never started.
  return 1;
}

/** Logs a job's start or end, unless its line begins with a dash. */
function log_job(os: Os, cron: Cron, { e }: Job, event: string, cmd: string): void {
  if (!(e.flags & DONT_LOG)) cron.log_it(os, cron, e.envp.LOGNAME ?? "", event, mkprints(cmd));
}

/** Cuts at the first bare % as before. Now \% loses its backslash, but \\ stays as it is. */
export function split_command(text: string): Command {
  const { cmd, input } = vixie_split_command(text);
  const unescaped = cmd.replace(/\\./gs, (pair) => (pair === "\\%" ? "%" : pair));
  return { cmd: unescaped, input };
}
