/**
 * Gives each state of a machine a short name. Two orders that come to the same state have the same
 * future, so the search need follow only one of them.
 */
import type { Machine } from "../../kernel/machine.ts";
import type { OpenFile } from "../../kernel/open-file.ts";
import type { Process } from "../../kernel/process.ts";
import type { ProgramProcess, Programs } from "../../programs/program-process.ts";
import type { DiskChanges } from "./disk-changes.ts";

/** All that a state is made of. */
export interface RunState {
  readonly machine: Machine;
  readonly programs: Programs;
  readonly disk: DiskChanges;
  readonly output: string;
  /** How much each process has put into pipes, which tells how far a blocked `write` has got. */
  readonly piped: ReadonlyMap<Process, number>;
}

/** The place of an item in a list, to which it is added if it is new. */
function placeIn(list: unknown[], item: unknown): number {
  if (!list.includes(item)) list.push(item);
  return list.indexOf(item);
}

export class StateNames {
  private readonly numbers = new Map<string, number>();
  /** For each process, the number of its history, and how many calls that stands for. */
  private readonly histories = new WeakMap<ProgramProcess, { length: number; number: number }>();

  /** If the program never looks at what `wait` gives it, the order of those answers is left out. */
  constructor(private readonly looksAtEndings: boolean) {}

  nameOf(state: RunState): string {
    const { machine, disk, output } = state;
    const openFiles: OpenFile[] = [];
    const [, ...processes] = machine.processes.all();
    const parts = processes.map((process) => this.ofProcess(process, state, openFiles));

    const shared: unknown[] = [];
    const files = openFiles.map((file) => this.ofOpenFile(file, machine, shared));
    const rest = this.numberFor([machine.elapsed, machine.epoch, disk.describe()]);
    return [...parts, "/", ...files, rest, this.numberForText(output)].join();
  }

  private ofProcess(process: Process, run: RunState, openFiles: OpenFile[]): number {
    const { pid, parent, state, status, fatalSignal, group, session, uid } = process;
    const identity = [pid, parent?.pid, state, status, fatalSignal, group, session, uid];
    if (state === "zombie") return this.numberFor(identity);

    const { stopped, wakeAt, alarmAt, pending, blocked, ignored } = process;
    const { euid, savedUid, gid, cwd, umask, closeOnExec, argv, environ } = process;
    return this.numberFor([
      identity,
      [stopped, wakeAt, alarmAt, pending, blocked, ignored],
      [euid, savedUid, gid, cwd, umask, closeOnExec, argv, environ],
      process.files.map((file) => file && placeIn(openFiles, file)),
      run.programs.turns.nextStepOf(process),
      run.programs.turns.hasLostProcessor(process),
      run.piped.get(process),
      this.ofHistory(run.programs.running.get(process)),
    ]);
  }

  private ofOpenFile(file: OpenFile, { disk }: Machine, shared: unknown[]): number {
    const { flags, position, pipe, inode } = file;
    const lock = inode?.lock.holders.includes(file) && [inode.lock.exclusive];
    // A file that has a name is described with the disk.
    const text = inode?.links === 0 ? disk.read(inode) : pipe?.buffer;
    const target = [placeIn(shared, pipe ?? inode), inode?.path, inode?.links];
    return this.numberFor([flags, position, target, lock, this.numberForText(text ?? "")]);
  }

  /** A process's variables follow from the answers that its calls have had. */
  private ofHistory(program: ProgramProcess | undefined): number | undefined {
    if (!program) return undefined;
    const known = this.histories.get(program) ?? { length: 0, number: -1 };
    for (const { call, result, errno, hasSignal, isPutOff } of program.history.slice(
      known.length,
    )) {
      const seen = call === "wait" && !this.looksAtEndings ? result !== undefined : result;
      known.number = this.numberFor([known.number, call, seen, errno, hasSignal, isPutOff]);
    }
    known.length = program.history.length;
    this.histories.set(program, known);
    return known.number;
  }

  private numberFor(description: unknown): number {
    return this.numberForText(JSON.stringify(description));
  }

  private numberForText(text: string): number {
    const number = this.numbers.get(text) ?? this.numbers.size;
    this.numbers.set(text, number);
    return number;
  }
}
