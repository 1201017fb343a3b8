/** Finds out, by running them, whether a scenario's jobs interfere with cron or with each other. */

import type { Engine } from "../engine/engine.ts";
import type { Plan } from "../scenario/plan.ts";
import { jobLines, scheduleText } from "../scenario/table-text.ts";
import type { JobWitness } from "../simulation/job-tracker.ts";
import { type TableVersion, tablesOf } from "../simulation/scenario-tables.ts";
import { Simulation } from "../simulation/simulation.ts";
import { trimPlan } from "../simulation/trim-plan.ts";
import { MINUTE } from "../time/calendar.ts";
import { tableLine } from "./due-minute.ts";
import { TableTracker } from "./table-tracker.ts";

/** Wake-ups and forks enough for a week of an idle table, or for two days of a busy line. */
const WORK_OF_A_WHILE = 10_000;
/** To try more jobs than this would take longer than to run for a while. */
const MOST_JOBS_TRIED = 1000;

/** Runs up to an elapsed second, or for as much of that time as is quick to simulate. */
export function runAWhile(simulation: Simulation, until: number): void {
  const work = (): number => simulation.costs.wakeups + simulation.costs.forks;
  const enough = work() + WORK_OF_A_WHILE;
  while (simulation.next < until && work() < enough) simulation.step();
}

export interface Meddling {
  /** A job set the clock, changed a table or ended the daemon. */
  withCron: boolean;
  /** A job looked at what another may have left, or was still running at the end. */
  withJobs: boolean;
  /** A job read the clock or drew a random number. */
  varies: boolean;
  jobsStarted: number;
}

function findMeddling(plan: Plan, engine: Engine): Meddling {
  const simulation = new Simulation(plan, engine, { events: [] });
  const { scheduler, disk, processes } = simulation.machine;
  const tables = new TableTracker(simulation, tableLine);
  const found = { withCron: false, withJobs: false, varies: false, jobsStarted: 0 };
  const noteIfByJob = (): void => {
    if (scheduler.current && simulation.jobOf(scheduler.current)) found.withCron = true;
  };
  const witness: JobWitness = {
    clue(_process, { kind }) {
      if (kind === "looked-around") found.withJobs = true;
      if (kind === "varies") found.varies = true;
    },
    pretended() {},
    wrote() {},
  };

  disk.watchers.push((path) => tables.nameOf(path) && noteIfByJob());
  simulation.observe({
    clockStepped: noteIfByJob,
    daemonEnded() {
      found.withCron = true;
    },
    jobStarted(job) {
      job.witness = witness;
      found.jobsStarted++;
    },
  });
  runAWhile(simulation, plan.duration);
  found.withJobs ||= processes
    .all()
    .some((each) => each.state !== "zombie" && simulation.jobOf(each));
  return found;
}

function everyMinute(table: TableVersion): TableVersion {
  const lines = table.text.split("\n");
  for (const { line, text } of jobLines(table.name, table.text)) {
    lines[line - 1] = `* * * * *${text.slice(scheduleText(text).length)}`;
  }
  return { ...table, text: lines.join("\n") };
}

/** Runs every job once, all in the same minute. */
export function tryEachJob(plan: Plan, engine: Engine): Meddling {
  const trial = trimPlan(plan, [engine], tablesOf(plan, [engine]).map(everyMinute));
  // The next minute may be a whole minute away, and some daemons wake at second 1 of it.
  return findMeddling({ ...trial, duration: MINUTE + 2 }, engine);
}

/** One run of each job usually settles it. If not, the scenario itself is run for a while. */
export function jobsMeddleWithCron(plan: Plan, engine: Engine): boolean {
  const jobs = tablesOf(plan, [engine]).flatMap(({ name, text }) => jobLines(name, text));
  if (jobs.length <= MOST_JOBS_TRIED) {
    const { withCron, withJobs, varies, jobsStarted } = tryEachJob(plan, engine);
    if (withCron) return true;
    const isAllSeen = plan.events.length === 0 && jobsStarted >= jobs.length;
    if (isAllSeen && !withJobs && !varies) return false;
  }
  return findMeddling(plan, engine).withCron;
}
