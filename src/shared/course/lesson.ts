/** A lesson's narration, and the test of what it claims. */

import { sitesAt } from "../debugger/scope.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import type { Place } from "../engine/guide.ts";
import { InputError, unknown, within } from "../errors.ts";
import { type Plan, planLength } from "../scenario/plan.ts";
import type { Claim, LessonStop } from "../scenario/types.ts";
import type { Costs, Event } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";
import { clockTime } from "../words.ts";
import { startsOf } from "./starts.ts";

export const PANEL_NAMES = ["drawing", "processes", "files", "calls", "log", "mail"] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

/** One screenful of a lesson. A question makes two: the asking, and the answer. */
export interface LessonPage {
  readonly elapsed: number;
  readonly text: string;
  readonly asks: boolean;
  readonly engine: string | undefined;
  readonly statement: Place | undefined;
  readonly tab: PanelName | undefined;
}

function stopsOfMoment(moment: LessonStop, plan: Plan, engines: readonly Engine[]): LessonPage[] {
  const time = (key: "after" | "until"): number =>
    within([key], () => {
      const elapsed = planLength(moment[key] ?? moment.after);
      if (elapsed >= plan.duration) throw new InputError("this is after the end of the run");
      return elapsed;
    });
  const { say, ask, answer } = moment;
  const engine =
    moment.engine === undefined
      ? undefined
      : within(["engine"], () => findEngine(engines, moment.engine ?? ""));
  const statement: Place | undefined = moment.statement && [
    moment.statement[0] ?? "",
    moment.statement[1] ?? "",
  ];
  if (statement && !(engine && sitesAt(engine, statement).length > 0)) {
    throw new InputError(
      "give an engine, one of its functions, and the way that a statement in it begins",
      ["statement"],
    );
  }
  const tab = PANEL_NAMES.find((name) => name === moment.tab);
  if (moment.tab !== undefined && !tab)
    throw new InputError(unknown("tab", moment.tab, PANEL_NAMES), ["tab"]);
  if ((ask === undefined) !== (answer === undefined))
    throw new InputError("ask and answer go together");
  const first = {
    elapsed: time("after"),
    text: [say.trim(), ask?.trim()].filter(Boolean).join("\n"),
    asks: ask !== undefined,
    engine: engine?.name,
    statement,
    tab,
  };
  return answer === undefined
    ? [first]
    : [
        first,
        {
          ...first,
          elapsed: time("until"),
          text: answer.trim(),
          asks: false,
          statement: undefined,
        },
      ];
}

/** A stop after the end of the run is a mistake, unless the user has `shortened` the run. */
export function pagesOf(plan: Plan, engines: readonly Engine[], shortened = false): LessonPage[] {
  const whole = shortened ? { ...plan, duration: Infinity } : plan;
  const stops = (plan.scenario.lesson ?? []).flatMap((moment, index) =>
    within(["lesson", index], () => stopsOfMoment(moment, whole, engines)),
  );
  return stops.filter(({ elapsed }) => elapsed < plan.duration);
}

function textOf(event: Event): string {
  if (event.type === "output") return event.stdout + event.stderr;
  if (event.type === "mail") return `To: ${event.to}\nSubject: ${event.subject}\n${event.body}`;
  return event.type === "log" ? event.text : event.type === "hang" ? event.reason : "";
}

function* breaches(
  plan: Plan,
  engine: Engine,
  { runs, at = [], shows, lacks, costs = {} }: Claim,
): Generator<string> {
  if (runs !== undefined) {
    const length = at[0]?.length ?? 5;
    const times = startsOf(plan, engine)
      .filter(({ command }) => command === runs)
      .map(({ wall }) => clockTime(wall).slice(0, length));
    if (times.join() !== at.join())
      yield `${runs} starts at [${times.join(", ")}], not at [${at.join(", ")}]`;
  }
  if (shows === undefined && lacks === undefined && Object.keys(costs).length === 0) return;
  const simulation = new Simulation(plan, engine, { events: ["output", "mail", "log", "hang"] });
  while (simulation.next < Infinity) simulation.step();
  const said = simulation.takeEvents().map(textOf).join("\n");
  if (shows !== undefined && !said.includes(shows)) yield `nothing shows "${shows}"`;
  if (lacks !== undefined && said.includes(lacks)) yield `something shows "${lacks}"`;
  for (const [name, count] of Object.entries(costs)) {
    const actual = simulation.costs[name as keyof Costs];
    if (actual !== count) yield `${name} is ${actual}, not ${count}`;
  }
}

/** Tests every claim in a lesson. Returns how many there are, and those that are false. */
export function verifyLesson(
  plan: Plan,
  engines: readonly Engine[],
): { claims: number; failures: InputError[] } {
  const claims = (plan.scenario.lesson ?? []).flatMap(({ expect = [] }, moment) =>
    expect.map((claim, index) => ({ claim, path: ["lesson", moment, "expect", index] })),
  );
  const failures = claims.flatMap(({ claim, path }) => {
    if (
      claim.engines.length === 0 ||
      Object.keys(claim).length < 2 ||
      (claim.runs === undefined) !== (claim.at === undefined)
    ) {
      throw new InputError(
        "a claim needs engines, and runs with at, or shows, lacks or costs",
        path,
      );
    }
    const chosen = claim.engines.map((name) => within(path, () => findEngine(engines, name)));
    return chosen.flatMap((engine) =>
      [...breaches(plan, engine, claim)].map(
        (breach) => new InputError(`on ${engine.name}, ${breach}`, path),
      ),
    );
  });
  return { claims: claims.length, failures };
}
