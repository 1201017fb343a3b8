/** From a text and its options to a plan and some engines. */

import { basename } from "node:path";
import { findDropped } from "../analysis/dropped.ts";
import { type LessonPage, pagesOf, stopsPastEndNotice } from "../course/lesson.ts";
import { findEngine } from "../engine/choose.ts";
import { type Engine, SYSTEM_DIRECTORY } from "../engine/engine.ts";
import { labelOf } from "../engine/label.ts";
import { InputError, unknown, within } from "../errors.ts";
import { grouped } from "../grouped.ts";
import type { OpenedFile } from "../replay/saver.ts";
import type { EditorArtifact } from "../scenario/editor-artifacts.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import type { Scenario } from "../scenario/types.ts";
import { tablesOf } from "../simulation/scenario-tables.ts";
import { tablePath } from "../simulation/tables.ts";
import { listed } from "../words.ts";
import { type CrontabHandling, readCrontab } from "./crontab.ts";
import { type ErrorPlacer, withPlacedErrors } from "./places.ts";
import { planForQuestion } from "./question.ts";
import { readScenarioFile } from "./scenario-file.ts";
import type { ReadingOptions, Source, Surroundings } from "./source.ts";
import { nameableIn } from "./source.ts";

interface EngineLimitation {
  readonly engine: Engine;
  readonly reason: string;
  readonly readsNoTable: boolean;
}

/** Not every engine reads every table: some have no system table, and some no users' tables. */
function limitationsOf(plan: Plan, engines: readonly Engine[]): EngineLimitation[] {
  const tables = [...new Set(tablesOf(plan, engines).map(({ name }) => name))];
  const accounts = new Map(plan.accounts.map((account) => [account.pw_name, account]));
  return engines.flatMap((engine) => {
    const reasons = tables.flatMap((table) => {
      const path = tablePath(engine, table, accounts.get(table));
      return typeof path === "string" ? [] : [path.reason];
    });
    const readsNoTable = reasons.length === tables.length;
    return [...new Set(reasons)].map((reason) => ({ engine, reason, readsNoTable }));
  });
}

/** One message for each reason, with the engines that it holds for. */
function describeLimitations(limitations: readonly EngineLimitation[]): string[] {
  return grouped(limitations, ({ reason }) => reason).map((group) => {
    const [{ reason, readsNoTable }] = group;
    const names = listed(group.map(({ engine }) => labelOf(engine)));
    return `${names} cannot read ${readsNoTable ? "this kind of table" : "every table"}: ${reason}`;
  });
}

/** A text that has been read, before its engines are chosen. */
export interface PlannedInput {
  readonly plan: Plan;
  /** For headings. */
  readonly title: string;
  readonly stops: readonly LessonPage[];
  readonly isCrontab: boolean;
  /** For a crontab that was left as it is: what is wrong with it, and its plan once mended. */
  readonly mending:
    | { readonly artifacts: readonly EditorArtifact[]; readonly plan: Plan }
    | undefined;
  readonly place: ErrorPlacer;
  /** The names of the engines to run, unless the user chooses others. */
  readonly usualEngines: readonly string[] | undefined;
}

/** A command's INPUT, with the words that would give it again. */
export interface Input extends PlannedInput {
  readonly engines: readonly Engine[];
  readonly opened: OpenedFile | undefined;
  /** INPUT, and the flags that say how to read it. */
  readonly sourceWords: readonly string[];
  /** The options that give this run's zone, start and length. */
  readonly timeWords: readonly string[];
  /** The value of -e, if it was given. */
  readonly engineList: string | undefined;
}

export interface InputHandling extends CrontabHandling {
  /**
   * The command answers for each engine in turn. So all are chosen unless -e names some, and no
   * notice need say that one of them cannot read a table.
   */
  readonly everyEngine?: boolean;
}

/** `check` answers for every engine, and for the file just as it is. */
export const CHECK_HANDLING: InputHandling = {
  everyEngine: true,
  acceptsAnyTable: true,
  keepsArtifacts: true,
};

/** Refuses a scenario that names an engine, or a variant of one, that does not exist. */
function checkEngineNames(scenario: Scenario, engines: readonly Engine[]): void {
  const variants = engines.flatMap((engine) => Object.keys(engine.variants ?? {}));
  if (scenario.variant !== undefined && !variants.includes(scenario.variant)) {
    throw new InputError(unknown("variant", scenario.variant, variants), ["variant"]);
  }
  for (const name of scenario.engines ?? []) {
    if (name !== "all") within(["engines"], () => findEngine(engines, name));
  }
}

/** None of the default engines reads /etc/cron.d, so a file from there gets those that do. */
function usualEnginesFor(
  { scenario, files }: Plan,
  { isCrontab }: Source,
  { engines }: Surroundings,
): string[] | undefined {
  const isDropIn = isCrontab && files.some(({ path }) => path.startsWith(`${SYSTEM_DIRECTORY}/`));
  if (!isDropIn) return scenario.engines;
  const readers = engines.filter(({ layout }) => layout.systemTables.includes(SYSTEM_DIRECTORY));
  return readers.map(({ name }) => name);
}

/** The user's modules that a lesson stops in, if there are any. */
function ownIn(stops: readonly LessonPage[], { own }: Surroundings): string[] | undefined {
  const names = own
    .map(({ name }) => name)
    .filter((name) => stops.some(({ engine }) => engine === name));
  return names.length > 0 ? names : undefined;
}

export function planInput(
  source: Source,
  options: ReadingOptions,
  handling: InputHandling,
  surroundings: Surroundings,
): PlannedInput {
  const { scenario, mending, place } = source.isCrontab
    ? readCrontab(source, options, handling, surroundings)
    : readScenarioFile(source, options, surroundings);
  const { plan, stops } = withPlacedErrors(place, () => {
    const plan = planScenario(scenario);
    const nameable = nameableIn(surroundings);
    checkEngineNames(scenario, nameable);
    return { plan, stops: pagesOf(plan, nameable, surroundings.own[0]) };
  });
  const { askedTime } = handling;
  const fitted = (unfitted: Plan): Plan =>
    source.isCrontab && askedTime !== undefined
      ? planForQuestion(unfitted, askedTime, options, surroundings)
      : unfitted;
  return {
    plan: fitted(plan),
    title: plan.scenario.title ?? basename(source.name),
    stops,
    isCrontab: source.isCrontab,
    mending: mending && {
      artifacts: mending.artifacts,
      plan: fitted(planScenario(mending.scenario)),
    },
    place,
    usualEngines: handling.everyEngine
      ? ["all"]
      : (usualEnginesFor(plan, source, surroundings) ?? ownIn(stops, surroundings)),
  };
}

/** What the user should know before these engines run. Refuses a crontab that none can read. */
export function noticesBeforeRun(
  { plan, stops, isCrontab, place }: PlannedInput,
  engines: readonly Engine[],
  options: ReadingOptions,
  { everyEngine }: InputHandling,
): string[] {
  const limitations = limitationsOf(plan, engines);
  const unread = describeLimitations(limitations);
  const nothingIsRead = engines.every((each) =>
    limitations.some(({ engine, readsNoTable }) => engine === each && readsNoTable),
  );
  if (isCrontab && nothingIsRead) {
    throw new InputError(`${unread[0]}. Choose another engine with -e`);
  }

  const notices = stops.flatMap(({ notice }) => (notice ? place(notice).message : []));
  const pastEnd = stopsPastEndNotice(plan);
  if (pastEnd && options.for === undefined) notices.push(place(pastEnd).message);
  if (!everyEngine) notices.push(...unread, ...findDropped(plan, engines));
  return notices;
}
