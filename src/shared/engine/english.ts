import cronstrue from "cronstrue";
import type { ParsedLine } from "./engine.ts";
import { scheduleKey } from "./schedule.ts";

const described = new Map<string, string>();

/** cronstrue is given what the engine understood, since it knows nothing of each era's quirks. */
export function describeSchedule(line: ParsedLine): string {
  if (line.reboot) return "When the daemon starts";
  const key = scheduleKey(line);
  const fields = key.split(" ").slice(0, 5);
  if (fields.includes("")) return "Never";
  let english = described.get(key);
  if (english === undefined) {
    english = cronstrue.toString(fields.join(" "), {
      use24HourTimeFormat: true,
      logicalAndDayFields: key.split(" ")[5] === "both",
    });
    if (described.size < 10_000) described.set(key, english);
  }
  return (
    english +
    (line.zone ? `, in ${line.zone}` : "") +
    (line.delay ? `, ${line.delay} minutes late` : "")
  );
}
