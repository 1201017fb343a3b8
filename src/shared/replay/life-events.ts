/** What is remembered of the lives of processes. history.ts gathers it. */
import type { time_t } from "../time/calendar.ts";
import type { Zone } from "../time/zone.ts";

/** How many of the latest events can be looked back on. */
export const LIFE_EVENTS_KEPT = 1000;

/** A child of the daemon or of init, and all its descendants. */
export interface Family {
  /** The commands that it has given to `sh -c`, each with the elapsed second of the first time. */
  readonly commands: { readonly text: string; readonly elapsed: number }[];
}

/** One process, from `fork` to `wait`. Unlike a pid, it is never used again. */
export interface Life {
  readonly pid: number;
  readonly family: Family;
  /** The number of the event in which it was born. */
  readonly born: number;
  /** Whether it is the daemon or a thread of the daemon. It is settled in the second of birth. */
  isDaemon: boolean;
}

/** A pipe, for as long as either end is open. Its letter is then free for another. */
export interface NamedPipe {
  /** Unlike a name, it is never used again. */
  readonly id: number;
  /** Its letter, or a FIFO's path. */
  readonly name: string;
  readonly isFifo: boolean;
}

/** What came of a signal. One that is `merged` found the same signal pending already. */
export type SignalEffect = "caught" | "blocked" | "merged" | "ignored" | "default";

export type ProcessAction =
  /** The process is the new one. It has no parent here if init has started it. */
  | { readonly kind: "fork" | "thread"; readonly parent: Life | undefined }
  | { readonly kind: "exec" | "setsid" | "adopted" }
  /** A program's call that no other kind of event shows, as strace writes it. */
  | { readonly kind: "call"; readonly text: string }
  /** The process has been given the processor, although another could have gone on. */
  | { readonly kind: "handover"; readonly from: Life }
  | { readonly kind: "setuid"; readonly user: string }
  | { readonly kind: "block"; readonly call: string; readonly pipe: NamedPipe | undefined }
  | { readonly kind: "write"; readonly pipe: NamedPipe; readonly excerpt: string }
  /** `close` is of the last descriptor for the writing end. */
  | { readonly kind: "read" | "close" | "end of file"; readonly pipe: NamedPipe }
  | {
      readonly kind: "signal";
      readonly signal: number;
      readonly sender: Life | undefined;
      readonly effect: SignalEffect;
    }
  | { readonly kind: "exit"; readonly status: number; readonly signal: number | undefined }
  /** The process is the dead one. It has no parent here unless that has called `wait`. */
  | { readonly kind: "reaped"; readonly parent: Life | undefined };

export interface LifeEvent {
  /** Events are counted from the start of the run. */
  readonly number: number;
  readonly life: Life;
  readonly action: ProcessAction;
  readonly elapsed: number;
  readonly clock: time_t;
  readonly zone: Zone;
  /** What the process was called then. */
  readonly argv: readonly string[];
  readonly title: string | undefined;
}

/** The events up to some moment. Later ones are added to the same array, beyond `count`. */
export interface Past {
  readonly events: readonly LifeEvent[];
  readonly count: number;
}

/** The latest events, oldest first. */
export function eventsIn({ events, count }: Past): readonly LifeEvent[] {
  return events.slice(Math.max(0, count - LIFE_EVENTS_KEPT), count);
}

/**
 * Whether a process is the daemon, or its family has by that second started a command that contains
 * one of these texts. With no texts, every process is wanted.
 */
export function isInvolved(life: Life, texts: readonly string[], elapsed: number): boolean {
  if (texts.length === 0 || life.isDaemon) return true;
  return life.family.commands.some(
    (command) => command.elapsed <= elapsed && texts.some((text) => command.text.includes(text)),
  );
}
