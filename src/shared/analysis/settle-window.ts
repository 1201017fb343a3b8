/** How long a minute must be kept in mind, in case it gets a run, or another. */
import { DAY, HOUR } from "../kernel/calendar.ts";
import type { Plan } from "../scenario/plan.ts";

/** Whether the jobs themselves may move runs about: by setting the clock, or through a delay. */
const isUnruly = ({ scenario }: Plan): boolean =>
  /\bdate (-s|--set|\d)|RANDOM_DELAY/.test(JSON.stringify(scenario));

/** Three hours, and all that the clock is moved or the daemon held up. */
export function settleWindowOf(plan: Plan): number {
  const { zone, start, duration, events } = plan;
  const moved = events.map((event) =>
    event.kind === "zone" ? DAY + 2 * HOUR : "seconds" in event ? Math.abs(event.seconds) : 0,
  );
  const shifts = [...zone.changes(start - DAY, start + duration + DAY)].map((at) =>
    Math.abs(zone.periodAt(at).offset - zone.periodAt(at - 1).offset),
  );
  return (
    3 * HOUR +
    Math.max(0, ...shifts) +
    (isUnruly(plan) ? DAY : 0) +
    moved.reduce((sum, seconds) => sum + seconds, 0)
  );
}

/** A test of whether an elapsed second is far from anything that could bring its minute round again. */
export function calmOf(plan: Plan, horizon: number): (elapsed: number) => boolean {
  const { zone, start, events } = plan;
  if (events.length > 0 || isUnruly(plan)) return () => false;
  // The margin behind is the wider, so that rows which settle early never overtake those of a troubled time.
  return (elapsed) =>
    zone.changes(start + elapsed - 3 * horizon, start + elapsed + horizon).next().done === true;
}
