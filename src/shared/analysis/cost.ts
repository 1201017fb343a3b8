/** How each engine's work grows with its tables, from the kernel's counters. */
import type { Engine } from "../engine/engine.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import { seededRandom } from "../libc/random.ts";
import type { ProgressTask } from "../progress.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import type { Costs, Event } from "../simulation/events.ts";
import { Simulation, together } from "../simulation/simulation.ts";
import { HOUR } from "../time/calendar.ts";

/** The kinds of table that are measured. `makeSchedule` defines them. */
export const LOADS = ["idle", "busy", "typical", "crowded"] as const;
export type Load = (typeof LOADS)[number];

/** What an engine spent, and how many jobs it started for that. */
export interface EngineCosts extends Costs {
  readonly engine: string;
  readonly jobs: number;
}

/** The costs of the first hour after start-up. Only `parsed` covers start-up and the edit too. */
export interface Measurement extends EngineCosts {
  readonly load: Load;
  readonly lines: number;
  readonly tables: number;
  /** Seconds from an edit to the first run of the line that it added. */
  readonly editDelay: number;
}

const LINE_COUNTS = [1, 10, 100, 1000, 10_000];
const LINES_PER_TABLE = 10;
const SEED = 1979;

const START = "2001-01-20T12:00:30";
/** The elapsed second of the edit: 13:07:20, after the hour that is counted. */
const EDIT_AT = HOUR + 410;
/** The command of the line that the edit adds. That line is due every minute. */
const ADDED_COMMAND = "added";

const ORDINARY_USER: Passwd = {
  pw_name: "alice",
  pw_uid: 1000,
  pw_gid: 1000,
  pw_dir: "/home/alice",
};

/** The five fields of one line. `draw(n)` gives a random whole number below n. */
function makeSchedule(load: Load, index: number, draw: (below: number) => number): string {
  switch (load) {
    case "idle":
      return `${index % 60} ${index % 24} ${1 + (index % 28)} 7 *`;
    case "busy":
      return `${index % 60} * * * *`;
    case "typical": {
      // Of every five lines, the first is hourly, the last is weekly, and the others are daily.
      const hour = index % 5 === 0 ? "*" : draw(24);
      const weekday = index % 5 === 4 ? draw(7) : "*";
      return `${draw(60)} ${hour} * * ${weekday}`;
    }
    case "crowded":
      // Each hourly run goes back ahead of all the daily ones. An even split makes the most work.
      return index % 2 === 0 ? `${draw(60)} * * * *` : "0 23 * * *";
  }
}

/** Shares the lines out among users. If the engine reads only root's table, they all go there. */
function makeTables(engine: Engine, load: Load, lines: number): Record<string, string> {
  const readsUserTables = engine.layout.userTable(ORDINARY_USER) !== undefined;
  const random = seededRandom(SEED);
  const draw = (below: number): number => Math.floor(random() * below);
  const tables: Record<string, string> = {};
  for (let index = 0; index < lines; index++) {
    const tableNumber = readsUserTables ? Math.floor(index / LINES_PER_TABLE) : 0;
    const user = tableNumber === 0 ? "root" : `user${tableNumber}`;
    tables[user] = `${tables[user] ?? ""}${makeSchedule(load, index, draw)} job\n`;
  }
  return tables;
}

function planWithEdit(crontabs: Record<string, string>): Plan {
  const install = { user: "root", text: `${crontabs.root}* * * * * ${ADDED_COMMAND}\n` };
  const events = [{ after: `${EDIT_AT}s`, install }];
  return planScenario({ start: START, duration: "2h", crontabs, events });
}

/** Lets the daemon start up, and then counts what it does in an hour. */
function countFirstHour(simulation: Simulation): EngineCosts {
  simulation.step();
  let jobs = 0;
  simulation.observe({ jobStarted: () => jobs++ });
  const before = { ...simulation.costs };
  while (simulation.next <= HOUR) simulation.step();
  const after = simulation.costs;
  return {
    engine: simulation.engine.name,
    jobs,
    wakeups: after.wakeups - before.wakeups,
    syscalls: after.syscalls - before.syscalls,
    parsed: after.parsed - before.parsed,
    compared: after.compared - before.compared,
    forks: after.forks - before.forks,
  };
}

/** Goes on until the added line runs. Returns the seconds since the edit, or Infinity for never. */
function waitForAddedLine(simulation: Simulation): number {
  let delay = Infinity;
  simulation.observe({
    jobStarted({ command }) {
      if (command.startsWith(ADDED_COMMAND)) delay = simulation.machine.elapsed - EDIT_AT;
    },
  });
  while (delay === Infinity && simulation.next < Infinity) simulation.step();
  return delay;
}

function measure(engine: Engine, load: Load, lines: number): Measurement {
  const crontabs = makeTables(engine, load, lines);
  const simulation = new Simulation(planWithEdit(crontabs), engine, { events: [] });
  const firstHour = countFirstHour(simulation);
  const editDelay = waitForAddedLine(simulation);
  return {
    ...firstHour,
    load,
    lines,
    tables: Object.keys(crontabs).length,
    parsed: simulation.costs.parsed,
    editDelay,
  };
}

/** Measures each engine under each load, with 1 line, 10 lines, and so on up to `maxLines`. */
export function* measureCosts(
  engines: readonly Engine[],
  maxLines: number,
): ProgressTask<Measurement[]> {
  const lineCounts = LINE_COUNTS.filter((lines) => lines <= maxLines);
  const total = LOADS.length * engines.length * lineCounts.length;
  const measurements: Measurement[] = [];
  for (const load of LOADS) {
    for (const engine of engines) {
      for (const lines of lineCounts) {
        measurements.push(measure(engine, load, lines));
        yield measurements.length / total;
      }
    }
  }
  return measurements;
}

/** Measures the whole of a user's own plan, from start-up to its end. */
export function* measurePlan(
  plan: Plan,
  engines: readonly Engine[],
): ProgressTask<{ totals: EngineCosts[]; notices: Event[] }> {
  const runs = engines.map((engine) => {
    const simulation = new Simulation(plan, engine, { events: ["notice", "hang"] });
    const run = { engine: engine.name, jobs: 0, simulation };
    simulation.observe({ jobStarted: () => run.jobs++ });
    return run;
  });
  const simulations = runs.map(({ simulation }) => simulation);
  for (const { machine } of together(simulations)) yield machine.elapsed / plan.duration;
  return {
    totals: runs.map(({ simulation, ...run }) => ({ ...run, ...simulation.costs })),
    notices: simulations.flatMap((simulation) => simulation.takeEvents()),
  };
}
