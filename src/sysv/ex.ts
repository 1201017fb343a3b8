/** Running a job as its owner. The daemon stays root, because only root can become anybody. */
import {
  type Os,
  type Passwd,
  popen,
  readAll,
  STDERR,
  STDIN,
  STDOUT,
  type Task,
  type Tm,
  type time_t,
} from "../shared/unix.ts";
import { next_time } from "./next.ts";
import type { Entry } from "./table.ts";

/** Starts the run that was due at `time`, in the background. Returns the child's pid, or -1. */
export function ex(os: Os, entry: Entry, time: time_t, now: time_t): number {
  // For the views only: a late run stands for every run that has been missed since.
  const due = [os.localtime(time)];
  while (now - time >= 60) {
    time = next_time(os, entry, time);
    if (time <= now) due.push(os.localtime(time));
  }
  // Whatever takes time happens in a child. If there can be no child, this run is lost.
  const pid = os.fork((os) => supervise(os, entry, due));
  return pid;
}

/** The daemon's child: starts the shell, stays until it ends, and mails whatever it printed. */
function* supervise(os: Os, entry: Entry, due: readonly Tm[]): Task {
  const { pw, origin, command, input } = entry;
  // The group goes first: once the user is no longer root, the group cannot be changed.
  os.setgid(pw.pw_gid);
  os.setuid(pw.pw_uid);
  os.chdir(pw.pw_dir);

  // The input is short, so it can wait in the pipe for its reader.
  const [job_reads, we_write] = os.pipe();
  if (input) os.write(we_write, input);
  os.close(we_write);

  const [we_read, job_writes] = os.pipe();
  os.fork((os) => {
    // The child closes our end, and puts its own on descriptors 0, 1 and 2.
    os.close(we_read);
    os.dup2(job_reads, STDIN);
    os.dup2(job_writes, STDOUT);
    os.dup2(job_writes, STDERR);
    os.close(job_reads);
    os.close(job_writes);
    const env = { HOME: pw.pw_dir, LOGNAME: pw.pw_name, PATH: "/usr/bin:/bin", SHELL: "/bin/sh" };
    os.note("job", { origin, due, stdin: input });
    return os.exec("/bin/sh", ["sh", "-c", command], env);
  });
  // A pipe ends only when every copy of its writing end is closed, and we hold one.
  os.close(job_writes);
  os.close(job_reads);

  const output = yield* readAll(os, we_read);
  yield* os.wait();
  if (output) mail(os, pw, output);
}

/** Hands a message to mail(1). There is no subject line: mail had none yet. */
export function mail(os: Os, pw: Passwd, text: string): void {
  const mailer = popen(os, ["/bin/mail", pw.pw_name]);
  if (!mailer) return;
  os.write(mailer.fd, text);
  os.close(mailer.fd);
}
