import { InputError, unknown } from "../errors.ts";
import {
  EVENT_TYPES,
  type EventType,
  type HangEvent,
  type NoticeEvent,
} from "../simulation/events.ts";
import { Simulation, together } from "../simulation/simulation.ts";
import { visible } from "../ui/visible.ts";
import { formatInstant } from "../words.ts";
import type { Command } from "./context.ts";
import { csvFormat, JSON_LINES, textFormat } from "./formats/events.ts";
import { commandLine, loadInput } from "./input.ts";
import { tellNotices } from "./notices.ts";
import { writeAll } from "./output.ts";

function parseTypes(list: string): EventType[] {
  return list
    .toLowerCase()
    .split(",")
    .flatMap((word) => {
      const types = EVENT_TYPES.filter((type) => [type, "all"].includes(word.trim()));
      if (types.length === 0)
        throw new InputError(`--events: ${unknown("event", word, [...EVENT_TYPES, "all"])}`);
      return types;
    });
}

export const run: Command = async (context, options) => {
  const types = parseTypes(options.events ?? "job");
  const input = await loadInput(context, options);
  const names = input.engines.map(({ name }) => name);
  const heading = `# ${visible(commandLine("run", input, options))}${options.events ? ` --events ${types.join()}` : ""}\n`;
  const format =
    options.format === "jsonl"
      ? JSON_LINES
      : options.format === "csv"
        ? csvFormat(types)
        : textFormat(heading, names);
  const simulations = input.engines.map(
    (engine) => new Simulation(input.plan, engine, { events: [...types, "hang", "notice"] }),
  );
  const notices: (NoticeEvent | HangEvent)[] = [];

  function* lines(): Generator<string> {
    yield format.heading;
    for (const simulation of together(simulations)) {
      for (const event of simulation.takeEvents()) {
        const remarkable = event.type === "notice" || event.type === "hang";
        if (remarkable && notices.length < 10_000) notices.push(event);
        if (!remarkable || types.includes(event.type))
          yield format.line(event, formatInstant(simulation.machine.zone, event.clock));
      }
      yield "";
    }
  }

  await writeAll(lines());
  tellNotices(notices);
  return undefined;
};
