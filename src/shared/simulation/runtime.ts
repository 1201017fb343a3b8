import type { Engine } from "../engine/engine.ts";
import type { Machine } from "../kernel/machine.ts";
import type { Completion } from "../kernel/process.ts";
import { blankProcess, type Executable, type Process } from "../kernel/process.ts";
import type { FileAspect } from "../libc/clue.ts";
import type { Os, Program } from "../libc/os.ts";
import { ProcessOs } from "../libc/process-os.ts";
import type { LibraryServices, Note } from "../libc/system-calls.ts";
import { ProgramProcess, type Programs } from "../programs/program-process.ts";
import { checkEngineCall } from "../programs/slips.ts";
import { TurnTaking } from "../programs/turn-taking.ts";
import type { Plan } from "../scenario/plan.ts";
import { AssumedFiles } from "./assumed-files.ts";
import type { Monitor, SimulationObserver } from "./monitor.ts";
import { TracedOs } from "./traced-os.ts";

/** Joins programs to the machine: gives each its `os`, and answers the calls that no Unix has. */
const runtimes = new WeakMap<Machine, Runtime>();
const executables = new WeakMap<Program, Executable>();

/** Links a program with the C library. It always gives the same executable, for any machine. */
export function link(program: Program): Executable {
  const executable: Executable =
    executables.get(program) ??
    ((process, argv) => runtimes.get(process.machine)?.start(program, process, argv));
  executables.set(program, executable);
  return executable;
}

export class Runtime implements LibraryServices {
  readonly seed: number;
  /** Absent if the scenario does not allow files to be made up. */
  private readonly assumed: AssumedFiles | undefined;
  /** Present if the machine runs a program by itself, and not a cron. */
  readonly programs: Programs | undefined;

  constructor(
    private readonly monitor: Monitor,
    plan: Plan,
    private readonly engine: Engine,
    private readonly traceable: boolean,
  ) {
    runtimes.set(monitor.machine, this);
    this.seed = plan.scenario.seed ?? 0;
    const onDoubt = (process: Process, fact: string): void =>
      monitor.noted(process, { kind: "unsimulated", fact });
    this.assumed = plan.scenario.assume
      ? new AssumedFiles(monitor.machine, plan, monitor.jobs, onDoubt)
      : undefined;
    this.programs = engine.program && {
      turns: new TurnTaking(monitor.machine.scheduler),
      running: new WeakMap(),
      replayedCalls: 0,
    };
  }

  start(program: Program, process: Process, argv: readonly string[]): Completion {
    const { programs, engine } = this;
    const os = this.osFor(process);
    if (!programs) return program(os, argv);

    // The machine's own commands are replayed too, so that they can lose the processor.
    const isUsersOwn = program === engine.daemon;
    const reload = isUsersOwn ? engine.program?.reload : (): Program => program;
    return new ProgramProcess(os, { program, reload, argv, isUsersOwn }, programs).run();
  }

  osFor(process: Process): Os {
    const { monitor } = this;
    const os = this.traceable ? new TracedOs(process, this, monitor) : new ProcessOs(process, this);
    if (this.engine.isUsersOwn && monitor.daemon.runsEngineCode(process))
      os.check = checkEngineCall;
    return os;
  }

  tick(process: Process, steps: number): void {
    this.monitor.guard.countSteps(process, steps);
  }

  assume(process: Process, path: string, kind: "file" | "directory"): boolean {
    return this.assumed?.assume(process, path, kind) ?? false;
  }

  isKnown(process: Process, path: string, aspect: FileAspect): boolean {
    return this.assumed?.isKnown(process, path, aspect) ?? true;
  }

  note(process: Process, note: Note): void {
    if (note.kind === "clue") this.assumed?.noteClue(process, note.fact);
    if (note.kind === "unsimulated") this.assumed?.noteDoubt(process);
    this.monitor.noted(process, note);
  }

  /** An `os` whose process is not in the process table. Of its notes, only rejections are heard. */
  detachedOs(machine: Machine, onRejected: SimulationObserver["rejected"]): Os {
    const services: LibraryServices = {
      seed: this.seed,
      osFor: (process) => new ProcessOs(process, services),
      tick: () => {},
      assume: () => false,
      isKnown: () => true,
      note: (_process, note) => {
        if (note.kind === "rejected") onRejected?.(note.fact);
      },
    };
    return services.osFor(blankProcess(machine, 0));
  }
}
