/** How each engine's work grows with its tables, from the kernel's counters. */
import type { Engine } from "../engine/engine.ts";
import { HOUR } from "../kernel/calendar.ts";
import type { ProgressTask } from "../progress.ts";
import { planScenario } from "../scenario/plan.ts";
import type { Costs } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";

export const LOADS = ["idle", "busy"] as const;
export type Load = (typeof LOADS)[number];

export interface Measurement extends Costs {
  readonly engine: string;
  readonly load: Load;
  readonly lines: number;
  readonly tables: number;
  /** Seconds from an edit to the first run of the line that it added. */
  readonly editDelay: number;
}

const LINES_PER_TABLE = 10;
/** The edit comes at 13:07:20, after the hour that is counted, and adds a line that is due every minute. */
const EDIT_AT = HOUR + 410;

/** Busy lines run once an hour, spread over its minutes. Idle ones run on some day in the coming summer. */
function makeLine(load: Load, index: number): string {
  return load === "busy"
    ? `${index % 60} * * * * job\n`
    : `${index % 60} ${index % 24} ${1 + (index % 28)} 7 * job\n`;
}

function measure(engine: Engine, load: Load, lines: number): Measurement {
  // An engine with only root's table gets every line in it, as its administrator would have had to put them.
  const forUsers =
    engine.layout.userTable({
      pw_name: "alice",
      pw_uid: 1000,
      pw_gid: 1000,
      pw_dir: "/home/alice",
    }) !== undefined;
  const crontabs: Record<string, string> = {};
  for (let index = 0; index < lines; index++) {
    const user =
      forUsers && index >= LINES_PER_TABLE ? `user${Math.floor(index / LINES_PER_TABLE)}` : "root";
    crontabs[user] = (crontabs[user] ?? "") + makeLine(load, index);
  }
  const install = { user: "root", text: `${crontabs.root}* * * * * added\n` };
  const plan = planScenario({
    start: "2001-01-20T12:00:30",
    duration: "2h",
    crontabs,
    events: [{ after: `${EDIT_AT}s`, install }],
  });
  const simulation = new Simulation(plan, engine, { events: [] });
  const { machine } = simulation;
  simulation.step();
  const before = { ...simulation.costs };
  while (simulation.next <= HOUR) simulation.step();
  const hour = Object.fromEntries(
    Object.entries(simulation.costs).map(([name, count]) => [
      name,
      count - before[name as keyof Costs],
    ]),
  ) as unknown as Costs;

  let editDelay = Infinity;
  simulation.observe({
    jobStarted({ command }) {
      if (command.startsWith("added")) editDelay = Math.min(editDelay, machine.elapsed - EDIT_AT);
    },
  });
  while (editDelay === Infinity && simulation.next < Infinity) simulation.step();
  return {
    engine: engine.name,
    load,
    lines,
    tables: Object.keys(crontabs).length,
    ...hour,
    parsed: simulation.costs.parsed,
    editDelay,
  };
}

/** Counts an hour's work after start-up, but `parsed` covers start-up and the edit too. Sizes are the powers of ten up to `most`. */
export function* measureCosts(
  engines: readonly Engine[],
  most: number,
): ProgressTask<Measurement[]> {
  const sizes = [1, 10, 100, 1000, 10_000].filter((size) => size <= most);
  const cases = LOADS.flatMap((load) =>
    engines.flatMap((engine) => sizes.map((lines) => ({ load, engine, lines }))),
  );
  const measurements: Measurement[] = [];
  for (const { engine, load, lines } of cases)
    yield measurements.push(measure(engine, load, lines)) / cases.length;
  return measurements;
}
