/** Finding a typed time in a run whose clock may be stepped. Steps made by the scenario's commands are not foreseen. */

import { InputError } from "../errors.ts";
import { DAY } from "../kernel/calendar.ts";
import { type Plan, zoneAt } from "./plan.ts";
import { parseDuration, parseWallTime } from "./time.ts";

/** A stretch of the run in which the clock is not stepped. */
interface Stretch {
  readonly from: number;
  readonly until: number;
  /** The clock, less the elapsed time. */
  readonly epoch: number;
}

function stretchesOf({ events, start, duration }: Plan): Stretch[] {
  const stretches = [{ from: 0, until: duration, epoch: start }];
  for (const event of events) {
    const last = stretches.at(-1) as (typeof stretches)[number];
    if ((event.kind !== "clock" && event.kind !== "zone") || event.after >= duration) continue;
    last.until = event.after;
    stretches.push({
      from: event.after,
      until: duration,
      epoch: last.epoch + (event.kind === "clock" ? event.seconds : 0),
    });
  }
  return stretches;
}

/** What the wall clock reads at an elapsed second. */
export function wallAt(plan: Plan, elapsed: number): number {
  const clock =
    (stretchesOf(plan).findLast(({ from }) => from <= elapsed)?.epoch ?? plan.start) + elapsed;
  return zoneAt(plan)(elapsed).wall(clock);
}

/** The wall-clock time that the text names. A time of day is taken on the first day, from that of `near` on, that the run has it. */
function wallOf(
  plan: Plan,
  text: string,
  near: number,
): { wall: number; offset: number | undefined } {
  const { wall, offset, dated } = parseWallTime(text, wallAt(plan, Math.max(0, near)));
  if (dated) return { wall, offset };
  const ends = stretchesOf(plan).flatMap(({ from, until }) => [
    wallAt(plan, from),
    wallAt(plan, until - 1),
  ]);
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  return {
    wall: [wall, wall + DAY, wall - DAY].find((each) => each > first - 60 && each <= last) ?? wall,
    offset,
  };
}

/** The local minute that the text names, which need never have existed. */
export function minuteAt(plan: Plan, text: string, near: number): number {
  const { wall, offset } = /^\s*\+/.test(text)
    ? { wall: wallAt(plan, parseDuration(text)), offset: undefined }
    : wallOf(plan, text, near);
  return offset === undefined
    ? Math.floor(wall / 60)
    : plan.zone.localtime(wall - offset).tm_minutes;
}

/** The elapsed second that the text names: `+1h`, or the next time after `near` that the clock reads it, or goes over it. */
export function elapsedAt(plan: Plan, text: string, near: number): number {
  const outside = new InputError(
    `"${text}" is outside the run, which lasts ${plan.scenario.duration}`,
  );
  if (/^\s*(\+|(\d+[dhmsw])+\s*$)/i.test(text)) {
    const elapsed = parseDuration(text);
    if (elapsed > plan.duration) throw outside;
    return elapsed;
  }
  const { wall, offset } = wallOf(plan, text, near);
  const times = stretchesOf(plan).flatMap(({ from, until, epoch }) => {
    const zone = zoneAt(plan)(from);
    const instants = offset === undefined ? zone.instants(wall) : [wall - offset];
    const gap = instants.length > 0 ? [] : [...zone.changes(wall - DAY, wall + DAY)];
    const jumped =
      from > 0 && wallAt(plan, from - 1) < wall && wall < wallAt(plan, from) ? [from] : [];
    return [
      ...jumped,
      ...[...instants, ...gap]
        .map((time) => time - epoch)
        .filter((elapsed) => elapsed >= from && elapsed < until),
    ];
  });
  const found = times.find((elapsed) => elapsed > near) ?? times[0];
  if (found === undefined) throw outside;
  return found;
}
