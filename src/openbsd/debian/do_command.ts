/**
 * What changed, and why: sendmail may give up on a job that prints now and ends hours later. So
 * output is kept in a temporary file, and mailed when the job has ended.
 */
import { type Os, SIG_DFL, SIGCHLD, type Task } from "../../shared/unix.ts";
import { type Command, split_command as vixie_split_command } from "../../vixie/command.ts";
import {
  cannot_fork,
  feed_input,
  leave_daemon,
  run_job,
  wait_for_children,
} from "../../vixie/do_command.ts";
import type { Cron } from "../../vixie/globals.ts";
import type { Job } from "../../vixie/job.ts";
import { mail_output } from "./mail.ts";

/** The supervisor: starts the job, feeds it, waits for it, and only then mails what it printed. */
export function* child_process(os: Os, cron: Cron, job: Job): Task<number> {
  leave_daemon(os, cron);
  // On Linux, a process that ignores SIGCHLD cannot wait for its children. The default lets it.
  os.signal(SIGCHLD, SIG_DFL);
  const command = cron.split_command(job.e.cmd);

  // [Make the pipes] There is only one. Output goes to a file, which never fills up as a pipe does.
  const [job_reads, we_write] = os.pipe();
  const tmpout = os.tmpfile();
  const ends = { job_reads, job_writes: tmpout, ours: [we_write] };
  // [Fork the job] It inherits the pipe and the file.
  const pid = os.fork((os) => run_job(os, cron, job, command, ends));
  if (pid < 0) return cannot_fork(os, cron);
  os.close(job_reads);
  feed_input(os, we_write, command.input);

  // [Collect the job] What it leaves in the background is not waited for, and that output is lost.
  yield* wait_for_children(os);
  // [Read the output] The job shared our position in the file, and left it at the end.
  os.rewind(tmpout);
  const output = yield* os.read(tmpout);
  if (output) yield* mail_output(os, cron, job.e, command.cmd, output);
  return 0;
}

/**
 * BUG: a SHELL that cannot be executed leaves no trace. The C prints a message, but the daemon has
 * reopened standard error, which gave it a buffer, and `_exit` throws the buffer away.
 */
export function report_no_shell(): void {}

/** Cuts at the first bare % as before. Now \% loses its backslash, and so does \\. */
export function split_command(text: string): Command {
  const { cmd, input } = vixie_split_command(text);
  return { cmd: cmd.replace(/\\([%\\])/g, "$1"), input };
}
