/** From INPUT and its options to a plan and some engines. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type LessonPage, pagesOf } from "../course/lesson.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError, nearest, type Path, unknown, within } from "../errors.ts";
import { grouped } from "../grouped.ts";
import { DAY, HOUR } from "../kernel/calendar.ts";
import type { Zone } from "../kernel/zone.ts";
import { crontabScenario } from "../scenario/crontab.ts";
import { type EditorArtifact, findEditorArtifacts, mended } from "../scenario/editor-artifacts.ts";
import { parseInstant, parseWallTime } from "../scenario/parse-date.ts";
import { parseZone } from "../scenario/parse-zone.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import { planZone } from "../scenario/plan-zone.ts";
import { checkShape } from "../scenario/schema.ts";
import { jobLines, wordsAfterSchedule } from "../scenario/table-text.ts";
import type { Scenario } from "../scenario/types.ts";
import { mayNameUser, userColumnLine } from "../scenario/user-column.ts";
import { tablePath, tablesOf } from "../simulation/tables.ts";
import { formatDuration, formatInstant, listed } from "../words.ts";
import { chooseEngines } from "./choose.ts";
import type { Context, Options } from "./context.ts";
import { findLesson, lessonFiles, readText } from "./files.ts";
import { notify } from "./output.ts";

export interface Input {
  readonly plan: Plan;
  readonly engines: readonly Engine[];
  /** For headings. */
  readonly title: string;
  /** INPUT and the options that would give this run again, without the engines. */
  readonly settings: string;
  readonly stops: readonly LessonPage[];
  readonly isCrontab: boolean;
  /** What was put right in a crontab. */
  readonly mended: readonly EditorArtifact[];
  /** Gives an error in the scenario its file, line and column. */
  place(error: InputError): InputError;
}

export interface Needs {
  /** All eight engines, unless some are named. */
  readonly everyEngine?: boolean;
  /** The command reports what is wrong with a crontab itself. */
  readonly checks?: boolean;
}

const OVERRIDES: Readonly<Record<string, "zone" | "start" | "for">> = {
  zone: "zone",
  start: "start",
  duration: "for",
};

const now = (): number => Math.floor(Date.now() / 1000);

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command line that gives a result again. */
export function commandLine(
  command: string,
  { settings, engines }: Input,
  options: Options,
): string {
  return `cronology ${command} ${settings} -e ${shellWord(options.engine ?? engines.map(({ name }) => name).join())}`;
}

/** The start that `--start` names. `next-dst` is three hours before the zone's first change after `from`. */
function startFrom(text: string, zone: Zone, from: number): string {
  if (!/^next[- ]?dst$/i.test(text.trim())) {
    if (nearest(text, ["next-dst"]))
      throw new InputError(`"${text}" is not a date: did you mean next-dst?`);
    return formatInstant(zone, parseInstant(text, zone, now()));
  }
  const [change] = zone.changes(from, from + 2 * 366 * DAY);
  if (change === undefined)
    throw new InputError(
      `the clocks of ${zone.name} do not change in the next two years: choose a zone with --zone`,
    );
  return formatInstant(zone, change - 3 * HOUR);
}

/** For a question about a crontab: a run that begins well before the minute asked about. A bare time is the latest one. */
function startAround(at: string, zone: Zone): string {
  const today = zone.wall(now());
  const { wall, offset, dated } = parseWallTime(at, today);
  const past = dated || wall <= today ? wall : wall - DAY;
  const earliest =
    offset === undefined
      ? past - Math.max(zone.periodAt(past - DAY).offset, zone.periodAt(past + DAY).offset)
      : past - offset;
  return formatInstant(zone, earliest - (earliest % 60) - 2 * HOUR - 30);
}

/** Refuses a table of the wrong kind, whose every job would otherwise be reported wrongly. */
function checkKind(name: string, text: string, system: boolean | undefined): void {
  const jobs = jobLines(name, text);
  if (/^(start|duration|crontabs):/m.test(text))
    throw new InputError(`${name} looks like a scenario: give it a name that ends in .yaml`);
  if (jobs.length === 0) notify(`${name} has no job lines`);
  const named = system === undefined ? userColumnLine(text) : undefined;
  if (named) {
    const [user] = wordsAfterSchedule(named.text);
    throw new InputError(
      `${name}:${named.line}: "${user}" looks like a user column, as in /etc/crontab: give --system, or --no-system if it is the command`,
    );
  }
  const [bare, ...others] = system ? jobs.filter((job) => !mayNameUser(job.text)) : [];
  if (!bare) return;
  const message = `${name}:${bare.line}: with --system a user's name must come before the command, and this line has no user column`;
  if (2 * (others.length + 1) > jobs.length) throw new InputError(`${message}: leave --system out`);
  notify(message);
}

function fromCrontab(
  name: string,
  raw: string,
  options: Options,
  needs: Needs,
): { scenario: Scenario; mended: EditorArtifact[] } {
  const found = options.raw ? [] : findEditorArtifacts(raw);
  const text = options.raw ? raw : mended(raw);
  for (const { line, what, effect } of found)
    notify(`${name}:${line}: mended ${what}: ${effect} (--raw shows that)`);
  if (!needs.checks) checkKind(name, mended(raw), options.system);
  const zone = within(["zone"], () =>
    parseZone(options.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC"),
  );
  const { at } = options;
  const around = options.start === undefined && options.line !== undefined && at !== undefined;
  const start = around
    ? startAround(at, zone)
    : within(["start"], () => startFrom(options.start ?? "now", zone, now()));
  return {
    scenario: crontabScenario(text, {
      zone: zone.name,
      start,
      duration: options.for ?? (around ? "8h" : "1d"),
      system: options.system ?? false,
    }),
    mended: found,
  };
}

function overridden(value: unknown, options: Options): Scenario {
  const scenario = checkShape(value);
  const zoned = {
    ...scenario,
    zone: options.zone ?? scenario.zone,
    duration: options.for ?? scenario.duration,
  };
  if (options.start === undefined) return zoned;
  const zone = within(["zone"], () => planZone(zoned.zone));
  return {
    ...zoned,
    start: within(["start"], () =>
      startFrom(options.start ?? "", zone, parseInstant(scenario.start, zone)),
    ),
  };
}

/** Says which engines cannot read which tables, and refuses a run in which none can read any. */
function checkReaders(
  plan: Plan,
  engines: readonly Engine[],
  refuses: boolean,
  quiet: boolean,
): void {
  const names = [...new Set(tablesOf(plan).map(({ name }) => name))];
  const accounts = new Map(plan.accounts.map((pw) => [pw.pw_name, pw]));
  const unread = engines.flatMap((engine) => {
    const reasons = names
      .map((name) => tablePath(engine, name, accounts.get(name)))
      .flatMap((path) => (typeof path === "string" ? [] : path.reason));
    return [...new Set(reasons)].map((reason) => ({
      name: engine.name,
      reason,
      nothing: reasons.length === names.length,
    }));
  });
  const messages = grouped(unread, ({ reason }) => reason).map(
    (group) =>
      `${listed(group.map(({ name }) => name))} cannot read ${group[0].nothing ? "this kind of table" : "every table"}: ${group[0].reason}`,
  );
  if (refuses && unread.filter(({ nothing }) => nothing).length >= engines.length)
    throw new InputError(`${messages[0]}. Choose another engine with -e`);
  for (const message of quiet ? [] : messages) notify(message);
}

function missing(context: Context, input: string): InputError {
  const commands = [
    "run",
    "compare",
    "trace",
    "check",
    "why",
    "cost",
    "source",
    "learn",
    "quiz",
    "mark",
    "engines",
  ];
  const near = nearest(input, [...commands, ...lessonFiles(context).map(({ name }) => name)]);
  return new InputError(
    `there is no file or lesson "${input}": ${near ? `did you mean ${near}?` : `give a scenario, a crontab, - for standard input, or a name from "cronology learn"`}`,
  );
}

export async function loadInput(
  context: Context,
  options: Options,
  needs: Needs = {},
): Promise<Input> {
  const { input = "" } = options;
  const path = findLesson(context, input)?.path ?? input;
  if (path !== "-" && !existsSync(path)) throw missing(context, input);
  const name = input === "-" ? "standard input" : input;
  const text = await readText(path, name);
  const isCrontab = !/\.(ya?ml|json)$/i.test(path);
  if (!isCrontab && (options.system || options.raw))
    throw new InputError(
      "--system and --raw are for a crontab: a scenario's tables are always taken byte for byte",
    );

  const file = isCrontab
    ? undefined
    : (await import("../scenario/file.ts")).parseScenarioFile(name, text);
  const where = ([key = "", ...rest]: Path): string | undefined => {
    const option = OVERRIDES[key];
    return option && (isCrontab || options[option] !== undefined)
      ? `--${option}`
      : file?.locate(key === "" ? [] : [key, ...rest]);
  };
  const place = (error: InputError): InputError => {
    const at = where(error.path);
    return new InputError(
      at ? `${at}: ${at.startsWith("--") ? error.problem : error.message}` : error.problem,
    );
  };
  let read: Pick<Input, "plan" | "stops" | "mended">;
  try {
    const { scenario, mended } = file
      ? { scenario: overridden(file.value, options), mended: [] }
      : fromCrontab(name, text, options, needs);
    const plan = planScenario(scenario);
    const variants = context.engines.flatMap((engine) => Object.keys(engine.variants ?? {}));
    if (scenario.variant !== undefined && !variants.includes(scenario.variant))
      throw new InputError(unknown("variant", scenario.variant, variants), ["variant"]);
    for (const each of scenario.engines ?? [])
      if (each !== "all") within(["engines"], () => findEngine(context.engines, each));
    read = { plan, mended, stops: pagesOf(plan, context.engines, options.for !== undefined) };
  } catch (error) {
    throw error instanceof InputError ? place(error) : error;
  }

  const { plan } = read;
  const engines = await chooseEngines(
    context,
    options.engine,
    needs.everyEngine ? ["all"] : plan.scenario.engines,
  );
  checkReaders(plan, engines, isCrontab, needs.everyEngine === true);
  const flags = [
    options.system && "--system",
    options.system === false && "--no-system",
    options.raw && "--raw",
  ].filter(Boolean);
  const zone = typeof plan.scenario.zone === "object" ? [] : ["--zone", shellWord(plan.zone.name)];
  const settings = [
    shellWord(input),
    ...flags,
    ...zone,
    "--start",
    formatInstant(plan.zone, plan.start),
    "--for",
    formatDuration(plan.duration),
  ].join(" ");
  return {
    ...read,
    engines,
    settings,
    isCrontab,
    place,
    title: plan.scenario.title ?? basename(name),
  };
}
