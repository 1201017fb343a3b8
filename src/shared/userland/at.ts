/**
 * One-off jobs, as V7 and BSD did them. `at` only leaves a script in a directory, named for its time. No daemon watches
 * that: a crontab line runs `atrun` every few minutes, and so a job is late by up to that much.
 */
import {
  DAY,
  O_RDWR,
  type Os,
  type Program,
  popen,
  readAll,
  readFile,
  STDERR,
  STDIN,
  STDOUT,
  strerror,
  strftime,
  type Task,
  type Tm,
  two,
  writeFile,
} from "../unix.ts";
import { mktime, UNITS, wallTime } from "./commands/time.ts";
import { spawn } from "./execvp.ts";
import { command, complain, forEach, lines, print, userName } from "./tools.ts";

export const AT_SPOOL = "/usr/spool/at";

const JOB_NAME = /^\d{4}\.\d{3}\.\d{4}\.\d+$/;
const STAMP = /^(?<year>\d\d|\d{4})?(?<month>\d\d)(?<day>\d\d)(?<hour>\d\d)(?<minute>\d\d)$/;
const WHEN =
  /^(?:now|(?<hour>\d\d?):?(?<minute>\d\d)? ?(?<half>am|pm)?)(?<tomorrow> tomorrow)?(?: ?\+ ?(?<count>\d{1,6}) ?(?<unit>min|minute|hour|day|week)s?)?$/;

/** Names sort in time order, so `atrun` compares text. */
const nameFor = (tm: Tm): string => strftime("%Y.%j.%H%M", tm);

export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

export function readTime(os: Os, text: string): number | undefined {
  const now = os.time();
  const {
    hour,
    minute,
    half,
    tomorrow,
    count = 0,
    unit = "",
  } = WHEN.exec(text.replace("noon", "12:00").replace("midnight", "0:00"))?.groups ?? {
    hour: "99",
  };
  const hours = half ? String((Number(hour) % 12) + (half === "pm" ? 12 : 0)) : hour;
  const wall =
    hour === undefined ? undefined : wallTime({ hour: hours, minute }, os.localtime(now));
  if (hour !== undefined && wall === undefined) return undefined;
  const days = tomorrow || (wall !== undefined && mktime(os, wall) <= now) ? DAY : 0;
  return (
    (wall === undefined ? now + days : mktime(os, wall + days)) +
    Number(count) * (UNITS[unit.charAt(0)] ?? 0)
  );
}

function waiting(os: Os): string[] {
  return (os.readdir(AT_SPOOL) ?? []).filter((name) => JOB_NAME.test(name));
}

export const at: Program = command("l r f: t:", function* (os, { options, operands }) {
  const owner = (name: string): number => os.stat(`${AT_SPOOL}/${name}`)?.uid ?? 0;
  if (options.has("r"))
    return forEach(os, "at", operands, (name) => os.unlink(`${AT_SPOOL}/${name}`));
  if (options.has("l")) {
    const own = waiting(os).filter((name) => [0, owner(name)].includes(os.getuid()));
    return yield* print(os, lines(own.map((name) => `${name}\t${userName(os, owner(name))}`)));
  }
  const stamp = wallTime(STAMP.exec(options.get("t") ?? "")?.groups, os.localtime(os.time()));
  const time =
    stamp === undefined ? readTime(os, operands.join(" ").toLowerCase()) : mktime(os, stamp);
  if (time === undefined)
    return complain(
      os,
      "at: give a time such as 14:30, 2pm tomorrow, now + 5 minutes or -t MMDDhhmm",
    );
  const file = options.get("f");
  const script = file === undefined ? yield* readAll(os, STDIN) : yield* readFile(os, file);
  if (script === undefined) return complain(os, `at: ${file}: ${strerror(os)}`);

  // Unlike a cron job, this one keeps the directory and the environment in which it was asked for.
  const exported = Object.entries(os.environ).filter(([name]) => /^[a-zA-Z_]\w*$/.test(name));
  const prologue = [
    `cd ${quote(os.getcwd())}`,
    ...exported.map(([name, value]) => `export ${name}=${quote(value)}`),
  ];
  const tm = os.localtime(time);
  const taken = waiting(os).filter((name) => name.startsWith(nameFor(tm)));
  const name = `${nameFor(tm)}.${two(Math.max(-1, ...taken.map((other) => Number(other.slice(14)))) + 1)}`;
  if (!writeFile(os, `${AT_SPOOL}/${name}`, lines(prologue) + script, 0o600))
    return complain(os, `at: ${strerror(os)}`);
  return complain(os, `job ${name} at ${strftime("%a %b %e %H:%M %Y", tm)}`, 0);
});

/** Moves the script aside so that the next `atrun` does not find it, and runs it as its owner. */
function* runJob(os: Os, name: string, mails: boolean): Task {
  const path = `${AT_SPOOL}/past/${name}`;
  const owner = os.rename(`${AT_SPOOL}/${name}`, path) ? os.stat(path) : undefined;
  if (!owner) return;
  const output = mails ? os.tmpfile() : os.open("/dev/null", O_RDWR);
  os.dup2(os.open("/dev/null", O_RDWR), STDIN);
  for (const fd of [STDOUT, STDERR]) os.dup2(output, fd);
  os.setuid(0);
  os.setgid(owner.gid);
  os.setuid(owner.uid);
  yield* spawn(os, "atrun", ["/bin/sh", path]);
  os.unlink(path);
  os.rewind(output);
  const text = yield* os.read(output);
  const mailer =
    text && popen(os, ["/bin/mail", "-s", `Output from your job ${name}`, userName(os, owner.uid)]);
  if (mailer) os.write(mailer.fd, text);
}

/** Starts every job whose time has come. V7's loses their output, and BSD's mails it. */
export function atrun(mails: boolean): Program {
  return (os) => {
    const now = nameFor(os.localtime(os.time()));
    for (const name of waiting(os))
      if (name.slice(0, now.length) <= now) os.fork((child) => runJob(child, name, mails));
  };
}
