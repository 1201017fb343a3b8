/** What is kept of a run for the stepper. Each snapshot holds all that is needed to draw it. */

import type { Statement } from "../debugger/probe.ts";
import type { CopiedState } from "../engine/guide.ts";
import type { ProcessInfo, Stat } from "../kernel/syscalls.ts";
import type { Origin } from "../libc/stdio.ts";
import type { Turns } from "../programs/schedule.ts";
import type { Costs, Event } from "../simulation/events.ts";
import type { TraceLine } from "../simulation/strace.ts";
import type { Zone } from "../time/zone.ts";
import type { Life, NamedPipe, Past } from "./life-events.ts";
import type { TimeRecord } from "./sleep-log.ts";
import type { Values } from "./values.ts";

export interface FileView {
  readonly path: string;
  readonly stat: Stat;
  readonly owner: string;
  /** Of a long log, only the end. */
  readonly text: string;
}

/** Only a FIFO can be opened at both ends at once. */
export type PipeEnd = "reading end" | "writing end" | "both ends";

export interface DescriptorView {
  readonly fd: number;
  readonly kind: PipeEnd | "inotify" | "unnamed" | Stat["kind"];
  /** A pipe's letter, or a file's path. */
  readonly name: string;
  /** The pipe or FIFO that it leads to, if it leads to one. */
  readonly pipe: NamedPipe | undefined;
  /** An empty object that stands for the open file. Descriptors that share one have the same. */
  readonly openFile: object;
  /** Where the next read or write begins. A file that was opened for appending has none. */
  readonly position: number | undefined;
  readonly holdsLock: boolean;
  /** Whether the process is blocked on it: for text, room, its other end or its lock. */
  readonly isAwaited: boolean;
}

export interface ProcessView extends ProcessInfo {
  readonly life: Life;
  /** How many generations it is below init. */
  readonly depth: number;
  /** Its program, without the directory, and the start of its arguments. */
  readonly name: string;
  readonly operands: string;
  /** The program's own name, if the process has taken another. */
  readonly renamedFrom: string | undefined;
  /** The effective user. */
  readonly user: string;
  readonly realUser: string;
  readonly isThread: boolean;
  /** Whether init has adopted it. */
  readonly isOrphan: boolean;
  /** The set of signals that have yet to take effect. Bit n stands for signal n. */
  readonly pending: number;
  /** The sets of signals that it ignores, for which it has handlers, and that it blocks. */
  readonly ignored: number;
  readonly caught: number;
  readonly blocked: number;
  /** The elapsed second at which it is to get SIGALRM, or NO_TIMER. */
  readonly alarmAt: number;
  /** The start of the text that `printf` has yet to write. */
  readonly buffered: string;
  /** The elapsed second at which its timer rings, or NO_TIMER. */
  readonly wakeAt: number;
  /** The child that it is waiting for, if it has named one. */
  readonly awaited: number | undefined;
  /** A zombie's exit status, and the signal that killed it, if one did. */
  readonly status: number;
  readonly fatalSignal: number | undefined;
  /** A thread's are its leader's. */
  readonly descriptors: readonly DescriptorView[];
  /** Where it stands in the engine's source, outermost first. Empty in any other program. */
  readonly stack: readonly Statement[];
  /** The variables of the innermost call. */
  readonly variables: Values;
  /** How far these go back depends on how the cursor came here, so read them with `latestCalls`. */
  readonly tracedCalls: readonly TraceLine[];
}

export interface PipeView extends NamedPipe {
  /** How much is in it, and how that begins, with each run of NULs cut to one. */
  readonly bytes: number;
  readonly excerpt: string;
  readonly hasWriter: boolean;
  readonly hasReader: boolean;
}

/** The machine just before one statement runs. */
export interface Snapshot {
  /** Outermost first. It is empty for an engine without source, which stops at system calls. */
  readonly stack: readonly Statement[];
  readonly pid: number;
  /** Whether the process is the daemon or one of its threads, and not a child. */
  inDaemon: boolean;
  /** For stepping over and out. A child is deeper than anything in its parent. */
  depth: number;
  readonly variables: Values;
  readonly watched: Values;
  /** The snapshot before this one, in the same call and the same second. */
  readonly previous: Snapshot | undefined;
  readonly remark: string | undefined;
  /** The table line that is being dealt with. */
  readonly origin: Origin | undefined;
  readonly drawing: CopiedState | undefined;
  /** The clock, less the elapsed time. */
  readonly epoch: number;
  readonly costs: Costs;
  /** How many of this second's system calls have been made. */
  readonly calls: number;
  /** Each is followed by its descendants. Of very many: the first, and the one that is running. */
  readonly processes: readonly ProcessView[];
  /** How many processes there are in all. */
  readonly processCount: number;
  readonly pipes: readonly PipeView[];
  /** What the processes have done, in this second and before it. */
  readonly past: Past;
  readonly times: TimeRecord;
  readonly files: readonly FileView[];
  /** For a program: its turns, of which so many had been taken, now and when this second began. */
  readonly turns: {
    readonly taken: readonly Turns[];
    readonly count: number;
    readonly beforeSecond: number;
  };
  /** The end of what has been written to the console. */
  readonly console: string;
  /** The latest log lines, mail, output and notices, oldest first. */
  readonly recent: readonly Event[];
}

export interface JobStart {
  /** The number, within its second, of the last snapshot before the job's shell was executed. */
  readonly snapshot: number;
  readonly origin: Origin;
}

/** One second in which something happened, and the quiet after it. */
export interface RecordedSecond {
  /** It covers `from <= elapsed < until`. */
  readonly from: number;
  readonly until: number;
  /** The last busy second. If that is before `from`, it was passed over, and has no snapshots. */
  readonly busy: number;
  readonly snapshots: readonly Snapshot[];
  /** Whether there were more statements than are kept. */
  readonly isCut: boolean;
  /** The machine after the last of them. */
  readonly atRest: Snapshot;
  readonly calls: readonly (TraceLine & { readonly inDaemon: boolean })[];
  readonly jobs: readonly JobStart[];
  readonly zone: Zone;
  readonly daemon: "asleep" | "stopped" | "hung" | "down";
  /** The elapsed second at which the daemon's sleep ends, or NO_TIMER. */
  readonly wakeAt: number;
  /** The elapsed second until which a stall or a suspension keeps the daemon from running. */
  readonly heldUntil: number;
}
