/** A lesson's stops, as the pages that the stepper shows. */
import type { Statement } from "../debugger/probe.ts";
import { statementsNamed, stepNames } from "../debugger/steps.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError, unknown, within } from "../errors.ts";
import type { Plan } from "../scenario/plan.ts";
import { planLength } from "../scenario/plan-durations.ts";
import type { LessonStop } from "../scenario/types.ts";
import { migrateStatement } from "./former-lessons.ts";

export const PANEL_NAMES = ["drawing", "processes", "files", "calls", "log", "mail"] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

/** One screenful of a lesson. A stop with a question makes two: the asking, and the answer. */
export interface LessonPage {
  readonly elapsed: number;
  readonly text: string;
  readonly asks: boolean;
  readonly engine: string | undefined;
  /** It stops at the first of these that the engine reaches in that second. */
  readonly statements: readonly Statement[];
  readonly tab: PanelName | undefined;
  /** What to tell the user, at its place in the file, if the page is not quite as written. */
  readonly notice?: InputError | undefined;
}

/** Where in the source a stop is. */
function placeOf(
  { step, statement }: LessonStop,
  engine: Engine | undefined,
): { statements: Statement[]; notice?: string | undefined } {
  if (step === undefined && statement === undefined) return { statements: [] };
  if (!engine) {
    const key = step === undefined ? "statement" : "step";
    throw new InputError("give the engine in whose source this is", [key]);
  }
  if (step !== undefined) {
    const statements = statementsNamed(engine, step);
    if (statements.length > 0) return { statements };
    throw new InputError(unknown("step", step, stepNames(engine)), ["step"]);
  }
  const { steps, notice } = migrateStatement(engine, statement ?? []);
  return { statements: steps.flatMap((name) => statementsNamed(engine, name)), notice };
}

function panelOf({ tab }: LessonStop): PanelName | undefined {
  const panel = PANEL_NAMES.find((name) => name === tab);
  if (tab !== undefined && !panel) throw new InputError(unknown("tab", tab, PANEL_NAMES), ["tab"]);
  return panel;
}

function elapsedOf(stop: LessonStop, key: "after" | "until", duration: number): number {
  const elapsed = within([key], () => planLength(stop[key] ?? stop.after));
  if (elapsed >= duration) throw new InputError("this is after the end of the run", [key]);
  return elapsed;
}

function pagesOfStop(
  stop: LessonStop,
  index: number,
  duration: number,
  engines: readonly Engine[],
): LessonPage[] {
  const { say, ask, answer, engine: name } = stop;
  const engine = name === undefined ? name : within(["engine"], () => findEngine(engines, name));
  const { statements, notice } = placeOf(stop, engine);
  const shown = { engine: engine?.name, tab: panelOf(stop) };
  if ((ask === undefined) !== (answer === undefined)) {
    throw new InputError("ask and answer go together");
  }

  const first: LessonPage = {
    ...shown,
    elapsed: elapsedOf(stop, "after", duration),
    text: [say.trim(), ask?.trim()].filter(Boolean).join("\n"),
    asks: ask !== undefined,
    statements,
    notice: notice ? new InputError(notice, ["lesson", index, "statement"]) : undefined,
  };
  if (answer === undefined) return [first];
  const elapsed = elapsedOf(stop, "until", duration);
  return [first, { ...shown, elapsed, text: answer.trim(), asks: false, statements: [] }];
}

/** A stop after the end of the run is a mistake, unless the user has `shortened` the run. */
export function pagesOf(plan: Plan, engines: readonly Engine[], shortened = false): LessonPage[] {
  const limit = shortened ? Infinity : plan.duration;
  const pages = (plan.scenario.lesson ?? []).flatMap((stop, index) =>
    within(["lesson", index], () => pagesOfStop(stop, index, limit, engines)),
  );
  return pages.filter(({ elapsed }) => elapsed < plan.duration);
}
