import { copyProcess, startChild } from "../../../src/shared/kernel/fork.ts";
import { Machine } from "../../../src/shared/kernel/machine.ts";
import { ProcessOs } from "../../../src/shared/libc/process-os.ts";
import { UTC } from "../../../src/shared/time/zone.ts";

export const ROOTS = { mode: 0o755, uid: 0, gid: 0 };

/** A machine with an empty disk, and no library, engine or observer. */
export const bareMachine = () => new Machine(1_000_000, UTC);

/** Starts a child of init, and runs the machine until no timer is left. */
export function runOn(machine, code) {
  const { processes, scheduler } = machine;
  const process = copyProcess(processes.init, code);
  startChild(processes.init, process);
  while (scheduler.timers.next < Infinity) {
    machine.elapsed = scheduler.timers.next;
    scheduler.runDue();
  }
  return process;
}

/** Runs a generator as the only program of a machine. It fails if the program never finishes. */
export function run(program, machine = bareMachine()) {
  let finished = false;
  runOn(machine, function* (process) {
    yield* program(process, machine);
    finished = true;
  });
  if (!finished) throw new Error("the program was killed, or is blocked for ever");
}

/** The same, for a program that makes its calls through the C library, which runs its handlers. */
export function runWithOs(program) {
  const services = { osFor: (process) => new ProcessOs(process, services) };
  run((process) => program(services.osFor(process)));
}
