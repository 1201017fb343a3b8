/** Events as CSV that is safe to open in a spreadsheet. */
import type { Event, EventType } from "../simulation/events.ts";
import { visible } from "../ui/visible.ts";
import type { EventFormat } from "./events.ts";

type ColumnsByType = {
  readonly [Type in EventType]: readonly (keyof Extract<Event, { type: Type }>)[];
};

const COLUMNS: ColumnsByType = {
  job: ["user", "command", "stdin", "cwd", "env", "file", "line", "due", "pid"],
  sleep: ["seconds"],
  exit: ["user", "command", "status", "pid", "simulated"],
  load: ["file"],
  mail: ["to", "subject", "body"],
  log: ["text"],
  output: ["user", "command", "stdout", "stderr", "status"],
  hang: ["reason", "daemon"],
  notice: ["kind", "text"],
};

/** A spreadsheet runs text that begins like this as a formula, unless an apostrophe comes first. */
const FORMULA_START = /^\s*[=+\-@]/;
/** The quote, and the characters at which one spreadsheet or another ends a field. */
const NEEDS_QUOTES = /[",;\t\n]/;

export function textField(text: string): string {
  const inert = FORMULA_START.test(text) ? `'${text}` : text;
  const shown = inert.replace(/[^\t\n]+/g, visible);
  return NEEDS_QUOTES.test(shown) ? `"${shown.replaceAll('"', '""')}"` : shown;
}

export function csvField(value: unknown): string {
  if (typeof value === "string") return textField(value);
  if (Array.isArray(value)) return textField(value.join(" "));
  if (typeof value === "object") return textField(JSON.stringify(value));
  return String(value ?? "");
}

export function csvFormat(types: readonly EventType[]): EventFormat {
  const columns = [...new Set(types.flatMap((type): readonly string[] => COLUMNS[type]))];
  return {
    heading: `engine,type,elapsed,clock,time,${columns.join(",")}\n`,
    line(event, time) {
      const common = [textField(event.engine), event.type, event.elapsed, event.clock, time];
      const particular = columns.map((name) => csvField(Reflect.get(event, name)));
      return `${common.join(",")},${particular.join(",")}\n`;
    },
  };
}
