/** Events as lines: for people, as JSON and as CSV. */

import type { Engine } from "../engine/engine.ts";
import type { Event, EventType } from "../simulation/events.ts";
import { printedIn } from "../simulation/events.ts";
import { visible } from "../text/visible.ts";
import { splitLines } from "../words.ts";
import { csvField, textField } from "./csv.ts";
import { toJson } from "./json.ts";

export interface EventFormat {
  readonly heading: string;
  /** `time` is local ISO 8601. */
  line(event: Event, time: string): string;
}

const TYPE_WIDTH = 8;

function indented(text: string): string {
  return splitLines(text)
    .map((each) => `    ${visible(each)}\n`)
    .join("");
}

/** The rest of an event's line. */
function describe(event: Event): string {
  switch (event.type) {
    case "job": {
      const merged = event.due.length > 1 ? `  (one run for ${event.due.length} due)` : "";
      return `${event.user}  ${visible(event.command.trim())}${merged}`;
    }
    case "sleep":
      return event.seconds === Infinity ? "until woken" : `${event.seconds} s`;
    case "exit": {
      const caveat = event.simulated ? "" : ", not simulated";
      return `${event.user}  ${visible(event.command.trim())}  (status ${event.status}${caveat})`;
    }
    case "load":
      return visible(event.file);
    case "mail":
      return `to ${visible(event.to)}: ${visible(event.subject)}`;
    case "output":
      return `${event.user}$ ${visible(event.command.trim())}  (status ${event.status})`;
    case "console":
      return `${event.pid}  ${visible(JSON.stringify(event.text))}`;
    case "hang":
      return event.reason;
    case "log":
      return visible(event.text);
    case "notice":
      return (event.kind === "unsimulated" ? "not simulated: " : "") + visible(event.text);
  }
}

/** The lines that go below an event's own. */
function bodyOf(event: Event): string {
  if (event.type === "mail") return indented(event.body);
  if (event.type === "output") return indented(event.stdout) + indented(event.stderr);
  return "";
}

export function textFormat(command: string, engines: readonly Engine[]): EventFormat {
  const width = Math.max(...engines.map(({ name }) => name.length));
  const labels = new Map(engines.map(({ name }) => [name, visible(name).padEnd(width)]));
  return {
    heading: `# ${visible(command)}\n`,
    line(event, time) {
      const type = event.type.padEnd(TYPE_WIDTH);
      return `${time}  ${labels.get(event.engine)}  ${type}${describe(event)}\n${bodyOf(event)}`;
    },
  };
}

/** Just what a program has printed. Its tabs and newlines are kept, and no other control. */
export const CONSOLE_FORMAT: EventFormat = {
  heading: "",
  line: (event) => printedIn([event]).replace(/[^\t\n]+/g, visible),
};

export const JSON_LINES_FORMAT: EventFormat = {
  heading: "",
  line: (event, time) => `${toJson({ ...event, time })}\n`,
};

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
  console: ["pid", "text"],
  hang: ["reason", "daemon"],
  notice: ["kind", "text"],
};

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
