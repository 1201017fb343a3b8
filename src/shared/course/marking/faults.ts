/**
 * Runs a failed case again under a tracer, and says what went wrong in the engine's processes. A
 * correct daemon has calls that fail too, so only what can bear on the question is told.
 */
import { describeBlocked, pidAndName } from "../../analysis/races/blocked.ts";
import { type Engine, SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../../engine/engine.ts";
import { isReadable, type OpenFile } from "../../kernel/open-file.ts";
import type { Process } from "../../kernel/process.ts";
import { ERRORS, SIGPIPE, STDERR, STDIN, STDOUT } from "../../kernel/syscalls.ts";
import { CONSOLE } from "../../libc/stdout.ts";
import type { SystemCall } from "../../libc/system-calls.ts";
import { planScenario } from "../../scenario/plan.ts";
import type { Scenario } from "../../scenario/types.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { showArguments, showSignal } from "../../simulation/strace-format.ts";
import type { CaseQuestion } from "./case.ts";
import type { MarkedTopic } from "./topics.ts";

export interface FaultSearch {
  readonly topic: MarkedTopic;
  readonly scenario: Scenario;
  readonly question: CaseQuestion;
  /** The answer was wrong by this elapsed second, so nothing later is the cause. */
  readonly until: number;
}

export interface Fault {
  readonly elapsed: number;
  readonly text: string;
}

/** Gives an error's message, with the line of the engine at which the error was made. */
type WithPlace = (error: Error) => string | undefined;

interface Call {
  readonly elapsed: number;
  readonly name: SystemCall;
  readonly args: readonly unknown[];
  /** Holds the stack, if the engine's code made the call. */
  readonly site: Error | undefined;
}

/** The calls whose failure bears on one topic. `close` is in none: a needless one does no harm. */
const TOPIC_CALLS: Partial<Record<MarkedTopic, readonly SystemCall[]>> = {
  users: ["setuid", "seteuid", "setgid"],
  environment: ["chdir"],
  mail: ["dup", "dup2", "read", "readBytes", "write", "writeWaiting"],
};
/** Three digits or more, and not the line in `mine.mjs:120`. */
const PID = /(?<!:)\b\d{3,}/g;

/** Whether it waits for another process, and not for a time. */
function isBlocked({ state, call }: Process): boolean {
  return state === "sleeping" && ["read", "write", "wait"].includes(call);
}

function showCall({ name, args }: Call): string {
  return `${name}(${name === "exec" ? JSON.stringify(args[0]) : showArguments(name, args)})`;
}

/** Whether the arguments of an `exec` give a shell a command. The first is only its name. */
function startsJob({ args: [, argv] }: Call): boolean {
  return Array.isArray(argv) && argv.includes("-c", 1);
}

export function findFaults(search: FaultSearch, engine: Engine, withPlace: WithPlace): Fault[] {
  const { topic, scenario, question, until } = search;
  const plan = planScenario(scenario);
  const simulation = new Simulation(plan, engine, { events: [], traceable: true });
  const { machine } = simulation;
  const lastCalls = new WeakMap<Process, Call>();
  const openedBy = new WeakMap<OpenFile, Call>();
  const forkedBy = new WeakMap<Process, Call | undefined>();
  const executedBy = new WeakMap<Process, Call>();
  const lastErrors = new WeakMap<Process, unknown>();
  const userTables = plan.accounts.map((pw) => engine.layout.userTable(pw));
  const usualPaths: unknown[] = [SYSTEM_TABLE, SYSTEM_DIRECTORY, ...userTables];
  const unopenedTables = new Set([
    ...plan.crontabs.flatMap(({ pw }) => engine.layout.userTable(pw) ?? []),
    ...plan.files.map(({ path }) => path).filter((path) => path === SYSTEM_TABLE),
  ]);
  const isAboutPipes = topic === "mail" || topic === "leaks";
  let found: { process: Process; call: Call; text: string }[] = [];
  let hasStartedJob = false;
  const missingFiles = new Set<Call>();

  function add(process: Process, text: string, call = lastCalls.get(process)): void {
    if (call && call.elapsed <= until) found.push({ process, call, text });
  }

  function addDescriptors(process: Process, verb: string, since: number): void {
    for (const [fd, file] of process.files.entries()) {
      const call = file && fd > STDERR ? openedBy.get(file) : undefined;
      if (!file || !call || call.elapsed < since) continue;
      const end = file.pipe ? `the ${isReadable(file) ? "reading" : "writing"} end ` : "";
      const source = `${end}from ${showCall(call)}`;
      add(process, `${pidAndName(process)} ${verb} descriptor ${fd}, ${source}`, call);
    }
  }

  /** Names the first descriptor that the question needs, and that the job has not had replaced. */
  function addConsole(job: Process): void {
    const needed = question.kind === "file" ? [STDIN] : [STDOUT, STDERR];
    const fd = needed.find((each) => job.files[each]?.inode?.path === CONSOLE);
    if (fd === undefined) return;
    const cure = `dup2(fd, ${fd}) puts fd in its place`;
    add(job, `descriptor ${fd} of the job, ${pidAndName(job)}, is still the console: ${cure}`);
  }

  /** A job may fail by design. Another program's failure matters if it was to be a job or mail. */
  function addExit(process: Process): void {
    const call = executedBy.get(process);
    if (!call || startsJob(call) || (hasStartedJob && topic !== "mail")) return;
    const said = lastErrors.get(process);
    const saying = said ? `, saying ${JSON.stringify(String(said).trim())}` : "";
    const argv = `Its argv, whose first word is its own name, was ${JSON.stringify(call.args[1])}`;
    add(process, `${pidAndName(process)} exited with ${process.status}${saying}. ${argv}`, call);
  }

  /** Whether a call's failure can be why the question was answered wrongly. */
  function matters(process: Process, call: Call): boolean {
    const { errno } = process;
    const { name } = call;
    const [path, argv] = call.args;
    if (errno === "EINTR") return false;
    // A job need not read its input, unless the question is what it has read.
    if (errno === "EPIPE" && question.kind !== "file") return false;
    if (name === "fork" || TOPIC_CALLS[topic]?.includes(name)) return true;
    if (name === "exec") return topic === "mail" || (Array.isArray(argv) && argv.includes("-c"));
    if (errno !== "ENOENT") return errno === "EACCES" && process === simulation.daemon;
    missingFiles.add(call);
    return !usualPaths.includes(path);
  }

  simulation.listen({ forked: (parent, child) => forkedBy.set(child, lastCalls.get(parent)) });
  simulation.trace({
    entered(process, name, args) {
      const site = simulation.runsEngineCode(process) ? new Error() : undefined;
      lastCalls.set(process, { elapsed: machine.elapsed, name, args, site });
      if (name.startsWith("write") && args[0] === STDERR) lastErrors.set(process, args[1]);
    },
    returned(process, name, result) {
      const { errno, files } = process;
      const call = lastCalls.get(process);
      if (!call?.site) return;
      for (const file of files) if (file && !openedBy.has(file)) openedBy.set(file, call);
      for (const file of files) unopenedTables.delete(file?.inode?.path ?? "");
      const hasFailed = errno && (result === -1 || result === false || result === undefined);
      if (hasFailed) {
        if (!matters(process, call)) return;
        const failure = `${showCall(call)}, which failed with ${errno} (${ERRORS[errno]})`;
        add(process, `${pidAndName(process)} called ${failure}`);
      } else if (name === "exec") {
        // A search of PATH fails in each directory before the right one.
        found = found.filter((each) => each.process !== process || each.call.name !== "exec");
        if (question.kind === "inherited-descriptors") addDescriptors(process, "inherits", 0);
        if (topic === "mail" && startsJob(call)) addConsole(process);
        executedBy.set(process, call);
        hasStartedJob ||= startsJob(call);
      }
    },
    signalled() {},
    ended(process) {
      const signal = process.fatalSignal;
      if (!signal && process.status !== 0) addExit(process);
      // With no process running, it is the scenario that kills, as it does for a reboot.
      if (!signal || !machine.scheduler.current) return;
      if (!isAboutPipes && !simulation.isDaemon(process) && !simulation.jobOf(process)) return;
      const why = signal === SIGPIPE ? ": it wrote to a pipe whose reading end nobody holds" : "";
      add(process, `${pidAndName(process)} was killed by ${showSignal(signal)}${why}`);
    },
  });

  // While the daemon is blocked it starts no job, so it need not be blocked for ever to do harm.
  while (simulation.next <= until) simulation.step();
  const { daemon } = simulation;
  if (daemon && isBlocked(daemon)) add(daemon, `the daemon ${describeBlocked(daemon, "for now")}`);
  while (simulation.next < Infinity) simulation.step();

  for (const process of machine.processes.all()) {
    if (question.kind === "more-descriptors") addDescriptors(process, "keeps", question.since);
    const isLeft = process !== daemon && process !== machine.processes.init && isBlocked(process);
    if (isLeft && isAboutPipes) add(process, describeBlocked(process, "for ever"));
    if (question.kind === "zombies" && process.state === "zombie") {
      const text = `is a zombie: its parent, ${process.parent?.pid}, has not waited for it`;
      add(process, `${pidAndName(process)} ${text}`, forkedBy.get(process));
    }
  }

  // A missing file is usual, unless the engine has failed to find a table.
  if (unopenedTables.size === 0) found = found.filter(({ call }) => !missingFiles.has(call));
  const faults = found.map(({ call: { elapsed, site }, text }) => {
    return { elapsed, text: (site && withPlace(Object.assign(site, { message: text }))) ?? text };
  });
  // Each job meets the same fault, with other pids.
  const kinds = faults.map(({ text }) => text.replace(PID, ""));
  return faults.filter((_, index) => kinds.indexOf(kinds[index] ?? "") === index);
}
