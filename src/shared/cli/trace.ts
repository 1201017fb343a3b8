import { InputError, unknown } from "../errors.ts";
import type { Process } from "../kernel/process.ts";
import { elapsedAt } from "../scenario/find-time.ts";
import type { HangEvent, NoticeEvent } from "../simulation/events.ts";
import { Simulation } from "../simulation/simulation.ts";
import { CALL_NAMES, cName, Strace, type TraceLine } from "../simulation/strace.ts";
import { visible } from "../ui/visible.ts";
import { clockTime } from "../words.ts";
import type { Command, Options } from "./context.ts";
import { commandLine, loadInput } from "./input.ts";
import { tellNotices } from "./notices.ts";
import { writeAll } from "./output.ts";

const listOf = (text: string | undefined): string[] | undefined =>
  text?.split(",").map((word) => word.trim());

/** A process is chosen by pid or by program name, and then so are its descendants. */
function filterFor(options: Options): (line: TraceLine) => boolean {
  const calls = listOf(options.call?.toLowerCase())?.map(cName);
  const stranger = calls?.find((call) => !CALL_NAMES.includes(call));
  if (stranger !== undefined)
    throw new InputError(`--call: ${unknown("call", stranger, CALL_NAMES)}`);
  const names = listOf(options.process);
  const chosen = new WeakSet<Process>();
  return ({ process, program, call }) => {
    const isChosen =
      !names ||
      chosen.has(process) ||
      chosen.has(process.parent as Process) ||
      names.includes(program) ||
      names.includes(String(process.pid));
    if (isChosen && names && process.pid !== 1) chosen.add(process);
    return isChosen && (calls?.includes(call) ?? true);
  };
}

export const trace: Command = async (context, options) => {
  const wanted = filterFor(options);
  const input = await loadInput(context, options);
  const { plan, engines } = input;
  const from = options.from === undefined ? 0 : elapsedAt(plan, options.from, -1);
  const to = options.to === undefined ? plan.duration : elapsedAt(plan, options.to, from - 1);
  const notices: (NoticeEvent | HangEvent)[] = [];

  function* lines(): Generator<string> {
    yield `# ${visible(commandLine("trace", input, options))}\n`;
    for (const engine of engines) {
      yield `\n# ${visible(engine.name)}\n`;
      const simulation = new Simulation(plan, engine, {
        events: ["hang", "notice"],
        traceable: true,
      });
      const { machine } = simulation;
      let pending: string[] = [];
      const strace = new Strace((line) => {
        const time = clockTime(machine.zone.wall(machine.clock));
        if (wanted(line))
          pending.push(
            `${time} ${String(line.process.pid).padStart(5)} ${visible(line.program).padEnd(8)} ${visible(line.text)}\n`,
          );
      });
      while (simulation.next <= to) {
        simulation.trace(simulation.next >= from ? strace : undefined);
        simulation.step();
        strace.flush();
        yield* pending.length > 0 ? pending : [""];
        pending = [];
      }
      notices.push(...(simulation.takeEvents().slice(0, 1000) as typeof notices));
    }
  }

  await writeAll(lines());
  tellNotices(notices);
  return undefined;
};
