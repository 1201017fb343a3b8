/** When a line is next due, by the engine's own matcher. */
import { DAY, gmtime, HOUR, MINUTE, type time_t } from "../kernel/calendar.ts";
import { type Zone, zoneOrUtc } from "../kernel/zone.ts";
import type { ParsedLine } from "./engine.ts";
import { allowedValues } from "./schedule.ts";

/** Long enough to reach a 29 February, which can be eight years away. */
const DAYS_SEARCHED = 9 * 366;

/** An hour that the wall clock has left behind may come again, if the clocks go back. */
const LOOK_BACK = 3 * HOUR;

/** The first `count` instants after `now` at which a line is due. Nine years are searched. */
export function nextRuns(
  line: ParsedLine,
  machineZone: Zone,
  now: time_t,
  count: number,
): time_t[] {
  const hours = allowedValues(line, "hour");
  const minutes = allowedValues(line, "minute");
  if (line.reboot || hours[0] === undefined || minutes[0] === undefined) return [];
  const firstTimeOfDay = hours[0] * HOUR + minutes[0] * MINUTE;

  const zone = line.zone ? zoneOrUtc(line.zone) : machineZone;
  const wallNow = zone.wall(now);
  const today = Math.floor(wallNow / DAY);
  const found: time_t[] = [];
  for (let day = today; day < today + DAYS_SEARCHED && found.length < count; day++) {
    // The hour and the minute are known to match, so this asks only about the date.
    if (!line.matches(gmtime(day * DAY + firstTimeOfDay))) continue;
    for (const hour of hours) {
      if (found.length >= count) break;
      const hourStart = day * DAY + hour * HOUR;
      if (hourStart < wallNow - LOOK_BACK) continue;
      const instants = minutes.flatMap((minute) => zone.instants(hourStart + minute * MINUTE));
      found.push(...instants.filter((time) => time > now));
    }
  }

  const delay = (line.delay ?? 0) * MINUTE;
  found.sort((a, b) => a - b);
  return found.slice(0, count).map((time) => time + delay);
}
