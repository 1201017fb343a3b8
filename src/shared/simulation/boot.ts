/** Building a machine for one engine and one scenario. */
import { posix } from "node:path";
import { type Engine, SYSTEM_DIRECTORY } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import { formatPasswd } from "../kernel/accounts.ts";
import type { Ownership } from "../kernel/filesystem.ts";
import { SET_UID, STICKY } from "../kernel/inode.ts";
import { Machine } from "../kernel/machine.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import { SYSLOG_FILE } from "../kernel/syslog.ts";
import type { Plan } from "../scenario/plan.ts";
import { STOCK_PERIODS } from "../scenario/plan-files.ts";
import { AT_SPOOL } from "../userland/at/spool.ts";
import { programsFor, SET_UID_COMMANDS } from "../userland/index.ts";
import { MAIL_SPOOL } from "../userland/mail/mailbox.ts";
import { basename } from "../userland/names.ts";
import { standIn } from "../userland/unsimulated.ts";
import type { EventType } from "./events.ts";
import { tablesOf } from "./tables.ts";

export const byRoot = (mode: number): Ownership => ({ mode, uid: 0, gid: 0 });

const DIRECTORIES = [
  "/var/run",
  "/usr/adm",
  "/usr/local/bin",
  "/home",
  MAIL_SPOOL,
  SYSTEM_DIRECTORY,
];
const OPEN_TO_ALL = ["/tmp", "/var/tmp", AT_SPOOL, `${AT_SPOOL}/past`];

export interface BootOptions {
  readonly events: readonly EventType[];
  readonly traceable?: boolean;
}

/** Writes a file from outside the machine, as a scenario does. */
export function putFile({ disk }: Machine, path: string, text: string, ownership: Ownership): void {
  if (disk.find(path)?.kind === "directory")
    throw new InputError(`${path} is a directory, and cannot be written as a file`);
  for (let above = posix.dirname(path); above !== "/"; above = posix.dirname(above)) {
    if (disk.find(above) && disk.find(above)?.kind !== "directory")
      throw new InputError(`${path} cannot be made, since ${above} is a file`);
  }
  disk.put(path, text, ownership);
}

/** Puts a user's table where the engine keeps it. By rename, it is a new file; in place, the old one. */
export function putTable(
  machine: Machine,
  { layout }: Engine,
  pw: Passwd,
  text: string | null,
  inPlace: boolean,
): void {
  const path = layout.userTable(pw);
  if (!path)
    return machine.report.notice(
      "unread",
      `${machine.options.engine} has no table for ${pw.pw_name}, and never sees it`,
    );
  const old = machine.disk.find(path);
  if (old && (text === null || !inPlace)) machine.disk.remove(old);
  const owner =
    layout.tableOwner === "user" ? { uid: pw.pw_uid, gid: pw.pw_gid } : { uid: 0, gid: 0 };
  if (text !== null) putFile(machine, path, text, { mode: layout.tableMode, ...owner });
}

/** A machine with everything on its disk, and nothing running yet. */
export function buildMachine(
  plan: Plan,
  engine: Engine,
  { events, traceable = false }: BootOptions,
): Machine {
  const { scenario, accounts } = plan;
  const programs = programsFor(engine);
  const declared = plan.files
    .filter(({ mode, text }) => mode & 0o111 || text.startsWith("#!"))
    .map(({ path }) => path);
  const machine = new Machine({
    engine: engine.name,
    daemon: engine.daemon,
    start: plan.start,
    zone: plan.zone,
    seed: scenario.seed ?? 0,
    assume: scenario.assume ?? false,
    standIn: standIn(programs.keys(), declared),
    events,
    traceable,
  });
  const { disk } = machine;
  const directory = (path: string, ownership: Ownership): unknown =>
    disk.find(path) ?? disk.create(path, "directory", ownership);

  for (const path of [...DIRECTORIES, ...STOCK_PERIODS.map((period) => `/etc/cron.${period}`)])
    directory(path, byRoot(0o755));
  for (const path of OPEN_TO_ALL) directory(path, byRoot(0o777 | STICKY));
  for (const path of engine.layout.directories) directory(path, byRoot(0o700));
  for (const pw of accounts) directory(pw.pw_dir, { mode: 0o755, uid: pw.pw_uid, gid: pw.pw_gid });
  for (const path of ["/dev/null", "/dev/console"]) disk.create(path, "device", byRoot(0o666));
  for (const [path, program] of programs) {
    disk.create(
      path,
      "file",
      byRoot(SET_UID_COMMANDS.has(basename(path)) ? 0o755 | SET_UID : 0o755),
    ).program = program;
  }
  const files = {
    "/etc/passwd": formatPasswd(accounts),
    [SYSLOG_FILE]: "",
    ...engine.layout.files,
  };
  for (const [path, text] of Object.entries(files)) disk.put(path, text, byRoot(0o644));
  for (const { pw, text } of plan.crontabs) putTable(machine, engine, pw, text, false);
  for (const file of plan.files) {
    const old = disk.find(file.path);
    if (old?.kind === "file") disk.remove(old);
    putFile(machine, file.path, file.text, file);
  }
  // A directory that a bare crontab names as HOME is taken to exist, as those that its commands name are.
  for (const { text } of scenario.assume ? tablesOf(plan) : []) {
    for (const [, home = ""] of text.matchAll(/^[ \t]*HOME[ \t]*=[ \t]*["']?([^"'\s]+)/gm))
      machine.processes.init.assume(home, "directory");
  }
  machine.powerOn();
  return machine;
}
