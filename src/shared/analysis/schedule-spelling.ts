import type { ParsedLine } from "../engine/engine.ts";
import { scheduleText } from "../scenario/table-text.ts";
import { lineKey, type ParsedTable } from "../simulation/tables.ts";

/**
 * Text that is equal for two lines whose schedules are written alike, and so run alike. A large
 * table has few schedules, and what is true of one needs to be worked out only once. This does not
 * hold for lines whose times are drawn at random.
 */
export function spellingOf(line: ParsedLine, { rejected }: ParsedTable): string {
  const { origin, zone, delay } = line;
  // After a bad field, a parser may go on and take later words for the schedule.
  const schedule = rejected.has(lineKey(origin)) ? origin.text : scheduleText(origin.text);
  return zone || delay ? `${schedule}\n${zone} ${delay}` : schedule;
}
