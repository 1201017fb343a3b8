/** From INPUT and its options to a plan and some engines. */
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { findDropped } from "../../analysis/dropped.ts";
import { type LessonPage, pagesOf, stopsPastEndNotice } from "../../course/lesson.ts";
import { findEngine } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError, nearest, unknown, within } from "../../errors.ts";
import type { OpenedFile } from "../../replay/saver.ts";
import type { EditorArtifact } from "../../scenario/editor-artifacts.ts";
import { type Plan, planScenario } from "../../scenario/plan.ts";
import type { Scenario } from "../../scenario/types.ts";
import { formatDuration, formatInstant } from "../../words.ts";
import { chooseEngines } from "../choose.ts";
import type { Context } from "../context.ts";
import { readText } from "../files.ts";
import { findInputPath, lessonFiles } from "../lessons.ts";
import type { InputArguments } from "../options.ts";
import { notify } from "../output.ts";
import { MODULE_EXTENSION } from "../own-engine/paths.ts";
import { type CrontabHandling, readCrontab } from "./crontab.ts";
import { type ErrorPlacer, withPlacedErrors } from "./places.ts";
import { readScenarioFile } from "./scenario-file.ts";
import { hasStrayByte } from "./stray-bytes.ts";
import { findUnreadTables } from "./unread-tables.ts";

export interface Input {
  readonly plan: Plan;
  readonly engines: readonly Engine[];
  /** For headings. */
  readonly title: string;
  readonly stops: readonly LessonPage[];
  readonly isCrontab: boolean;
  /** Whether INPUT was a module, which runs by itself on a machine with no tables. */
  readonly isProgram: boolean;
  /** For a crontab that was left as it is: what is wrong with it, and its plan once mended. */
  readonly mending:
    | { readonly artifacts: readonly EditorArtifact[]; readonly plan: Plan }
    | undefined;
  readonly opened: OpenedFile | undefined;
  readonly place: ErrorPlacer;
  /** INPUT, and the flags that say how to read it. */
  readonly sourceWords: readonly string[];
  /** The options that give this run's zone, start and length. */
  readonly timeWords: readonly string[];
  /** The value of -e, if it was given. */
  readonly engineList: string | undefined;
}

export interface LoadOptions extends CrontabHandling {
  /**
   * The command answers for each engine in turn. So all are chosen unless -e names some, and no
   * notice need say that one of them cannot read a table.
   */
  readonly everyEngine?: boolean;
}

export const SCENARIO_EXTENSION = /\.(ya?ml|json)$/i;

function missingInput(context: Context, input: string): InputError {
  const lessonNames = lessonFiles(context).map(({ name }) => name);
  const near = nearest(input, lessonNames);
  const mend = near
    ? `did you mean ${near}?`
    : 'give a scenario, a crontab, - for standard input, or a name from "cronology learn"';
  return new InputError(`there is no file or lesson "${input}": ${mend}`);
}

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

function sourceWordsOf({ input, system, raw }: InputArguments): string[] {
  const words = [input];
  if (system !== undefined) words.push(system ? "--system" : "--no-system");
  if (raw) words.push("--raw");
  return words;
}

function timeWordsOf({ scenario, zone, start, duration }: Plan): string[] {
  // A zone that the scenario spells out, rule by rule, has no name for --zone to take.
  const zoneWords = typeof scenario.zone === "object" ? [] : ["--zone", zone.name];
  return [...zoneWords, "--start", formatInstant(zone, start), "--for", formatDuration(duration)];
}

async function loadProgram(context: Context, args: InputArguments): Promise<Input> {
  const { input, engine } = args;
  if (engine !== undefined) {
    throw new InputError(`${input} is an engine itself: leave out -e, or give a scenario as INPUT`);
  }
  const scenario = fileURLToPath(new URL("program.yaml", context.docs));
  const loaded = await loadInput(context, { ...args, input: scenario, engine: input });
  return {
    ...loaded,
    title: basename(input),
    isProgram: true,
    opened: undefined,
    sourceWords: [input],
    engineList: undefined,
  };
}

export async function loadInput(
  context: Context,
  args: InputArguments,
  options: LoadOptions = {},
): Promise<Input> {
  if (MODULE_EXTENSION.test(args.input)) return loadProgram(context, args);
  const path = findInputPath(context, args.input);
  if (path === undefined) throw missingInput(context, args.input);
  const name = path === "-" ? "standard input" : args.input;
  const text = await readText(path, name);

  const isCrontab = !SCENARIO_EXTENSION.test(path);
  const { scenario, mending, place } = isCrontab
    ? readCrontab(name, text, args, options, context.engines)
    : readScenarioFile(name, text, args);
  const { plan, stops } = withPlacedErrors(place, () => {
    const plan = planScenario(scenario);
    checkEngineNames(scenario, context.engines);
    return { plan, stops: pagesOf(plan, context.engines) };
  });

  const defaultEngines = options.everyEngine ? ["all"] : plan.scenario.engines;
  const engines = await chooseEngines(context, args.engine, defaultEngines);
  const unread = findUnreadTables(plan, engines);
  if (isCrontab && unread.nothingIsRead) {
    throw new InputError(`${unread.messages[0]}. Choose another engine with -e`);
  }

  const notices = stops.flatMap(({ notice }) => (notice ? place(notice).message : []));
  const pastEnd = stopsPastEndNotice(plan);
  if (pastEnd && args.for === undefined) notices.push(place(pastEnd).message);
  if (!options.everyEngine) notices.push(...unread.messages, ...findDropped(plan, engines));
  for (const notice of notices) notify(notice);

  // Saving over a file with a stray byte would lose that byte, so it is not offered.
  const isUsersOwn = path === args.input && !hasStrayByte(text);
  return {
    plan,
    engines,
    title: plan.scenario.title ?? basename(name),
    stops,
    isCrontab,
    isProgram: false,
    mending: mending && { artifacts: mending.artifacts, plan: planScenario(mending.scenario) },
    opened: isCrontab ? undefined : { path, text, isUsersOwn },
    place,
    sourceWords: sourceWordsOf(args),
    timeWords: timeWordsOf(plan),
    engineList: args.engine,
  };
}
