/**
 * A table line with each of its fields named:
 *
 *     30 2 * * * backup
 *     │  │ │ │ │ └─ command
 *     │  │ │ │ └─── day of the week: any
 */
import { FIELD_WORDS } from "../../../engine/schedule.ts";
import { scheduleWords, wordsAfterSchedule } from "../../../scenario/table-text.ts";
import { line, type StyledLine, span, widthOf } from "../../../text/styled-line.ts";

const NAMES = Object.values(FIELD_WORDS);

export function namedFields(text: string): StyledLine[] {
  const fields = scheduleWords(text);
  if (fields.length !== NAMES.length) return [line(text, "strong")];
  const command = wordsAfterSchedule(text).join(" ");
  const stems = fields.map((field) => "│".padEnd(widthOf(field) + 1));
  const labels = fields.map((field, index) => `${NAMES[index]}: ${field === "*" ? "any" : field}`);
  const rows = [...labels, `command: ${command}`].map((label, index) => {
    const pointer = `${stems.slice(0, index).join("")}└`.padEnd(stems.join("").length + 2, "─");
    return [span(pointer, "dim"), span(` ${label}`)];
  });
  return [line([...fields, command].join(" "), "strong"), ...rows.toReversed()];
}
