/**
 * Starting a job. There is one fork and no pipe: the output goes to a file, so no process has to
 * stay and read it, and the job is the daemon's own child.
 */
import {
  type Environment,
  MinuteList,
  O_CREAT,
  O_RDONLY,
  O_TRUNC,
  O_WRONLY,
  type Os,
  type Passwd,
  STDERR,
  STDIN,
  STDOUT,
  type Task,
} from "../../shared/unix.ts";
import { minutes_served } from "../next.ts";
import { ATDIR, type Cron, type CronEvent } from "./globals.ts";
import { log_start, msg } from "./log.ts";
import { limits_of, nrun } from "./queues.ts";

const SHELL = "/usr/bin/sh";

/** Starts an event's job in the background. Returns false if there could be no child. */
export function ex(os: Os, cron: Cron, event: CronEvent): boolean {
  // For the views only: the minutes that this run stands for.
  const due = minutes_of(os, event);
  // [Fork the job] The daemon does not wait. SIGCHLD will tell it of the job's end.
  const pid = os.fork((os) => run_job(os, cron, event, due));
  if (pid < 0) {
    msg(os, cron, "cannot fork");
    return false;
  }
  // [Count the job] From now until it is collected, it takes up a place in its queue.
  cron.running.set(pid, { event, outfile: outfile_of(pid) });
  cron.queues.counts.set(event.queue, nrun(cron, event.queue) + 1);
  log_start(os, cron, event, pid);
  return true;
}

/** The minutes that an event's run serves, if it starts now. A job of at(1) serves none. */
function minutes_of(os: Os, event: CronEvent): MinuteList {
  if (event.kind !== "line") return new MinuteList();
  return minutes_served(os, event.entry, event.due, os.time());
}

/** The file that takes the output of the job with this pid. */
function outfile_of(pid: number): string {
  return `/tmp/crout${pid}`;
}

/** The child, which turns itself into the job. */
function* run_job(os: Os, cron: Cron, event: CronEvent, due: MinuteList): Task<number> {
  const { pw } = event;
  os.setsid();
  // [Redirect] Both files are opened while the child is still root.
  move_to(os, open_input(os, event), STDIN);
  move_to(os, os.open(outfile_of(os.getpid()), O_WRONLY | O_CREAT | O_TRUNC, 0o600), STDOUT);
  os.dup2(STDOUT, STDERR);

  // [Become the owner] Users' jobs also give way to interactive work. Root's do not.
  if (pw.pw_uid !== 0) os.nice(limits_of(cron, event.queue).nice);
  os.setgid(pw.pw_gid);
  os.setuid(pw.pw_uid);
  os.chdir(pw.pw_dir);

  if (event.kind === "line") {
    os.note("job", { origin: event.entry.origin, due, stdin: event.entry.input });
  } else {
    os.note("script", `${ATDIR}/${event.name}`);
  }
  const argv = event.kind === "line" ? ["sh", "-c", event.entry.command] : ["sh"];
  // [Execute the shell] With no -c, as for a job of at(1), it reads commands from its input.
  yield* os.exec(SHELL, argv, environment(os, cron, pw));
  return 1;
}

/** Opens what the job is to read: the script of at(1), or the text after a line's %. */
function open_input(os: Os, event: CronEvent): number {
  if (event.kind === "at") {
    const script = os.open(`${ATDIR}/${event.name}`, O_RDONLY);
    // An open file outlives its name. With the name gone, no rebuild can run the job again.
    os.unlink(`${ATDIR}/${event.name}`);
    return script;
  }
  if (event.entry.input === "") return os.open("/dev/null", O_RDONLY);
  const fd = os.tmpfile();
  os.write(fd, event.entry.input);
  os.rewind(fd);
  return fd;
}

/** Gives an open file one of the standard descriptors. */
function move_to(os: Os, fd: number, target: number): void {
  if (fd === target) return;
  os.dup2(fd, target);
  os.close(fd);
}

/** A job's whole environment. No table can add to it. */
function environment(os: Os, { defaults }: Cron, pw: Passwd): Environment {
  const PATH = pw.pw_uid === 0 ? defaults.SUPATH : defaults.PATH;
  const { TZ = "" } = os.environ;
  return { HOME: pw.pw_dir, LOGNAME: pw.pw_name, PATH, SHELL, TZ };
}
