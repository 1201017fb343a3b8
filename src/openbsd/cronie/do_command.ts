/** What changed, and why: the log now shows when a job ends, and mail can be kept for failures. */
import {
  type Os,
  SIG_DFL,
  SIG_IGN,
  SIGCHLD,
  SIGINT,
  SIGPIPE,
  SIGTERM,
  STDERR,
  STDIN,
  STDOUT,
  type Task,
} from "../../shared/unix.ts";
import { type Command, split_command as vixie_split_command } from "../../vixie/command.ts";
import {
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
import type { Cronie } from "./cron.ts";
import { DONT_LOG } from "./entry.ts";
import { relay_output } from "./mail.ts";
import { cron_change_user_permanently } from "./owner.ts";

/** The supervisor: starts the job, feeds it, passes on what it prints, and logs its end. */
export function* child_process(os: Os, cron: Cronie, job: Job): Task<number> {
  become_supervisor(os, cron, job);
  const command = cron.split_command(job.e.cmd);

  // [Make the pipes] One carries the input, and one the output.
  const [job_reads, we_write] = os.pipe();
  const [we_read, job_writes] = os.pipe();
  const ends = { job_reads, job_writes, ours: [we_write, we_read] };
  // [Fork the job] It inherits all four ends of the pipes.
  const jobpid = os.fork((os) => run_job(os, cron, job, command, ends));
  if (jobpid < 0) return cannot_fork(os, cron);
  os.close(job_reads);
  os.close(job_writes);
  feed_input(os, we_write, command.input, (os) => become_feeder(os, cron, job, we_read));

  // [Read the output] Block until the job prints something or ends. No output, no mail.
  const output = yield* os.read(we_read);
  if (output) {
    const running = { e: job.e, cmd: command.cmd, pid: jobpid, fd: we_read };
    yield* relay_output(os, cron, running, output);
  }
  os.close(we_read);

  // [Collect the job] The log says that it has ended, but not with what status.
  yield* wait_for_children(os);
  log_job(os, cron, job, "CMDEND", command.cmd);
  return 0;
}

/** The supervisor's first steps. It takes the owner's group, but stays root. */
function become_supervisor(os: Os, cron: Cron, { e }: Job): void {
  leave_daemon(os, cron);
  // The daemon's handlers only set a flag, which nothing in this process would look at.
  os.signal(SIGINT, SIG_DFL);
  os.signal(SIGTERM, SIG_DFL);
  os.setgid(e.gid);
  // A sendmail that has died must not take us with it when we write to it.
  os.signal(SIGPIPE, SIG_IGN);
  os.signal(SIGCHLD, SIG_DFL);
}

/** The grandchild, which becomes the job. */
function run_job(
  os: Os,
  cron: Cron,
  job: Job,
  command: Command,
  ends: Ends,
): Task<number> | number {
  // [Log the command] CMD shows only that cron tried.
  log_job(os, cron, job, "CMD", command.cmd);
  const { HOME = "" } = job.e.envp;
  if (!cron_change_user_permanently(os, cron, job.e.uid, HOME)) {
    // [Give up without a home] A job is not run in the wrong directory. So an account without a
    // home can run no job, unless its table sets HOME.
    return 1;
  }

  // [Start a session] In a session of its own, the job cannot signal the daemon by accident.
  os.setsid();
  // An ignored signal stays ignored across exec, and the job's pipelines rely on this one.
  os.signal(SIGPIPE, SIG_DFL);
  redirect(os, ends);
  return exec_shell(os, cron, job, command);
}

/** Moves the pipes to descriptors 0, 1 and 2. */
function redirect(os: Os, { job_reads, job_writes, ours }: Ends): void {
  for (const fd of ours) os.close(fd);
  // [Redirect] Errors go down the same pipe as output, and so into the same mail.
  os.dup2(job_reads, STDIN);
  os.close(job_reads);
  os.dup2(job_writes, STDOUT);
  os.close(job_writes);
  os.dup2(STDOUT, STDERR);
}

/** The first steps of the process that writes the job's input. */
function become_feeder(os: Os, cron: Cron, { e }: Job, we_read: number): void {
  os.signal(SIGPIPE, SIG_DFL);
  os.close(we_read);
  if (!cron_change_user_permanently(os, cron, e.uid, e.envp.HOME)) os.exit(1);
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
