/** Events as lines: for people, as JSON, and as CSV. */
import type { Event, EventType } from "../../simulation/events.ts";
import { visible } from "../../ui/visible.ts";
import { toJson } from "../output.ts";

export interface EventFormat {
  readonly heading: string;
  /** `time` is local ISO 8601. */
  line(event: Event, time: string): string;
}

const indented = (text: string): string =>
  text === ""
    ? ""
    : text
        .replace(/\n$/, "")
        .split("\n")
        .map((each) => `    ${visible(each)}\n`)
        .join("");

function describe(event: Event): string {
  switch (event.type) {
    case "job":
      return `${event.user}  ${visible(event.command.trim())}${event.due.length > 1 ? `  (for ${event.due.length} minutes)` : ""}\n`;
    case "sleep":
      return `${event.seconds} s\n`;
    case "exit":
      return `${event.user}  ${visible(event.command.trim())}  (status ${event.status}${event.simulated ? "" : ", not simulated"})\n`;
    case "load":
      return `${visible(event.file)}\n`;
    case "mail":
      return `to ${visible(event.to)}: ${visible(event.subject)}\n${indented(event.body)}`;
    case "output":
      return `${event.user}$ ${visible(event.command.trim())}  (status ${event.status})\n${indented(event.stdout)}${indented(event.stderr)}`;
    case "hang":
      return `${event.reason}\n`;
    default:
      return `${event.type === "notice" && event.kind === "unsimulated" ? "not simulated: " : ""}${visible(event.text)}\n`;
  }
}

export function textFormat(heading: string, engines: readonly string[]): EventFormat {
  const width = Math.max(...engines.map((name) => name.length));
  const labels = new Map(engines.map((name) => [name, `  ${visible(name).padEnd(width)}  `]));
  return {
    heading,
    line: (event, time) =>
      `${time}${labels.get(event.engine)}${event.type === "job" ? "job     " : event.type.padEnd(8)}${describe(event)}`,
  };
}

export const JSON_LINES: EventFormat = {
  heading: "",
  line: (event, time) => `${toJson(event).slice(0, -1)},"time":"${time}"}\n`,
};

const COLUMNS: { readonly [Type in EventType]: readonly (keyof Extract<Event, { type: Type }>)[] } =
  {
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

/** A spreadsheet runs a cell that begins with = + - or @, so such text is given the apostrophe that makes it text. */
function csvCell(value: unknown): string {
  if (typeof value !== "string")
    return typeof value === "object"
      ? csvCell(Array.isArray(value) ? value.join(" ") : JSON.stringify(value))
      : String(value ?? "");
  const safe = (/^\s*[=+\-@]/.test(value) ? `'${value}` : value).replace(/[^\t\n]+/g, visible);
  return /[",;\t\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function csvFormat(types: readonly EventType[]): EventFormat {
  const columns = [...new Set(types.flatMap((type): readonly string[] => COLUMNS[type]))];
  return {
    heading: `engine,type,elapsed,clock,time,${columns.join()}\n`,
    line: (event, time) =>
      `${csvCell(event.engine)},${event.type},${event.elapsed},${event.clock},${time},${columns.map((name) => csvCell(Reflect.get(event, name))).join()}\n`,
  };
}
