/** How long a minute must be kept in mind, in case it still gets a run, or gets another. */
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import type { PlannedEvent } from "../scenario/plan-events.ts";
import { DAY, HOUR } from "../time/calendar.ts";

/**
 * Only a run can show that a job sets the clock, or that a table puts its runs off. Minutes may by
 * then have settled too soon, so the run must be made again, with this plan.
 */
class WindowTooShort extends Error {
  constructor(readonly plan: Plan) {
    super("the tables have moved runs further than the plan allows for");
  }
}

/** Throws unless the plan allows for tables that move the clock, or a run, by so many seconds. */
export function requireRoomFor(plan: Plan, seconds: number): void {
  if (seconds <= (plan.movedByTables ?? 0)) return;
  throw new WindowTooShort({ ...plan, movedByTables: DAY + 2 * seconds });
}

/** Does a task that matches runs, and begins it again whenever its window proves too short. */
export function* withLongEnoughWindow<Result>(
  plan: Plan,
  task: (plan: Plan) => ProgressTask<Result>,
): ProgressTask<Result> {
  try {
    return yield* task(plan);
  } catch (error) {
    if (!(error instanceof WindowTooShort)) throw error;
    return yield* withLongEnoughWindow(error.plan, task);
  }
}

/** The most that an event can move the wall clock, or hold up the daemon. */
function reachOf(event: PlannedEvent): number {
  if (event.kind === "zone") return DAY + 2 * HOUR;
  return "seconds" in event ? Math.abs(event.seconds) : 0;
}

/** The largest change of the zone's offset during the run. */
function largestShift({ zone, start, duration }: Plan): number {
  const changes = [...zone.changes(start - DAY, start + duration + DAY)];
  const shifts = changes.map((at) => zone.periodAt(at).offset - zone.periodAt(at - 1).offset);
  return Math.max(0, ...shifts.map(Math.abs));
}

/** In seconds: three hours, and all that the clock is moved or the daemon held up. */
export function settleWindowOf(plan: Plan): number {
  const byEvents = plan.events.reduce((sum, event) => sum + reachOf(event), 0);
  return 3 * HOUR + largestShift(plan) + byEvents + (plan.movedByTables ?? 0);
}

/** Makes a test of whether an elapsed second is far from anything that could repeat its minute. */
export function calmTest(plan: Plan): (elapsed: number) => boolean {
  const { zone, start, events } = plan;
  if (events.length > 0 || plan.movedByTables) return () => false;
  const window = settleWindowOf(plan);
  return (elapsed) => {
    // The margin behind is wider, so that a calm minute never settles before a troubled one.
    const [change] = zone.changes(start + elapsed - 3 * window, start + elapsed + window);
    return change === undefined;
  };
}
