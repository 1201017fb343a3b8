/** What would be lost if one text were written over another, in words for the user. */
import { toUnixText } from "../scenario/file.ts";
import { sameData } from "../scenario/revise.ts";
import type { Scenario } from "../scenario/types.ts";
import { cutShort, plural } from "../words.ts";

const LINES_QUOTED = 5;
const LONGEST_QUOTE = 70;
/** The keys that --zone, --start and --for override. */
const OPTION_KEYS = ["zone", "start", "duration"] as const;

function quote(line: string): string {
  return `  ${cutShort(line, LONGEST_QUOTE)}`;
}

/** Counts the lines that only the old text has, and quotes the first few. */
export function describeLostLines(oldText: string, newText: string): string {
  const kept = new Set(toUnixText(newText).split("\n"));
  const lines = toUnixText(oldText).split("\n");
  const lost = lines.filter((line) => line.trim() !== "" && !kept.has(line));
  if (lost.length === 0) return "It has no line that the new text lacks.";
  const quoted = lost.slice(0, LINES_QUOTED).map(quote);
  if (lost.length > LINES_QUOTED) quoted.push("  …");
  return [`It will lose ${plural(lost.length, "line")}:`, ...quoted].join("\n");
}

/** Whether options on the command line have replaced any value that a file gave. */
export function optionsReplaceValues(written: Scenario, saved: Scenario): boolean {
  return OPTION_KEYS.some((key) => key in written && !sameData(written[key], saved[key]));
}
