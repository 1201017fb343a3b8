/**
 * Every outcome of a program: it is run again and again, with its processes in another order.
 *
 * Ways are tried in the order in which they are found. So those that leave the usual order least
 * often come first, and each outcome is found by a simple schedule. Two things keep the search
 * small: private-steps.ts and state-names.ts.
 */
import { guard } from "../../debugger/guard.ts";
import type { Engine } from "../../engine/engine.ts";
import { FIRST_PID } from "../../kernel/process-table.ts";
import { LIMITS } from "../../limits.ts";
import { doOneSlice, type ProgressTask } from "../../progress.ts";
import type { Plan } from "../../scenario/plan.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { formatDuration } from "../../words.ts";
import { blockedForEver } from "./blocked.ts";
import { DiskChanges } from "./disk-changes.ts";
import type { Dependence } from "./private-steps.ts";
import { type RunState, StateNames } from "./state-names.ts";
import { type SearchSoFar, Trial, type Way } from "./trial.ts";

/** One way in which a program can end. */
export interface ProgramOutcome {
  /** What it has printed. */
  readonly output: string;
  /** Whether some process is left blocked for ever. `waiting` then has a sentence for each. */
  readonly blocked: boolean;
  readonly waiting: readonly string[];
  /** An order of the processes that leads here. */
  readonly schedule: string;
}

export interface ExploreResult {
  /** Whether these are all the outcomes that there are. If not, `gaps` says why. */
  readonly complete: boolean;
  readonly gaps: readonly string[];
  /** Those in which a process is blocked come first. */
  readonly outcomes: readonly ProgramOutcome[];
  /** What the program asked for, and the machine only pretends to have. */
  readonly unsimulated: readonly string[];
}

const FIRST_WAY: Way = { earlier: [], length: 0, pid: FIRST_PID };

const GAPS = {
  unfinished: "the search was stopped before its end",
  tooLong: `in some orders the program takes over ${LIMITS.turnsPerRun} turns, as a busy wait can`,
  rigid: "a process that has threads, or whose module uses await, is tried in one order only",
};

export class Search implements SearchSoFar {
  readonly dependences = new Set<Dependence>();
  private readonly plan: Plan;
  private readonly outcomes = new Map<string, ProgramOutcome>();
  private readonly gaps = new Set<string>();
  private readonly unsimulated = new Set<string>();
  private ways: Way[] = [FIRST_WAY];
  private tried = 0;
  private visited = new Set<string>();
  private names = new StateNames(false);
  private disk: DiskChanges | undefined = undefined;
  private turnsTaken = 0;

  constructor(
    plan: Plan,
    private readonly engine: Engine,
    private readonly turnLimit: number = LIMITS.turnsPerSearch,
  ) {
    this.plan = { ...plan, events: plan.events.filter(({ kind }) => kind !== "schedule") };
  }

  /** What has been found so far. */
  get result(): ExploreResult {
    const gaps = [...this.gaps];
    const atLimit = `the search has reached its limit of ${this.turnLimit} turns`;
    if (this.tried < this.ways.length) gaps.push(this.isAtLimit ? atLimit : GAPS.unfinished);
    const outcomes = [...this.outcomes.values()].sort(
      (a, b) => Number(b.blocked) - Number(a.blocked) || (a.output < b.output ? -1 : 1),
    );
    return { complete: gaps.length === 0, gaps, outcomes, unsimulated: [...this.unsimulated] };
  }

  *run(): ProgressTask<ExploreResult> {
    const isOver = (): boolean => this.tried === this.ways.length || this.isAtLimit;
    while (!isOver()) {
      doOneSlice(isOver, () => this.tryNextWay());
      yield Math.max(this.turnsTaken / this.turnLimit, this.tried / this.ways.length / 2);
    }
    return this.result;
  }

  isNew(state: RunState): boolean {
    const name = this.names.nameOf(state);
    const isNew = !this.visited.has(name);
    this.visited.add(name);
    return isNew;
  }

  addWay(way: Way): void {
    this.ways.push(way);
  }

  private get isAtLimit(): boolean {
    return this.turnsTaken >= this.turnLimit;
  }

  private tryNextWay(): void {
    const simulation = new Simulation(this.plan, this.engine, {
      events: ["console", "notice"],
      usedDisk: this.disk?.disk,
    });
    const disk = this.disk ?? new DiskChanges(simulation.machine.disk);
    const trial = new Trial(simulation, disk, this.ways[this.tried] as Way, this);
    const dependencesBefore = this.dependences.size;
    this.tried++;

    guard.isExploring = true;
    try {
      this.judge(trial);
    } catch (error) {
      if (error instanceof Error) error.message += ` (in the schedule ${trial.schedule})`;
      throw error;
    } finally {
      guard.isExploring = false;
    }

    trial.clearUp();
    this.turnsTaken += trial.turns.length;
    this.disk = disk.undo() ? disk : undefined;
    if (this.dependences.size > dependencesBefore) this.beginAgain();
  }

  private judge(trial: Trial): void {
    const end = trial.run();
    const { output, machine, notices } = trial;
    for (const { kind, text } of notices)
      (kind === "limit" ? this.gaps : this.unsimulated).add(text);
    if (trial.hasRigidProcess) this.gaps.add(GAPS.rigid);
    if (end === "too long") this.gaps.add(GAPS.tooLong);
    if (end !== "finished") return;
    if (machine.scheduler.next < Infinity) {
      this.gaps.add(`the program can still be running after ${formatDuration(this.plan.duration)}`);
      return;
    }

    const waiting = blockedForEver(machine);
    const blocked = waiting.length > 0;
    const key = `${blocked} ${output}`;
    if (this.outcomes.has(key)) return;
    this.outcomes.set(key, { output, blocked, waiting, schedule: trial.schedule });
  }

  /** Steps that were taken for private are not. The outcomes that have been found still hold. */
  private beginAgain(): void {
    const { dependences } = this;
    this.ways = [FIRST_WAY];
    this.tried = 0;
    this.visited = new Set();
    this.names = new StateNames(
      dependences.has("when others end") || dependences.has("everything"),
    );
  }
}
