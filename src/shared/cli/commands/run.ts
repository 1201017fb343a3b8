import { blockedForEver } from "../../analysis/races/blocked.ts";
import { oneOf, within } from "../../errors.ts";
import { commandLine, inputWords } from "../../formats/command-line.ts";
import {
  CONSOLE_FORMAT,
  csvFormat,
  type EventFormat,
  JSON_LINES_FORMAT,
  textFormat,
} from "../../formats/events.ts";
import {
  isNoticeOrHang,
  type NoticeOrHang,
  requireFittingSchedule,
  tellNotices,
} from "../../formats/notices.ts";
import type { Input } from "../../input/input.ts";
import { FIRST_PID } from "../../kernel/process-table.ts";
import { EVENT_TYPES, type EventType } from "../../simulation/events.ts";
import { Simulation, together } from "../../simulation/simulation.ts";
import { showSignal } from "../../simulation/strace-format.ts";
import { formatDuration, formatInstant } from "../../words.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS, SCHEDULE_OPTION, splitList, TEXT } from "../options.ts";
import { notify, type OutputPiece, writeAll } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

const NOTICES_KEPT = 10_000;

function parseEventTypes(list: string): EventType[] {
  return splitList(list.toLowerCase()).flatMap((word) => {
    const type = within(["--events"], () => oneOf("event", word, [...EVENT_TYPES, "all"] as const));
    return type === "all" ? EVENT_TYPES : type;
  });
}

/** Watches a program's run. What it returns says, after the run, all that the output does not. */
function watchProgram(simulation: Simulation): () => string[] {
  const { machine, plan } = simulation;
  const killings: string[] = [];
  simulation.listen({
    exited({ pid, fatalSignal }) {
      if (pid !== FIRST_PID || fatalSignal === undefined) return;
      killings.push(`${pid} was killed by ${showSignal(fatalSignal)}`);
    },
  });
  return () => {
    const isCutShort = machine.scheduler.next < Infinity;
    const cutShort = `the run ends after ${formatDuration(plan.duration)}: give --for to go on`;
    return [...killings, ...(isCutShort ? [cutShort] : blockedForEver(machine))];
  };
}

/** Runs the engines together, and prints their events as they come. */
async function printEvents(
  { plan, engines }: Input,
  types: readonly EventType[],
  format: EventFormat,
): Promise<void> {
  const events: EventType[] = [...types, "hang", "notice"];
  const simulations = engines.map((engine) => new Simulation(plan, engine, { events }));
  const notices: NoticeOrHang[] = [];

  function linesOf(simulation: Simulation): string {
    let lines = "";
    for (const event of simulation.takeEvents()) {
      if (isNoticeOrHang(event) && notices.length < NOTICES_KEPT) notices.push(event);
      if (types.includes(event.type)) {
        lines += format.line(event, formatInstant(simulation.machine.zone, event.clock));
      }
    }
    return lines;
  }

  function* pieces(): Generator<OutputPiece> {
    yield format.heading;
    try {
      for (const simulation of together(simulations)) {
        yield linesOf(simulation);
        yield simulation.machine.elapsed / plan.duration;
      }
    } finally {
      // What a user's code had printed before it failed helps to find the fault.
      for (const simulation of simulations) yield linesOf(simulation);
    }
  }

  const endings = simulations.filter(({ programs }) => programs).map(watchProgram);
  await writeAll(pieces());
  requireFittingSchedule(notices);
  tellNotices(notices, engines, notify);
  for (const sentence of endings.flatMap((ending) => ending())) notify(sentence);
}

export const runCommand = defineSubcommand({
  command: "run <input>",
  describe: "Print what happens",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      schedule: SCHEDULE_OPTION,
      format: formatOption("text", "jsonl", "csv"),
      events: { ...TEXT, describe: `${EVENT_TYPES.join(", ")} or all` },
    }).example("$0 run job-life --events job,mail", "A lesson's jobs and mail"),

  async handler(args, context) {
    const asked = args.events === undefined ? undefined : parseEventTypes(args.events);
    const input = await loadInput(context, args);
    const isProgram = input.engines.every(({ program }) => program);
    const types = asked ?? [isProgram ? "console" : "job"];
    if (args.format === "jsonl") return printEvents(input, types, JSON_LINES_FORMAT);
    if (args.format === "csv") return printEvents(input, types, csvFormat(types));

    if (isProgram && types.join() === "console") return printEvents(input, types, CONSOLE_FORMAT);
    const eventWords = args.events ? ["--events", types.join(",")] : [];
    const command = commandLine("run", ...inputWords(input), ...eventWords);
    return printEvents(input, types, textFormat(command, input.engines));
  },
});
