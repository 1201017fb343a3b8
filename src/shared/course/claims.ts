/** Testing what a lesson claims against real runs. */

import { Search } from "../analysis/races/explore.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError, type Path, within } from "../errors.ts";
import { finish, type ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { withSchedule } from "../scenario/plan.ts";
import type { Claim } from "../scenario/types.ts";
import type { Costs, Event } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";
import { clockTime } from "../words.ts";
import { type Start, startReader } from "./starts.ts";

/** All that a claim can be about, in one engine's run. */
interface Observations {
  readonly starts: readonly Start[];
  /** The text in which `shows` and `lacks` look. */
  readonly said: string;
  readonly costs: Costs;
}

/** What became of one claim on one of its engines. */
export interface ClaimResult {
  /** The index of the claim's stop in the lesson. */
  readonly stop: number;
  /** Empty if the claim is true. */
  readonly failures: readonly InputError[];
}

function textOf(event: Event): string {
  switch (event.type) {
    case "output":
      return event.stdout + event.stderr;
    case "mail":
      return `To: ${event.to}\nSubject: ${event.subject}\n${event.body}`;
    case "log":
      return event.text;
    case "hang":
      return event.reason;
    default:
      return "";
  }
}

function* observeRun(plan: Plan, engine: Engine): ProgressTask<Observations> {
  const simulation = new Simulation(plan, engine, {
    events: ["job", "output", "mail", "log", "console", "hang"],
  });
  const startOf = startReader(plan);
  const starts: Start[] = [];
  const texts: string[] = [];
  let printed = "";
  while (simulation.next < Infinity) {
    yield simulation.next / plan.duration;
    simulation.step();
    for (const event of simulation.takeEvents()) {
      if (event.type === "job") starts.push(startOf(event));
      else if (event.type === "console") printed += event.text;
      else texts.push(textOf(event));
    }
  }
  return { starts, said: [...texts, printed].join("\n"), costs: simulation.costs };
}

function checkStarts({ starts }: Observations, { runs, at = [] }: Claim): string[] {
  if (runs === undefined) return [];
  // A claim gives its times with seconds or without, and is compared to the same precision.
  const precision = at[0]?.length ?? "02:30".length;
  const times = starts
    .filter(({ command }) => command === runs)
    .map(({ wall }) => clockTime(wall).slice(0, precision));
  if (times.join() === at.join()) return [];
  return [`${runs} starts at [${times.join(", ")}], not at [${at.join(", ")}]`];
}

function checkTextAndCosts(run: Observations, { shows, lacks, costs }: Claim): string[] {
  const failures: string[] = [];
  if (shows !== undefined && !run.said.includes(shows)) failures.push(`nothing shows "${shows}"`);
  if (lacks !== undefined && run.said.includes(lacks)) failures.push(`something shows "${lacks}"`);
  for (const [name, count] of Object.entries(costs ?? {})) {
    const actual = run.costs[name as keyof Costs];
    if (actual !== count) failures.push(`${name} is ${actual}, not ${count}`);
  }
  return failures;
}

function* checkOutcomes(plan: Plan, engine: Engine, claim: Claim): ProgressTask<string[]> {
  if (!claim.outcomes && !claim.deadlocks) return [];
  if (!engine.program) return ["there are no outcomes to list, since it is not a program"];
  const { outcomes, gaps } = yield* new Search(plan, engine).run();

  const describe = (output: string, blocked: boolean): string =>
    `${blocked ? "deadlock after printing" : "print"} ${JSON.stringify(output)}`;
  const found = outcomes.map(({ output, blocked }) => describe(output, blocked));
  const claimed = [
    ...(claim.outcomes ?? []).map((output) => describe(output, false)),
    ...(claim.deadlocks ?? []).map((output) => describe(output, true)),
  ];
  return [
    ...gaps,
    ...found.filter((each) => !claimed.includes(each)).map((each) => `it can also ${each}`),
    ...claimed.filter((each) => !found.includes(each)).map((each) => `it cannot ${each}`),
  ];
}

function checkClaimShape(claim: Claim, path: Path): void {
  const saysSomething = Object.keys(claim).length > 1;
  const runsHaveTimes = (claim.runs === undefined) === (claim.at === undefined);
  if (claim.engines.length === 0 || !saysSomething || !runsHaveTimes) {
    throw new InputError(
      "a claim needs engines, and runs with at, or shows, lacks, costs or outcomes",
      path,
    );
  }
}

function claimsOf({ scenario }: Plan): { claim: Claim; stop: number; path: Path }[] {
  return (scenario.lesson ?? []).flatMap(({ expect = [] }, stop) =>
    expect.map((claim, index) => ({ claim, stop, path: ["lesson", stop, "expect", index] })),
  );
}

/** Tests each claim on each of its engines, in the lesson's order. No run is made twice. */
export function* testClaims(plan: Plan, engines: readonly Engine[]): ProgressTask<ClaimResult[]> {
  const runs = new Map<string, Observations>();
  const results: ClaimResult[] = [];
  for (const { claim, stop, path } of claimsOf(plan)) {
    checkClaimShape(claim, path);
    for (const name of claim.engines) {
      const engine = within(path, () => findEngine(engines, name));
      const schedule = plan.scenario.lesson?.[stop]?.schedule;
      const key = `${engine.name} ${schedule}`;
      const run = runs.get(key) ?? (yield* observeRun(withSchedule(plan, schedule), engine));
      runs.set(key, run);
      const problems = [...checkStarts(run, claim), ...checkTextAndCosts(run, claim)];
      problems.push(...(yield* checkOutcomes(plan, engine, claim)));
      const failures = problems.map((each) => new InputError(`on ${engine.name}, ${each}`, path));
      results.push({ stop, failures });
    }
  }
  return results;
}

/** Tests every claim in a lesson. Returns how many there are, and those that are false. */
export function verifyLesson(
  plan: Plan,
  engines: readonly Engine[],
): { claims: number; failures: InputError[] } {
  const results = finish(testClaims(plan, engines));
  return { claims: claimsOf(plan).length, failures: results.flatMap(({ failures }) => failures) };
}
