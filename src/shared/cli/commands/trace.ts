import { oneOf, within } from "../../errors.ts";
import { commandLine, inputWords, optionWords } from "../../formats/command-line.ts";
import {
  isNoticeOrHang,
  type NoticeOrHang,
  requireFittingSchedule,
  tellNotices,
} from "../../formats/notices.ts";
import type { Process } from "../../kernel/process.ts";
import { INIT_PID } from "../../kernel/process-table.ts";
import { elapsedAt } from "../../scenario/find-time.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { CALL_NAMES, cName, Strace, type TraceLine } from "../../simulation/strace.ts";
import { visible } from "../../text/visible.ts";
import { clockTime } from "../../words.ts";
import { loadInput } from "../input/load.ts";
import { INPUT_OPTIONS, SCHEDULE_OPTION, splitList, TEXT } from "../options.ts";
import { notify, type OutputPiece, writeAll } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

function traceHeading(text: string): string {
  return `# ${visible(text)}\n`;
}

/** A system call, after the time on the wall clock and the process that made it. */
function formatTraceLine({ process, program, text }: TraceLine, wall: number): string {
  const pid = String(process.pid).padStart(5);
  return `${clockTime(wall)} ${pid} ${visible(program).padEnd(8)} ${visible(text)}\n`;
}

type TraceFilter = (line: TraceLine) => boolean;

function callFilter(list: string | undefined): TraceFilter {
  if (list === undefined) return () => true;
  const calls = splitList(list.toLowerCase()).map(cName);
  for (const call of calls) within(["--call"], () => oneOf("call", call, CALL_NAMES));
  return ({ call }) => calls.includes(call);
}

/** A process is chosen by pid or by program name, and then so are its descendants. */
function processFilter(list: string | undefined): TraceFilter {
  if (list === undefined) return () => true;
  const names = splitList(list);
  const followed = new WeakSet<Process>();
  return ({ process, program }) => {
    const isNamed = names.includes(program) || names.includes(String(process.pid));
    const hasFollowedParent = process.parent !== undefined && followed.has(process.parent);
    if (!isNamed && !hasFollowedParent && !followed.has(process)) return false;
    // Every process descends from init, so following init would choose them all.
    if (process.pid !== INIT_PID) followed.add(process);
    return true;
  };
}

/** Applies the --process and --call options. */
function traceFilter(processes: string | undefined, calls: string | undefined): TraceFilter {
  const isWantedCall = callFilter(calls);
  const isWantedProcess = processFilter(processes);
  // The process filter goes first, because it must see every line to keep up with descendants.
  return (line) => isWantedProcess(line) && isWantedCall(line);
}

const NOTICES_KEPT_PER_ENGINE = 1000;
const FILTER_OPTIONS = ["process", "call", "from", "to"] as const;

/** Runs a simulation as far as second `to`, and gives its calls from second `from` onwards. */
function* traceBetween(
  simulation: Simulation,
  from: number,
  to: number,
  isWanted: TraceFilter,
): Generator<OutputPiece> {
  const { machine } = simulation;
  let pending: string[] = [];
  const strace = new Strace((line) => {
    if (isWanted(line)) pending.push(formatTraceLine(line, machine.zone.wall(machine.clock)));
  });
  while (simulation.next <= to) {
    simulation.trace(simulation.next >= from ? strace : undefined);
    simulation.step();
    strace.flush();
    yield* pending;
    yield machine.elapsed / (to + 1);
    pending = [];
  }
}

export const traceCommand = defineSubcommand({
  command: "trace <input>",
  describe: "Print every system call, as strace -f does",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      schedule: SCHEDULE_OPTION,
      process: { ...TEXT, describe: "Pids or program names, with their descendants" },
      call: { ...TEXT, describe: "Calls, such as fork,execve" },
      from: { ...TEXT, describe: "A time, or +5m from the start" },
      to: { ...TEXT, describe: "The last second to show" },
    }).example("$0 trace job-life -e vixie --call fork,execve", "Who starts whom"),

  async handler(args, context) {
    const isWanted = traceFilter(args.process, args.call);
    const input = await loadInput(context, args);
    const { plan, engines } = input;
    const from = args.from === undefined ? 0 : elapsedAt(plan, args.from, -1);
    const to = args.to === undefined ? plan.duration : elapsedAt(plan, args.to, from - 1);
    const filterWords = FILTER_OPTIONS.flatMap((name) => optionWords(`--${name}`, args[name]));
    const notices: NoticeOrHang[] = [];

    function* pieces(): Generator<OutputPiece> {
      yield traceHeading(commandLine("trace", ...inputWords(input), ...filterWords));
      for (const [index, engine] of engines.entries()) {
        yield `\n${traceHeading(engine.name)}`;
        const simulation = new Simulation(plan, engine, {
          events: ["hang", "notice"],
          traceable: true,
        });
        for (const piece of traceBetween(simulation, from, to, isWanted)) {
          yield typeof piece === "string" ? piece : (index + piece) / engines.length;
        }
        const events = simulation.takeEvents().filter(isNoticeOrHang);
        notices.push(...events.slice(0, NOTICES_KEPT_PER_ENGINE));
      }
    }

    await writeAll(pieces());
    requireFittingSchedule(notices);
    tellNotices(notices, engines, notify);
  },
});
