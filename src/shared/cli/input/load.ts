/** From INPUT and its options to a plan and some engines. */

import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { Engine } from "../../engine/engine.ts";
import { InputError, nearest, within } from "../../errors.ts";
import type { Input, InputHandling } from "../../input/input.ts";
import { noticesBeforeRun, planInput } from "../../input/input.ts";
import type { RealFile } from "../../input/real-file.ts";
import { type Source, type Surroundings, wantedIn } from "../../input/source.ts";
import { hasStrayByte } from "../../input/stray-bytes.ts";
import { PASSWD_FILE } from "../../kernel/accounts.ts";
import { parseSchedule } from "../../programs/schedule.ts";
import type { Plan } from "../../scenario/plan.ts";
import { withSchedule } from "../../scenario/plan.ts";
import { formatDuration, formatInstant } from "../../words.ts";
import { chooseEngines, loadOwnModules } from "../choose.ts";
import type { Context } from "../context.ts";
import { inputName, readText } from "../files.ts";
import { findInputPath, lessonFiles } from "../lessons.ts";
import type { InputArguments } from "../options.ts";
import { notify } from "../output.ts";
import { PROGRAM_MACHINE } from "../own-engine/load.ts";
import { MODULE_EXTENSION } from "../own-engine/paths.ts";
import { hostZoneName } from "./host-zone.ts";

const PERMISSION_BITS = 0o7777;

/** A user's number in this computer's own list, which leaves out the users of a network. */
function hostUidOf(user: string): number | undefined {
  const accounts = existsSync(PASSWD_FILE) ? readFileSync(PASSWD_FILE, "utf8").split("\n") : [];
  const uid = accounts.find((line) => line.startsWith(`${user}:`))?.split(":")[2];
  return uid === undefined ? undefined : Number(uid);
}

function realFileAt(path: string): RealFile {
  const stat = statSync(path);
  const hasMode = stat.isFile() && process.platform !== "win32";
  return {
    path: resolve(path).replaceAll(sep, "/"),
    stat: hasMode ? { mode: stat.mode & PERMISSION_BITS, uid: stat.uid } : undefined,
    uidOf: hostUidOf,
  };
}

export const SCENARIO_EXTENSION = /\.(ya?ml|json)$/i;

export function hostSurroundings(
  { engines, programs }: Context,
  own: readonly Engine[] = [],
): Surroundings {
  const now = (): number => Math.floor(Date.now() / 1000);
  return { engines, programs, own, now, zoneName: hostZoneName, notify };
}

function missingInput(context: Context, input: string): InputError {
  const lessonNames = lessonFiles(context).map(({ name }) => name);
  const near = nearest(input, lessonNames);
  const mend = near
    ? `did you mean ${near}?`
    : 'give a scenario, a crontab, - for standard input, or a name from "cronology learn"';
  return new InputError(`there is no file or lesson "${input}": ${mend}`);
}

function sourceWordsOf({ input, system, user, raw, schedule }: InputArguments): string[] {
  const words = [input];
  if (system !== undefined) words.push(system ? "--system" : "--no-system");
  if (user !== undefined) words.push("--user", user);
  if (raw) words.push("--raw");
  if (schedule !== undefined) words.push("--schedule", schedule);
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
  const source = { name: input, text: JSON.stringify(PROGRAM_MACHINE), isCrontab: false };
  return {
    ...(await inputFrom(context, source, { ...args, engine: input }, {}, input)),
    opened: undefined,
    engineList: undefined,
  };
}

function checkSchedule(schedule: string | undefined, engines: readonly Engine[]): void {
  if (schedule === undefined) return;
  if (!engines.every(({ program }) => program)) {
    throw new InputError("--schedule is for a program: a cron's processes run in one order");
  }
  within(["--schedule"], () => parseSchedule(schedule));
}

async function inputFrom(
  context: Context,
  source: Source,
  args: InputArguments,
  handling: InputHandling,
  modules: string | undefined,
): Promise<Omit<Input, "opened">> {
  const own = await loadOwnModules(context, modules);
  const planned = planInput(source, args, handling, hostSurroundings(context, own));
  const engines = await chooseEngines(context, args.engine, planned.usualEngines, own);
  checkSchedule(args.schedule, engines);
  for (const notice of noticesBeforeRun(planned, engines, args, handling)) notify(notice);
  return {
    ...planned,
    engines,
    plan: withSchedule(planned.plan, args.schedule),
    sourceWords: sourceWordsOf(args),
    timeWords: timeWordsOf(planned.plan),
    engineList: args.engine,
  };
}

/**
 * `modules` lists those of the user's that the input may name. By default they are the ones shown.
 */
export async function loadInput(
  context: Context,
  args: InputArguments,
  handling: InputHandling = {},
  modules = args.engine,
): Promise<Input> {
  if (MODULE_EXTENSION.test(args.input)) return loadProgram(context, args);
  const path = findInputPath(context, args.input);
  if (path === undefined) throw missingInput(context, args.input);
  const name = inputName(args.input);
  const isCrontab = !SCENARIO_EXTENSION.test(path);
  const text = await readText(path, name, wantedIn(isCrontab));

  const file = path === "-" ? undefined : realFileAt(path);
  const source: Source = { name, text, isCrontab, file };
  // Saving over a file with a stray byte would lose that byte, so it is not offered.
  const isUsersOwn = path === args.input && !hasStrayByte(text);
  const opened = isCrontab ? undefined : { path, text, isUsersOwn };
  return { ...(await inputFrom(context, source, args, handling, modules)), opened };
}
