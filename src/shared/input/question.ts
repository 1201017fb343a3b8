/**
 * Fits the run of a bare crontab to a question about one minute. A real table has been running for
 * long, so if its jobs can affect one another, the run goes back until each line has had a turn.
 */
import { tryEachJob } from "../analysis/meddling.ts";
import type { Engine, ParsedLine } from "../engine/engine.ts";
import { parseWallTime } from "../scenario/parse-date.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import { tablesOf } from "../simulation/scenario-tables.ts";
import { Simulation } from "../simulation/simulation.ts";
import { readVersion } from "../simulation/tables.ts";
import { HOUR, MINUTE, type time_t } from "../time/calendar.ts";
import { formatDuration, formatInstant } from "../words.ts";
import type { ReadingOptions, Surroundings } from "./source.ts";
import { askedMinute, beginningOf, HALF_A_MINUTE, USUAL_LEAD } from "./start.ts";

/** The run goes back no further than this many jobs, so that the answer stays quick. */
const MOST_EARLIER_JOBS = 5000;
const LONGEST_LEAD = 32 * 24 * HOUR;
/** Long enough to see a run that is late, or that comes twice. */
const TIME_AFTER = 6 * HOUR;

/** How many seconds before an instant the run begins. It is at least a minute. */
function leadBefore(asked: time_t, plan: Plan, engine: Engine): number {
  const simulation = new Simulation(plan, engine, { events: [] });
  const tables = tablesOf(plan, [engine]).map((table) => readVersion(simulation, table));
  const lines = tables.flatMap((table) => [...table.lines.values()]);
  const unseen = new Set<ParsedLine>(lines.filter(({ reboot }) => !reboot));
  const { withCron, withJobs } = tryEachJob(plan, engine);
  const furthest = withCron || withJobs ? LONGEST_LEAD : USUAL_LEAD;

  let lead = MINUTE;
  let jobs = 0;
  for (let back = MINUTE; back <= furthest && jobs <= MOST_EARLIER_JOBS; back += MINUTE) {
    if (back <= USUAL_LEAD) lead = back;
    else if (unseen.size === 0) break;
    const tm = plan.zone.localtime(asked - back);
    for (const line of lines.filter((each) => each.matches(tm))) {
      jobs++;
      if (unseen.delete(line)) lead = back;
    }
  }
  return lead;
}

/** The plan for a question about this time. --start and --for are kept, if they were given. */
export function planForQuestion(
  plan: Plan,
  askedTime: string,
  options: ReadingOptions,
  { engines, now }: Surroundings,
): Plan {
  const { zone, scenario } = plan;
  if (options.start !== undefined) {
    // A time with no day is looked for in the run that the user has chosen.
    const hasDay = !askedTime.trim().startsWith("+") && parseWallTime(askedTime, 0).dated;
    return hasDay ? { ...plan, askedMinute: askedMinute(askedTime, zone, now()) } : plan;
  }
  const minute = askedMinute(askedTime, zone, now());
  const asked = beginningOf(minute, zone);
  // Today's crons read every kind of table, and the last of them keeps the lines around a bad one.
  const reader = engines.findLast(({ current }) => current);
  const lead = reader ? leadBefore(asked, plan, reader) : USUAL_LEAD;
  const start = formatInstant(zone, asked - lead - HALF_A_MINUTE);
  const duration = options.for ?? formatDuration(lead + TIME_AFTER);
  return { ...planScenario({ ...scenario, start, duration }), askedMinute: minute };
}
