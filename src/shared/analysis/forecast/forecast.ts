/**
 * The next runs that a daemon would make.
 *
 * To run a daemon until a yearly job has come three times would take too long. On a steady clock it
 * starts just what its matcher accepts, so there the matcher is asked. Wherever the clock is not
 * steady, the daemon itself is run: through the scenario's events, and through each change of the
 * zone's offset that a line could feel.
 */
import type { Engine, ParsedLine } from "../../engine/engine.ts";
import type { Origin } from "../../libc/stdio.ts";
import type { ProgressTask } from "../../progress.ts";
import type { Plan } from "../../scenario/plan.ts";
import { tablesOf } from "../../simulation/scenario-tables.ts";
import { lineKey } from "../../simulation/tables.ts";
import { keepJobs, trimPlan } from "../../simulation/trim-plan.ts";
import { DAY, HOUR, MINUTE, type time_t } from "../../time/calendar.ts";
import type { Zone } from "../../time/zone.ts";
import { jobsOf } from "../line-numbers.ts";
import { dueTimes, isDueOnTheWall, type TimeRange } from "./due-times.ts";
import { leadIn, RUNS_FORECAST, TrackedRun } from "./lead-in.ts";

/** Long enough to reach a 29 February, which can be eight years away. */
const SEARCHED = 9 * 366 * DAY;

/** Gives the minutes in which a line's next runs start. */
export type Forecast = (table: string, origin: Origin) => readonly time_t[];

/** A line of a table, and the runs that have been found for it. */
interface Schedule {
  readonly table: string;
  readonly parsed: ParsedLine;
  readonly times: time_t[];
}

function idOf(table: string, origin: Origin): string {
  return `${table} ${lineKey(origin)}`;
}

function findSchedules(run: TrackedRun): Schedule[] {
  const { accounts } = run.simulation.machine;
  return [...run.tablesInForce()].flatMap(([table, { lines }]) =>
    [...lines.values()]
      .filter((parsed) => !parsed.reboot && accounts.byName(parsed.user))
      .map((parsed) => ({ table, parsed, times: [] })),
  );
}

/** The time around a change of offset in which a daemon may not do as its matcher says. */
function rangeAround(zone: Zone, change: time_t, after: time_t): TimeRange {
  const before = zone.periodAt(change - 1);
  const then = zone.periodAt(change);
  // A daemon that overlooks a change of the zone itself stays wrong.
  const isSeasonal = before.dst !== then.dst;
  const lasts = isSeasonal ? Math.abs(then.offset - before.offset) + HOUR : 32 * DAY;
  return { after: Math.max(after, change - MINUTE - 30), until: change + lasts };
}

function couldFeel({ parsed }: Schedule, zone: Zone, range: TimeRange): boolean {
  // A new daemon would draw other random times, and so tell us nothing.
  if (parsed.random) return false;
  const isDue = dueTimes(parsed, zone, range, 1).length > 0;
  return isDue || isDueOnTheWall(parsed, zone.wall(range.after) + 1, zone.wall(range.until));
}

function isShort({ times }: Schedule): boolean {
  return times.length < RUNS_FORECAST;
}

function addByRunning(run: TrackedRun, schedules: readonly Schedule[], range: TimeRange): void {
  const byPlace = new Map(
    schedules.map((each) => [`${each.table} ${each.parsed.origin.line}`, each]),
  );
  const { engine, plan: whole } = run.simulation;
  const tables = [...run.tablesInForce()].map(([name, { text }]) =>
    keepJobs({ name, text }, (line) => byPlace.has(`${name} ${line}`)),
  );
  const plan = { ...trimPlan(whole, [engine], tables), zone: run.zone, start: range.after };
  const night = new TrackedRun(plan, engine, (table, { line }, time) => {
    // The minute in which this daemon starts was the real one's before the range began.
    if (time > range.after) byPlace.get(`${table} ${line}`)?.times.push(time);
  });
  const length = range.until - range.after + 1;
  for (let elapsed = 0; elapsed < length && schedules.some(isShort); elapsed += 10 * MINUTE) {
    night.runThrough(Math.min(length, elapsed + 10 * MINUTE));
  }
}

function addByMatching(schedules: readonly Schedule[], zone: Zone, range: TimeRange): void {
  for (const { parsed, times } of schedules.filter(isShort)) {
    times.push(...dueTimes(parsed, zone, range, RUNS_FORECAST - times.length));
  }
}

/** The next runs of each schedule after an instant at which the daemon is settled. */
function fillSchedules(run: TrackedRun, schedules: readonly Schedule[], from: time_t): void {
  const { zone } = run;
  let after = from;
  for (const change of zone.changes(from, from + SEARCHED)) {
    if (change <= after) continue;
    const range = rangeAround(zone, change, after);
    addByMatching(schedules, zone, { after, until: range.after });
    const short = schedules.filter(isShort);
    if (short.length === 0) return;

    const atRisk = new Set(short.filter((schedule) => couldFeel(schedule, zone, range)));
    if (atRisk.size > 0) addByRunning(run, [...atRisk], range);
    const others = short.filter((schedule) => !atRisk.has(schedule));
    addByMatching(others, zone, range);
    after = range.until;
  }
  addByMatching(schedules, zone, { after, until: from + SEARCHED });
}

export function* forecast(plan: Plan, engine: Engine): ProgressTask<Forecast> {
  const unfinished = new Set<string>();
  for (const version of tablesOf(plan, [engine])) {
    for (const job of jobsOf(version).values()) unfinished.add(idOf(version.name, job));
  }
  const times = new Map<string, time_t[]>();

  function add(id: string, more: readonly time_t[]): void {
    const all = (times.get(id) ?? []).concat(more).slice(0, RUNS_FORECAST);
    times.set(id, all);
    if (all.length === RUNS_FORECAST) unfinished.delete(id);
  }

  const { run, reached } = yield* leadIn(
    plan,
    engine,
    (table, origin, time) => add(idOf(table, origin), [time]),
    () => unfinished.size === 0,
  );
  const schedules = findSchedules(run).filter(({ table, parsed }) =>
    unfinished.has(idOf(table, parsed.origin)),
  );
  fillSchedules(run, schedules, reached);
  const { endOfTime = Infinity } = engine;
  for (const { table, parsed, times: found } of schedules) {
    const planned = found.filter((time) => time <= endOfTime);
    add(idOf(table, parsed.origin), planned);
  }
  return (table, origin) => times.get(idOf(table, origin)) ?? [];
}
