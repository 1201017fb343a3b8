/** Building a machine for one engine and one scenario. */

import { type Engine, SYSTEM_DIRECTORY } from "../engine/engine.ts";
import { formatPasswd, PASSWD_FILE } from "../kernel/accounts.ts";
import type { FileSystem, Ownership } from "../kernel/filesystem.ts";
import { SET_UID, STICKY } from "../kernel/inode.ts";
import { Machine } from "../kernel/machine.ts";
import { CONSOLE } from "../libc/stdout.ts";
import { SYSLOG_FILE } from "../libc/syslog.ts";
import type { Plan } from "../scenario/plan.ts";
import { STOCK_PERIODS } from "../scenario/plan-files.ts";
import { HOUR } from "../time/calendar.ts";
import { AT_SPOOL } from "../userland/at/at.ts";
import { programsFor, setUidCommands } from "../userland/index.ts";
import { MAIL_SPOOL } from "../userland/mail/mailbox.ts";
import { basename } from "../userland/names.ts";
import { couldBeShell, standIn } from "../userland/unsimulated.ts";
import type { EventType } from "./events.ts";
import { Monitor } from "./monitor.ts";
import { putFile, putTable } from "./put-files.ts";
import { Reporter } from "./reporter.ts";
import { link, Runtime } from "./runtime.ts";
import { tablesOf } from "./scenario-tables.ts";

const DIRECTORIES = [
  "/var/run",
  "/usr/adm",
  "/usr/local/bin",
  "/home",
  MAIL_SPOOL,
  SYSTEM_DIRECTORY,
  ...STOCK_PERIODS.map((period) => `/etc/cron.${period}`),
];
const OPEN_TO_ALL = ["/tmp", "/var/tmp", AT_SPOOL, `${AT_SPOOL}/past`];
const DEVICES = ["/dev/null", CONSOLE];

/** A table's line that sets HOME. It captures the value, without any quotes. */
const HOME_SETTING = /^[ \t]*HOME[ \t]*=[ \t]*["']?([^"'\s]+)/gm;

export interface BootOptions {
  /** The types of event to report. */
  readonly events: readonly EventType[];
  /** Whether a tracer may be attached. It makes every system call slower. */
  readonly traceable?: boolean;
  /**
   * The disk of an earlier run of the same plan, put back as it was. It saves filling a new one.
   */
  readonly usedDisk?: FileSystem | undefined;
}

/** A machine, with what watches it and what runs programs on it. */
export interface BootedMachine {
  readonly machine: Machine;
  readonly monitor: Monitor;
  readonly runtime: Runtime;
}

export function byRoot(mode: number): Ownership {
  return { mode, uid: 0, gid: 0 };
}

/** A machine with everything on its disk, and nothing running yet. */
export function boot(plan: Plan, engine: Engine, options: BootOptions): BootedMachine {
  // The clock is an hour early while the disk is filled, so that no file looks newly changed.
  const machine = new Machine(plan.start - HOUR, plan.zone, options.usedDisk);
  const reporter = new Reporter(machine, engine.name, options.events);
  const monitor = new Monitor(machine, reporter);
  const runtime = new Runtime(monitor, plan, engine, options.traceable ?? false);
  machine.observer = monitor;
  machine.keepsIgnoredChildren = engine.keepsIgnoredChildren ?? false;
  monitor.daemonProgram = link(engine.daemon);

  const booted = { machine, monitor, runtime };
  if (!options.usedDisk) fillDisk(booted, plan, engine);
  machine.epoch = plan.start;
  return booted;
}

function fillDisk(booted: BootedMachine, plan: Plan, engine: Engine): void {
  const { machine, monitor, runtime } = booted;
  const { disk } = machine;
  makeDirectories(disk, plan, engine);
  for (const path of DEVICES) disk.create(path, "device", byRoot(0o666));
  installPrograms(booted, plan, engine);
  writeSystemFiles(disk, plan, engine);
  writeScenarioFiles(disk, plan, engine, monitor.reporter);
  if (plan.scenario.assume) assumeHomes(machine, plan, runtime);
}

function makeDirectories(disk: FileSystem, plan: Plan, engine: Engine): void {
  function make(path: string, ownership: Ownership): void {
    if (!disk.find(path)) disk.create(path, "directory", ownership);
  }
  for (const path of DIRECTORIES) make(path, byRoot(0o755));
  for (const path of OPEN_TO_ALL) make(path, byRoot(0o777 | STICKY));
  for (const path of engine.layout.directories) make(path, byRoot(0o700));
  for (const pw of plan.accounts) make(pw.pw_dir, { mode: 0o755, uid: pw.pw_uid, gid: pw.pw_gid });
}

function installPrograms(booted: BootedMachine, plan: Plan, engine: Engine): void {
  const { machine, monitor } = booted;
  const programs = programsFor(engine);
  const setUid = setUidCommands(engine);
  for (const [path, program] of programs) {
    const mode = setUid.includes(basename(path)) ? 0o755 | SET_UID : 0o755;
    const inode = machine.disk.create(path, "file", byRoot(mode));
    inode.program = link(program);
  }
  // Stand-ins are for the commands that a job runs, and a program by itself has no jobs.
  if (engine.program) return;

  const scripts = plan.files.filter(({ mode, text }) => mode & 0o111 || text.startsWith("#!"));
  const scriptPaths = scripts.map(({ path }) => path);
  const standInFor = standIn(programs.keys(), scriptPaths);
  machine.standIn = (process, path) => {
    // If one of the machine's own programs is not there, the scenario has removed it on purpose.
    if (programs.has(path)) return undefined;
    // The daemon finds only what is on the disk,
    // unless the table came alone: the SHELL that it names may well be on its user's machine.
    const mayExist = plan.scenario.assume && couldBeShell(path);
    if (monitor.daemon.runsEngineCode(process) && !mayExist) return undefined;
    const program = standInFor(path);
    return program && link(program);
  };
}

function writeSystemFiles(disk: FileSystem, plan: Plan, engine: Engine): void {
  const files = {
    [PASSWD_FILE]: formatPasswd(plan.accounts),
    [SYSLOG_FILE]: "",
    ...engine.layout.files,
  };
  for (const [path, text] of Object.entries(files)) disk.put(path, text, byRoot(0o644));
}

function writeScenarioFiles(
  disk: FileSystem,
  plan: Plan,
  engine: Engine,
  reporter: Reporter,
): void {
  for (const { pw, text } of plan.crontabs) {
    putTable(disk, engine, { kind: "install", pw, text }, reporter);
  }
  for (const file of plan.files) {
    // A file that is overwritten would keep its old owner and mode.
    const old = disk.find(file.path);
    if (old?.kind === "file") disk.remove(old);
    putFile(disk, file.path, file.text, file);
  }
}

/** A directory that a bare crontab names as HOME is taken to exist, like its commands' files. */
function assumeHomes(machine: Machine, plan: Plan, runtime: Runtime): void {
  for (const { text } of tablesOf(plan)) {
    for (const [, home = ""] of text.matchAll(HOME_SETTING)) {
      runtime.assume(machine.processes.init, home, "directory");
    }
  }
}
