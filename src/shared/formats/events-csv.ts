/** Events as CSV. */
import type { Event, EventType } from "../simulation/events.ts";
import { csvField, textField } from "./csv.ts";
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
