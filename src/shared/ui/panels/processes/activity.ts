/** What a process is doing, in plain words. */
import { NO_ALARM } from "../../../kernel/process.ts";
import { SIGNALS } from "../../../kernel/syscalls.ts";
import type { ProcessView, Snapshot } from "../../../replay/recorded-second.ts";
import { fatalSignal, showSignal } from "../../../simulation/strace-format.ts";
import { formatDuration } from "../../../words.ts";
import { fileName } from "./descriptors.ts";

export interface Activity {
  readonly full: string;
  /** For a narrow panel. */
  readonly brief: string;
}

/** A machine at the cursor. */
export interface Moment {
  readonly snapshot: Snapshot;
  readonly elapsed: number;
  /** The pid of the process that has the processor. */
  readonly running: number | undefined;
}

export const INIT = 1;

function always(words: string): Activity {
  return { full: words, brief: words };
}

export function endOf(status: number): string {
  const signal = fatalSignal(status);
  return signal ? `killed by ${showSignal(signal)}` : `exit ${status}`;
}

function waiting({ pid, awaited }: ProcessView, { processes, processCount }: Snapshot): Activity {
  if (pid === INIT) return always("waiting");
  const children = processes.filter((each) => each.ppid === pid && !each.isThread);
  const hasOneChild = children.length === 1 && processes.length === processCount;
  const child = awaited ?? (hasOneChild ? children[0]?.pid : undefined);
  if (child === undefined) return { full: "waiting for a child", brief: "waiting" };
  return { full: `waiting for ${child}`, brief: `wait ${child}` };
}

function blocked(process: ProcessView, { snapshot, elapsed }: Moment): Activity {
  const { call, alarm, descriptors } = process;
  if (alarm !== NO_ALARM) {
    // The scheduler, too, sets a timer, for a process that a stall or a suspension holds up.
    const state = call === "sleep" || call === "park" ? "asleep" : "held up";
    return { full: `${state}, ${formatDuration(alarm - elapsed)} more`, brief: state };
  }
  if (call === "wait") return waiting(process, snapshot);

  const awaited = descriptors.find(({ isAwaited }) => isAwaited);
  if (!awaited) return { full: "asleep until woken", brief: "asleep" };
  const { kind, name } = awaited;
  if (kind === "inotify") return { full: "watching files", brief: "watching" };
  if (call === "read") return { full: `reading pipe ${name}`, brief: `read ${name}` };
  if (call === "write") return { full: `pipe ${name} is full`, brief: `write ${name}` };
  return { full: `waiting to lock ${fileName(awaited)}`, brief: "flock" };
}

function ownActivity(process: ProcessView, moment: Moment): Activity {
  switch (process.state) {
    case "zombie":
      return { full: `zombie, ${endOf(process.status)}`, brief: "zombie" };
    case "spinning":
      return { full: "in an endless loop", brief: "hung" };
    case "sleeping":
      return blocked(process, moment);
    case "running":
      return always(process.pid === moment.running ? "running" : "ready");
  }
}

export function activityOf(process: ProcessView, moment: Moment): Activity {
  const activity = ownActivity(process, moment);
  const pending = Object.values(SIGNALS).filter((signal) => process.pending & (1 << signal));
  if (pending.length === 0 || process.state === "zombie") return activity;
  const signals = pending.map(showSignal).join(" ");
  return { full: `${activity.brief}, ${signals} pending`, brief: `!${signals}` };
}
