/** Runs an engine through a case, and answers the case's questions from what happened. */
import type { Engine } from "../../engine/engine.ts";
import type { Machine } from "../../kernel/machine.ts";
import type { Process } from "../../kernel/process.ts";
import { STDERR } from "../../kernel/syscalls.ts";
import { planScenario } from "../../scenario/plan.ts";
import type { Event, MailEvent } from "../../simulation/events.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { MINUTE } from "../../time/calendar.ts";
import { clockFace, splitLines } from "../../words.ts";
import { startReader } from "../starts.ts";
import { type Case, type CaseQuestion, FINDINGS, type Observation } from "./case.ts";

/** What is in use on the whole machine. Zombies are counted apart from the other processes. */
interface Usage {
  readonly zombies: number;
  readonly processes: number;
  readonly descriptors: number;
}

/** A job that leaves a finding, as it was when its shell started. */
interface StartedJob {
  readonly user: string;
  readonly inheritedDescriptors: number;
}

interface FinishedRun {
  readonly simulation: Simulation;
  readonly events: readonly Event[];
  readonly jobs: readonly StartedJob[];
  /** The usage in each elapsed second that a question names. */
  readonly usageAt: ReadonlyMap<number, Usage>;
}

function countDescriptors({ files }: Process, lowest = 0): number {
  return files.slice(lowest).filter((file) => file !== undefined).length;
}

function usageOf(machine: Machine): Usage {
  const all = machine.processes.all();
  const living = all.filter(({ state }) => state !== "zombie");
  return {
    zombies: all.length - living.length,
    processes: living.length,
    descriptors: living.reduce((sum, each) => sum + countDescriptors(each), 0),
  };
}

function runCase({ scenario, questions, until = Infinity }: Case, engine: Engine): FinishedRun {
  const events = ["job", "mail", "notice"] as const;
  const simulation = new Simulation(planScenario(scenario), engine, { events });
  const jobs: StartedJob[] = [];
  simulation.observe({
    jobStarted({ command, user }, shell) {
      // A daemon may start shells of its own, to send mail for instance.
      if (!command.includes(FINDINGS)) return;
      const inheritedDescriptors = countDescriptors(shell, STDERR + 1);
      jobs.push({ user, inheritedDescriptors });
    },
  });

  const usageAt = new Map<number, Usage>();
  const moments = questions.flatMap((question) => ("since" in question ? question.since : []));
  for (const moment of moments.toSorted((a, b) => a - b)) {
    while (simulation.next <= Math.min(moment, until)) simulation.step();
    usageAt.set(moment, usageOf(simulation.machine));
  }
  while (simulation.next < until + 1) simulation.step();
  return { simulation, events: simulation.takeEvents(), jobs, usageAt };
}

/** Each start as `02:30 backup`, which hides its second and its order within the minute. */
function listStarts({ simulation, events }: FinishedRun): string[] {
  const starts = events
    .filter((event) => event.type === "job")
    .map(startReader(simulation.plan))
    .map(({ command, wall }) => `${clockFace(Math.floor(wall / MINUTE))} ${command}`);
  // A run that was cut short at a limit lacks its later starts, and the student must know why.
  const limits = events.flatMap((event) => {
    return event.type === "notice" && event.kind === "limit" ? `(${event.text})` : [];
  });
  return [...starts.sort(), ...limits];
}

function listLines({ disk }: Machine, path: string): string[] {
  const file = disk.find(path);
  if (file?.kind !== "file") return ["no such file"];
  return splitLines(disk.read(file));
}

function describeMail({ to, body }: MailEvent, wanted: readonly string[]): string {
  const found = body.split("\n").filter((line) => wanted.includes(line));
  const contents = found.map((line) => `"${line}"`).join(" then ");
  return `a message to ${to} with ${contents || "none of the job's output"}`;
}

function growth(run: FinishedRun, since: number, what: keyof Usage): number {
  const before = run.usageAt.get(since)?.[what] ?? 0;
  return Math.max(0, usageOf(run.simulation.machine)[what] - before);
}

function answer(question: CaseQuestion, run: FinishedRun): Observation {
  const { machine } = run.simulation;
  switch (question.kind) {
    case "starts":
      return listStarts(run);
    case "real-users":
      return run.jobs.map(({ user }) => user).sort();
    case "file":
      return listLines(machine, question.path);
    case "mail":
      return run.events
        .flatMap((event) => (event.type === "mail" ? describeMail(event, question.lines) : []))
        .sort();
    case "mail-without-subject":
      return run.events.filter((event) => event.type === "mail" && !event.subject).length;
    case "zombies":
      return usageOf(machine).zombies;
    case "more-processes":
      return growth(run, question.since, "processes");
    case "more-descriptors":
      return growth(run, question.since, "descriptors");
    case "inherited-descriptors":
      return run.jobs.reduce((most, job) => Math.max(most, job.inheritedDescriptors), 0);
  }
}

/** The engine's answer to each of the case's questions. */
export function observe(asked: Case, engine: Engine): Observation[] {
  const run = runCase(asked, engine);
  return asked.questions.map((question) => answer(question, run));
}
