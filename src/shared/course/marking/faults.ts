/**
 * Runs a failed case again under a tracer, and says what went wrong in the engine's processes. A
 * correct daemon has calls that fail too, so only what can bear on the question is told.
 */
import { describeBlocked, pidAndName } from "../../analysis/races/blocked.ts";
import type { Engine } from "../../engine/engine.ts";
import type { OpenFile } from "../../kernel/open-file.ts";
import type { Process } from "../../kernel/process.ts";
import { ERRORS, SIGPIPE, STDERR } from "../../kernel/syscalls.ts";
import type { SystemCall } from "../../libc/system-calls.ts";
import { planScenario } from "../../scenario/plan.ts";
import type { Scenario } from "../../scenario/types.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { showArguments, showSignal } from "../../simulation/strace-format.ts";
import { basename } from "../../userland/names.ts";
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

export function findFaults(search: FaultSearch, engine: Engine, withPlace: WithPlace): Fault[] {
  const { topic, scenario, question, until } = search;
  const plan = planScenario(scenario);
  const simulation = new Simulation(plan, engine, { events: [], traceable: true });
  const { machine } = simulation;
  const lastCalls = new WeakMap<Process, Call>();
  const openedBy = new WeakMap<OpenFile, Call>();
  const forkedBy = new WeakMap<Process, Call | undefined>();
  const isAboutPipes = topic === "mail" || topic === "leaks";
  let found: { process: Process; call: Call; text: string }[] = [];

  function add(process: Process, text: string, call = lastCalls.get(process)): void {
    if (call && call.elapsed <= until) found.push({ process, call, text });
  }

  function addDescriptors(process: Process, verb: string, since: number): void {
    for (const [fd, file] of process.files.entries()) {
      const call = file && fd > STDERR ? openedBy.get(file) : undefined;
      if (!call || call.elapsed < since) continue;
      add(process, `${pidAndName(process)} ${verb} descriptor ${fd}, from ${showCall(call)}`, call);
    }
  }

  /** Whether a call's failure can be why the question was answered wrongly. */
  function matters(process: Process, { name, args: [path, argv] }: Call): boolean {
    const { errno } = process;
    if (errno === "EINTR") return false;
    if (name === "fork" || TOPIC_CALLS[topic]?.includes(name)) return true;
    if (name === "exec") return topic === "mail" || (Array.isArray(argv) && argv.includes("-c"));
    if (errno !== "ENOENT") return errno === "EACCES" && process === simulation.daemon;
    // A missing file is usual, unless it has the name of a table that is somewhere else.
    const owner = machine.accounts.byName(basename(String(path)));
    if (!owner || !scenario.crontabs?.[owner.pw_name]) return false;
    return path !== engine.layout.userTable(owner);
  }

  simulation.listen({ forked: (parent, child) => forkedBy.set(child, lastCalls.get(parent)) });
  simulation.trace({
    entered(process, name, args) {
      const site = simulation.runsEngineCode(process) ? new Error() : undefined;
      lastCalls.set(process, { elapsed: machine.elapsed, name, args, site });
    },
    returned(process, name, result) {
      const { errno, files } = process;
      const call = lastCalls.get(process);
      if (!call?.site) return;
      for (const file of files) if (file && !openedBy.has(file)) openedBy.set(file, call);
      const hasFailed = errno && (result === -1 || result === false || result === undefined);
      if (hasFailed) {
        if (!matters(process, call)) return;
        const failure = `${showCall(call)}, which failed with ${errno} (${ERRORS[errno]})`;
        add(process, `${pidAndName(process)} called ${failure}`);
      } else if (name === "exec") {
        // A search of PATH fails in each directory before the right one.
        found = found.filter((each) => each.process !== process || each.call.name !== "exec");
        if (question.kind === "inherited-descriptors") addDescriptors(process, "inherits", 0);
      }
    },
    signalled() {},
    ended(process) {
      const signal = process.fatalSignal;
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

  const faults = found.map(({ call: { elapsed, site }, text }) => {
    return { elapsed, text: (site && withPlace(Object.assign(site, { message: text }))) ?? text };
  });
  // Each job meets the same fault, with other pids.
  const kinds = faults.map(({ text }) => text.replace(PID, ""));
  return faults.filter((_, index) => kinds.indexOf(kinds[index] ?? "") === index);
}
