/** What is kept of a run for the stepper. Each step holds all that is needed to draw it alone. */

import type { Statement } from "../debugger/probe.ts";
import type { Drawing } from "../engine/guide.ts";
import type { ProcessInfo, Stat } from "../kernel/syscalls.ts";
import type { Zone } from "../kernel/zone.ts";
import type { Origin } from "../libc/stdio.ts";
import type { Costs, Event } from "../simulation/events.ts";
import type { TraceLine } from "../simulation/strace.ts";

/** Numbers stay numbers until they are shown, since their unit depends on their name. All else is text already. */
export type Values = Readonly<Record<string, number | string>>;

export interface FileView {
  readonly path: string;
  readonly stat: Stat;
  readonly owner: string;
  /** Of a long log, only the end. */
  readonly text: string;
}

export interface ProcessView extends ProcessInfo {
  readonly depth: number;
  readonly user: string;
}

/** The machine just before one statement runs. */
export interface Snapshot {
  /** Outermost first. It is empty for an engine without source, whose steps are its system calls. */
  readonly stack: readonly Statement[];
  readonly pid: number;
  /** Whether the process is the daemon or one of its threads, and not a child. */
  inDaemon: boolean;
  /** For stepping over and out. A child is deeper than anything in its parent. */
  depth: number;
  readonly variables: Values;
  readonly watched: Values;
  /** The step before, in the same call and the same second. */
  readonly previous: Snapshot | undefined;
  readonly remark: string | undefined;
  /** The table line that is being dealt with. */
  readonly origin: Origin | undefined;
  readonly drawing: Drawing;
  /** The clock, less the elapsed time. */
  readonly epoch: number;
  readonly costs: Costs;
  /** How many of this second's calls have been made. */
  readonly calls: number;
  readonly processes: readonly ProcessView[];
  readonly files: readonly FileView[];
  /** The latest log lines, mail, output and notices, oldest first. */
  readonly recent: readonly Event[];
}

/** One second in which something happened, and the quiet after it. */
export interface RecordedSecond {
  /** It covers `from <= elapsed < until`. */
  readonly from: number;
  readonly until: number;
  /** The last busy second. If that is before `from`, it was not recorded, and there are no steps. */
  readonly busy: number;
  readonly steps: readonly Snapshot[];
  /** Whether there were more statements than are kept. */
  readonly cut: boolean;
  /** The machine after the last of them. */
  readonly rest: Snapshot;
  readonly calls: readonly (TraceLine & { readonly inDaemon: boolean })[];
  /** Each job that started, and the step at which it did. */
  readonly jobs: readonly { readonly step: number; readonly origin: Origin }[];
  readonly zone: Zone;
  readonly daemon: "asleep" | "hung" | "down";
  /** When the daemon's sleep ends, and until when it is kept from running. */
  readonly alarm: number;
  readonly heldUntil: number;
}
