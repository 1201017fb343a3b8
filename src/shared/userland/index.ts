/** The programs that every machine has, by path. */
import type { Engine, Program } from "../unix.ts";
import { at, atrun } from "./at.ts";
import * as files from "./commands/files.ts";
import { echo, printf } from "./commands/printf.ts";
import { env, flock, id, kill, logger, nice, nohup, ps, runParts } from "./commands/processes.ts";
import { test } from "./commands/test.ts";
import * as text from "./commands/text.ts";
import { date, sleep } from "./commands/time.ts";
import { crontab, noCrontab } from "./crontab.ts";
import { NOT_SIMULATED } from "./execvp.ts";
import { mail, sendmail } from "./mail.ts";
import { sh } from "./sh/index.ts";
import { basename, print, unsimulated } from "./tools.ts";

const { chmod, chown, cp, ls, mkdir, mv, rm, rmdir, touch } = files;

const COMMANDS: Readonly<Record<string, Program>> = {
  ...text,
  ...{
    at,
    chmod,
    chown,
    cp,
    date,
    echo,
    env,
    flock,
    id,
    kill,
    logger,
    ls,
    mail,
    mkdir,
    mv,
    nice,
    nohup,
  },
  ...{ printf, ps, rm, rmdir, sh, sleep, test, touch },
  "[": test,
  bash: sh,
  false: () => 1,
  hostname: (os) => print(os, `${os.gethostname()}\n`),
  pwd: (os) => print(os, `${os.getcwd()}\n`),
  "run-parts": runParts,
  true: () => 0,
  whoami: (os) => id(os, ["id", "-un"]),
};

export const SET_UID_COMMANDS: ReadonlySet<string> = new Set([
  "atrun",
  "crontab",
  "mail",
  "sendmail",
]);

export function programsFor(engine: Engine): Map<string, Program> {
  const commands = {
    ...COMMANDS,
    crontab: engine.crontab ? crontab(engine.crontab, engine.layout) : noCrontab(engine.layout),
  };
  return new Map([
    ...Object.entries(commands).flatMap(([name, program]): [string, Program][] => [
      [`/bin/${name}`, program],
      [`/usr/bin/${name}`, program],
    ]),
    ["/usr/lib/atrun", atrun(false)],
    ["/usr/libexec/atrun", atrun(true)],
    ["/usr/lib/sendmail", sendmail],
    ["/usr/sbin/sendmail", sendmail],
    ["/usr/sbin/cron", engine.daemon],
    [engine.layout.executable, engine.daemon],
  ]);
}

const pretend: Program = (os, argv) => unsimulated(os, argv[0] ?? "");

/**
 * What to run for a path with nothing at it. A command that the machine does not know succeeds, so that real crontabs
 * run. One that it has elsewhere is not found, as in life: a declared program always, a standard one if PATH missed it.
 */
export function standIn(
  standard: Iterable<string>,
  declared: Iterable<string>,
): (path: string) => Program | undefined {
  const declaredNames = new Set([...declared].map(basename));
  const missed = new Set(
    [...standard, ...declaredNames].map((path) => NOT_SIMULATED + basename(path)),
  );
  return (path) => {
    if (missed.has(path) || path.includes("\r")) return undefined;
    return path.startsWith(NOT_SIMULATED) || !declaredNames.has(basename(path))
      ? pretend
      : undefined;
  };
}
