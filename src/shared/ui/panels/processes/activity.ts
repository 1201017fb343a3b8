/** What a process is doing, in plain words. */
import { NO_TIMER } from "../../../kernel/process.ts";
import { INIT_PID } from "../../../kernel/process-table.ts";
import type { DescriptorView, ProcessView, Snapshot } from "../../../replay/recorded-second.ts";
import { showSignal, signalNames } from "../../../simulation/strace-format.ts";
import { formatDuration } from "../../../words.ts";
import { shows } from "../../state/view.ts";
import { fileName } from "./descriptors.ts";
import type { ProcessTree } from "./tree.ts";

export interface Activity {
  readonly full: string;
  /** For a narrow panel. */
  readonly brief: string;
}

/** A machine at the cursor. */
export type MachineAtCursor = Pick<ProcessTree, "snapshot" | "elapsed" | "running">;

function always(words: string): Activity {
  return { full: words, brief: words };
}

export function endOf(status: number, signal: number | undefined): string {
  return signal ? `killed by ${showSignal(signal)}` : `exit ${status}`;
}

function waiting({ pid, awaited }: ProcessView, { processes, processCount }: Snapshot): Activity {
  if (pid === INIT_PID) return always("waiting");
  const children = processes.filter((each) => each.ppid === pid && !each.isThread);
  const hasOneChild = children.length === 1 && processes.length === processCount;
  const child = awaited ?? (hasOneChild ? children[0]?.pid : undefined);
  if (child === undefined) return { full: "waiting for a child", brief: "waiting" };
  return { full: `waiting for ${child}`, brief: `wait ${child}` };
}

function polling({ wakeAt }: ProcessView, elapsed: number): Activity {
  const timeout = wakeAt === NO_TIMER ? "no timeout" : `${formatDuration(wakeAt - elapsed)} more`;
  return { full: `in poll, ${timeout}`, brief: "poll" };
}

function blockedOn(descriptor: DescriptorView, call: string): Activity {
  const { kind, pipe } = descriptor;
  if (kind === "inotify") return { full: "watching files", brief: "watching" };
  const name = fileName(descriptor);
  const target = pipe?.isFifo ? name : `pipe ${name}`;
  // A FIFO's name may be too long for a narrow panel.
  const brief = pipe?.isFifo ? call : `${call} ${name}`;
  if (call === "open") return { full: `waiting to open ${name}`, brief };
  if (call === "read") return { full: `reading ${target}`, brief };
  if (call === "write") return { full: `${target} is full`, brief };
  return { full: `waiting to lock ${name}`, brief: "flock" };
}

function blocked(process: ProcessView, { snapshot, elapsed }: MachineAtCursor): Activity {
  const { call, wakeAt, descriptors } = process;
  const awaited = descriptors.find(({ isAwaited }) => isAwaited);
  // Text in a pipe ends the wait for it. A process that stays in `poll` even so is being held up.
  const hasNews = !awaited && descriptors.some(({ pipe }) => pipe !== undefined);
  if (call === "poll" && !hasNews) return polling(process, elapsed);
  if (wakeAt !== NO_TIMER) {
    // The scheduler, too, sets a timer, for a process that a stall or a suspension holds up.
    const state = call === "sleep" || call === "park" ? "asleep" : "held up";
    return { full: `${state}, ${formatDuration(wakeAt - elapsed)} more`, brief: state };
  }
  if (call === "wait") return waiting(process, snapshot);
  if (call === "pause" || call === "sigsuspend")
    return { full: "waiting for a signal", brief: call };
  return awaited ? blockedOn(awaited, call) : { full: "asleep until woken", brief: "asleep" };
}

function ownActivity(process: ProcessView, moment: MachineAtCursor): Activity {
  switch (process.state) {
    case "zombie":
      return { full: `zombie, ${endOf(process.status, process.fatalSignal)}`, brief: "zombie" };
    case "spinning":
      return { full: "in an endless loop", brief: "hung" };
    case "stopped":
      return always("stopped");
    case "sleeping":
      return blocked(process, moment);
    case "running":
      return always(process.pid === moment.running ? "running" : "ready");
  }
}

export function activityOf(process: ProcessView, moment: MachineAtCursor): Activity {
  const activity = ownActivity(process, moment);
  const signals = signalNames(process.pending);
  if (signals === "" || process.state === "zombie") return activity;
  return { full: `${activity.brief}, ${signals} pending`, brief: `!${signals}` };
}

/** What a process has to do with signals, apart from its handlers. Most have nothing to tell. */
export function signalFacts(process: ProcessView, { view, elapsed }: ProcessTree): string[] {
  const { blocked, alarmAt, state } = process;
  if (state === "zombie" || !shows(view, "masks")) return [];
  const facts = blocked === 0 ? [] : [`blocks ${signalNames(blocked)}`];
  if (alarmAt !== NO_TIMER) facts.push(`alarm in ${formatDuration(alarmAt - elapsed)}`);
  return facts;
}
