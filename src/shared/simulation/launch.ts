/** The processes that init starts: the daemon, and the commands that users type. */

import type { Engine } from "../engine/engine.ts";
import { copyProcess, startChild } from "../kernel/fork.ts";
import type { Machine } from "../kernel/machine.ts";
import { type OpenFile, releaseFile, retainFile } from "../kernel/open-file.ts";
import type { Process } from "../kernel/process.ts";
import { O_RDWR, STDERR, STDIN, STDOUT, type Task } from "../kernel/syscalls.ts";
import { USUAL_PATH } from "../libc/process-os.ts";
import { CONSOLE } from "../libc/stdout.ts";
import type { PlannedIntervention } from "../scenario/plan-events.ts";
import { readTz } from "../time/zone.ts";
import { LOCAL_ZONE_PATH } from "../time/zone-files.ts";
import { DEFAULT_PATH } from "../userland/execvp.ts";
import type { BootedMachine } from "./boot.ts";
import { type ChangedTable, removeFile } from "./put-files.ts";

export type RunAction = Extract<PlannedIntervention, { kind: "run" }>;

/** The status with which a shell says that it could not find a command. */
const NOT_FOUND = 127;

/** A value of `TZ` that gives the machine's zone. One that a scenario defines has no name. */
function zoneSetting({ zone }: Machine): string {
  return readTz(zone.name) === zone ? zone.name : LOCAL_ZONE_PATH;
}

/** Starts the daemon, with the console as its standard input, output and error. */
export function launchDaemon({ machine, monitor, runtime }: BootedMachine, engine: Engine): void {
  const { init } = machine.processes;
  const { executable, bootScript } = engine.layout;
  for (const path of bootScript?.removes ?? []) removeFile(machine.disk, path);
  const env = {
    ...(bootScript?.setsZone && { TZ: zoneSetting(machine) }),
    ...(engine.program && { PATH: USUAL_PATH }),
  };
  const daemon = copyProcess(init, function* (process) {
    const os = runtime.osFor(process);
    for (let fd = STDIN; fd <= STDERR; fd++) os.open(CONSOLE, O_RDWR);
    yield* os.exec(executable, [executable], env);
  });
  // A program leads a process group, as it would if it had been typed into a shell.
  if (engine.program) daemon.group = daemon.pid;
  monitor.daemon.include(daemon);
  startChild(init, daemon);
}

/** Runs the last part of crontab(1), for a daemon that has to be told of a new table. */
export function launchAnnouncement(
  { machine, runtime }: BootedMachine,
  { crontab }: Engine,
  { pw, text }: ChangedTable,
): void {
  const { init, full } = machine.processes;
  const announce = crontab?.announce;
  if (!announce || full) return;
  const command = copyProcess(init, (process) => {
    const os = runtime.osFor(process);
    os.setproctitle("crontab");
    announce(os, pw.pw_name, text === null ? "removed" : "replaced");
  });
  startChild(init, command);
}

/** Runs a command as if its user had logged in and typed it. */
export function launchCommand(booted: BootedMachine, action: RunAction): void {
  const { processes } = booted.machine;
  if (processes.full) {
    const notice = `there is no room in the process table for \`${action.command}\``;
    booted.monitor.reporter.notice("limit", notice);
    return;
  }
  const shell = copyProcess(processes.init, (process) => logIn(booted, process, action));
  startChild(processes.init, shell);
}

function* logIn(booted: BootedMachine, process: Process, action: RunAction): Task<number> {
  const { pw, command, stdin } = action;
  const os = booted.runtime.osFor(process);
  os.setsid();
  os.setgid(pw.pw_gid);
  os.setuid(pw.pw_uid);
  os.chdir(pw.pw_dir);

  // There are no terminals, so the three standard descriptors lead to unnamed files.
  for (let fd = STDIN; fd <= STDERR; fd++) os.tmpfile();
  if (stdin) os.write(STDIN, stdin);
  os.rewind(STDIN);
  reportOutputAtExit(booted, process, action);

  yield* os.exec("/bin/sh", ["sh", "-c", command], {
    HOME: pw.pw_dir,
    LOGNAME: pw.pw_name,
    USER: pw.pw_name,
    PATH: DEFAULT_PATH,
    SHELL: "/bin/sh",
  });
  return NOT_FOUND;
}

function reportOutputAtExit(
  { machine, monitor }: BootedMachine,
  process: Process,
  { pw, command }: RunAction,
): void {
  // We keep both files open ourselves, or they would be gone by the time that we read them.
  const output = process.files[STDOUT] as OpenFile;
  const errors = process.files[STDERR] as OpenFile;
  retainFile(output);
  retainFile(errors);

  function readAndRelease(file: OpenFile): string {
    const text = file.inode ? machine.disk.read(file.inode) : "";
    releaseFile(file);
    return text;
  }

  const job = monitor.jobs.begin(process, command, undefined);
  job.onExit = (status): void => {
    const stdout = readAndRelease(output);
    const stderr = readAndRelease(errors);
    monitor.reporter.emit({ type: "output", user: pw.pw_name, command, stdout, stderr, status });
  };
}
