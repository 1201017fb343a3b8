/** One run of a search: it goes a known way to a choice, and from there on to an outcome. */
import { killAll } from "../../kernel/exit.ts";
import type { Machine } from "../../kernel/machine.ts";
import type { Process } from "../../kernel/process.ts";
import { FIRST_PID } from "../../kernel/process-table.ts";
import { LIMITS } from "../../limits.ts";
import type { Programs } from "../../programs/program-process.ts";
import { addTurn, formatSchedule, type Turns } from "../../programs/schedule.ts";
import type { Chooser } from "../../programs/turn-taking.ts";
import { type NoticeEvent, printedIn } from "../../simulation/events.ts";
import type { Simulation } from "../../simulation/simulation.ts";
import type { DiskChanges } from "./disk-changes.ts";
import { type Dependence, dependenceShownBy, isPrivate } from "./private-steps.ts";
import type { RunState } from "./state-names.ts";

/** A way that has yet to be tried: the first `length` turns of an earlier run, and then `pid`. */
export interface Way {
  readonly earlier: readonly number[];
  readonly length: number;
  readonly pid: number;
}

/** What a run needs of the search that it is part of. */
export interface SearchSoFar {
  readonly dependences: Set<Dependence>;
  /** Whether no run has been in this state before. From now on, one has. */
  isNew(state: RunState): boolean;
  addWay(way: Way): void;
}

/** How a run came to stop. One that has `merged` came to a state that another had been in. */
export type TrialEnd = "finished" | "merged" | "too long";

export class Trial implements Chooser, RunState {
  /** The pid that took each turn. */
  readonly turns: number[] = [];
  readonly notices: NoticeEvent[] = [];
  readonly machine: Machine;
  readonly programs: Programs;
  readonly piped = new Map<Process, number>();
  /** Whether some process could not be made to give up the processor. */
  hasRigidProcess = false;
  private printed = "";
  private lastPid = FIRST_PID;
  /** How many turns it took until the last one that was not in the usual order. */
  private unusualTurns = 1;
  /** The process that last took a step which others could see. */
  private latest: Process | undefined = undefined;
  private stoppedAs: TrialEnd | undefined = undefined;

  constructor(
    private readonly simulation: Simulation,
    readonly disk: DiskChanges,
    private readonly way: Way,
    private readonly search: SearchSoFar,
  ) {
    this.machine = simulation.machine;
    this.programs = simulation.programs as Programs;
    this.programs.turns.chooser = this;
    simulation.listen({
      signalled: () => search.dependences.add("everything"),
      signalIgnored: () => search.dependences.add("everything"),
      forked: (_parent, child) => {
        this.lastPid = child.pid;
      },
      pipeWritten: (process, _pipe, text) => {
        this.piped.set(process, (this.piped.get(process) ?? 0) + text.length);
      },
      exited: (process) => this.noteRigidity(process),
      blocked: (process) => this.noteRigidity(process),
    });
  }

  /** All that has been printed so far. */
  get output(): string {
    if (!this.simulation.hasEvents) return this.printed;
    const events = this.simulation.takeEvents();
    this.notices.push(...events.filter((event) => event.type === "notice"));
    this.printed += printedIn(events);
    return this.printed;
  }

  /** The shortest word that gives this run. After its end, the usual order holds. */
  get schedule(): string {
    const schedule: Turns[] = [];
    for (const pid of this.turns.slice(0, this.unusualTurns)) addTurn(schedule, pid);
    return formatSchedule(schedule);
  }

  run(): TrialEnd {
    try {
      while (this.simulation.next < Infinity) this.simulation.step();
    } catch (error) {
      if (error !== this) throw error;
    }
    for (let pid = FIRST_PID + 1; pid <= this.lastPid; pid++) {
      if (this.output.includes(String(pid))) this.search.dependences.add("the numbers of pids");
    }
    return this.stoppedAs ?? "finished";
  }

  /** Ends what is left, so that it holds nothing on the disk. */
  clearUp(): void {
    this.simulation.listen({});
    killAll(this.machine.processes.all());
  }

  sawWhoEnded(): void {
    this.search.dependences.add("when others end");
  }

  choose(candidates: readonly Process[], usual: Process): Process {
    const { turns, way } = this;
    if (turns.length >= LIMITS.turnsPerRun) this.stop("too long");

    const known = turns.length === way.length ? way.pid : way.earlier[turns.length];
    const isOnKnownWay = turns.length <= way.length;
    const chosen = isOnKnownWay
      ? (candidates.find(({ pid }) => pid === known) as Process)
      : this.chooseAfresh(candidates, usual);

    const dependence = dependenceShownBy(this.programs.turns.nextStepOf(chosen));
    if (dependence) this.search.dependences.add(dependence);
    if (!this.isPrivate(chosen)) this.latest = chosen;
    turns.push(chosen.pid);
    if (chosen !== usual) this.unusualTurns = turns.length;
    return chosen;
  }

  /** Goes on in the simplest way, and leaves each other way for a later run. */
  private chooseAfresh(candidates: readonly Process[], usual: Process): Process {
    if (candidates.length === 1 || this.isPrivate(usual)) return usual;
    const unseen = candidates.find((candidate) => this.isPrivate(candidate));
    if (unseen) return unseen;
    if (!this.search.isNew(this)) this.stop("merged");

    const chosen = candidates.find((candidate) => candidate === this.latest) ?? usual;
    for (const { pid } of candidates) {
      if (pid !== chosen.pid)
        this.search.addWay({ earlier: this.turns, length: this.turns.length, pid });
    }
    return chosen;
  }

  private isPrivate(process: Process): boolean {
    return isPrivate(process, this.programs.turns.nextStepOf(process), this.search.dependences);
  }

  private noteRigidity(process: Process): void {
    this.hasRigidProcess ||= this.programs.running.get(process)?.obstacle !== undefined;
  }

  /** Leaves the run, from deep inside the kernel. */
  private stop(end: TrialEnd): never {
    this.stoppedAs = end;
    throw this;
  }
}
