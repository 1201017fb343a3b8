/** All that a program can print, in any order of its processes. */
import { type ExploreResult, Search } from "../../analysis/races/explore.ts";
import type { Engine } from "../../engine/engine.ts";
import { finish } from "../../progress.ts";
import type { Plan } from "../../scenario/plan.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { plural } from "../../words.ts";
import type { Panel, PanelPlace } from "./panel.ts";
import { listPanel } from "./parts/ScrollingLines.tsx";

/** The screen waits for this search, so it is a small one. */
const MOST_TURNS = 20_000;

const searched = new WeakMap<Plan, Map<Engine, ExploreResult>>();

function outcomesOf(plan: Plan, engine: Engine): ExploreResult {
  const byEngine = searched.get(plan) ?? new Map<Engine, ExploreResult>();
  const result = byEngine.get(engine) ?? finish(new Search(plan, engine, MOST_TURNS).run());
  searched.set(plan, byEngine.set(engine, result));
  return result;
}

function* linesOf({ view, atCursor: { engine } }: PanelPlace): Generator<StyledLine> {
  if (!engine.program) return;
  const { complete, outcomes } = outcomesOf(view.session.plan, engine);
  const count = plural(outcomes.length, "outcome");
  if (complete) yield line(`Every order has been tried. They give ${count}:`, "strong");
  else yield line(`${count} so far. "cronology explore" looks for more.`, "bad");

  for (const { output, blocked } of outcomes) {
    const printed = output.replace(/\n$/, "").split("\n").join(", then ");
    const words = output === "" ? "nothing is printed" : printed;
    yield [span(`  ${words}`), span(blocked ? ", and a process is blocked for ever" : "", "bad")];
  }
}

export const outcomesPanel: Panel = listPanel({
  title: "what it can print",
  empty: "only a program has outcomes",
  name: "outcomes",
  linesOf,
});
