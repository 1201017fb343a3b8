/** Testing what a lesson claims against real runs. */
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError, type Path, within } from "../errors.ts";
import type { Plan } from "../scenario/plan.ts";
import type { Claim } from "../scenario/types.ts";
import type { Costs, Event } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";
import { clockTime } from "../words.ts";
import { startsOf } from "./starts.ts";

/** The text of an event in which `shows` and `lacks` look. */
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

function checkStarts(plan: Plan, engine: Engine, { runs, at = [] }: Claim): string[] {
  if (runs === undefined) return [];
  // A claim gives its times with seconds or without, and is compared to the same precision.
  const precision = at[0]?.length ?? "02:30".length;
  const times = startsOf(plan, engine)
    .filter(({ command }) => command === runs)
    .map(({ wall }) => clockTime(wall).slice(0, precision));
  if (times.join() === at.join()) return [];
  return [`${runs} starts at [${times.join(", ")}], not at [${at.join(", ")}]`];
}

function checkTextAndCosts(plan: Plan, engine: Engine, { shows, lacks, costs }: Claim): string[] {
  if (shows === undefined && lacks === undefined && costs === undefined) return [];
  const simulation = new Simulation(plan, engine, { events: ["output", "mail", "log", "hang"] });
  while (simulation.next < Infinity) simulation.step();
  const said = simulation.takeEvents().map(textOf).join("\n");

  const failures: string[] = [];
  if (shows !== undefined && !said.includes(shows)) failures.push(`nothing shows "${shows}"`);
  if (lacks !== undefined && said.includes(lacks)) failures.push(`something shows "${lacks}"`);
  for (const [name, count] of Object.entries(costs ?? {})) {
    const actual = simulation.costs[name as keyof Costs];
    if (actual !== count) failures.push(`${name} is ${actual}, not ${count}`);
  }
  return failures;
}

function checkClaim(
  plan: Plan,
  engines: readonly Engine[],
  claim: Claim,
  path: Path,
): InputError[] {
  const saysSomething = Object.keys(claim).length > 1;
  const runsHaveTimes = (claim.runs === undefined) === (claim.at === undefined);
  if (claim.engines.length === 0 || !saysSomething || !runsHaveTimes) {
    throw new InputError("a claim needs engines, and runs with at, or shows, lacks or costs", path);
  }
  return claim.engines.flatMap((name) => {
    const engine = within(path, () => findEngine(engines, name));
    const failures = [
      ...checkStarts(plan, engine, claim),
      ...checkTextAndCosts(plan, engine, claim),
    ];
    return failures.map((failure) => new InputError(`on ${engine.name}, ${failure}`, path));
  });
}

/** Tests every claim in a lesson. Returns how many there are, and those that are false. */
export function verifyLesson(
  plan: Plan,
  engines: readonly Engine[],
): { claims: number; failures: InputError[] } {
  const results = (plan.scenario.lesson ?? []).flatMap(({ expect = [] }, stop) =>
    expect.map((claim, index) =>
      checkClaim(plan, engines, claim, ["lesson", stop, "expect", index]),
    ),
  );
  return { claims: results.length, failures: results.flat() };
}
