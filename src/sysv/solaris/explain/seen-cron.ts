/** A copy of what the daemon has in memory, made at each statement, at a cost that is bounded. */
import { type CallStack, sourceFile, type time_t } from "../../../shared/unix.ts";
import { copyList } from "../../explain/seen-list.ts";
import { CRON_QUEUE, type Cron, type CronEvent } from "../globals.ts";
import type { Message } from "../message.ts";
import { limits_of } from "../queues.ts";
import { job_named } from "../spool.ts";

/** No picture has room for the names of more running jobs than this in one queue. */
const JOBS_COPIED = 20;

const cronFile = sourceFile("sysv/solaris/cron.ts");
const eventsFile = sourceFile("sysv/solaris/events.ts");
const mainFile = sourceFile("sysv/solaris/main.ts");
const spoolFile = sourceFile("sysv/solaris/spool.ts");

/** The daemon changes an event's times in place, so they have to be copied. */
export interface SeenEvent {
  readonly name: string;
  /** When the daemon will try to start it. */
  readonly time: time_t;
  /** When it asked to run. */
  readonly due: time_t;
}

export interface SeenQueue {
  readonly letter: string;
  readonly limit: number;
  readonly taken: number;
  /** The names of the first jobs that have a place. */
  readonly jobs: readonly string[];
}

export interface SeenCron {
  /** The event in hand: the one that the daemon waits for, or has just taken up. */
  readonly held: SeenEvent | undefined;
  readonly isTakenUp: boolean;
  /** The first events on the list, without its fence posts. */
  readonly listed: readonly SeenEvent[];
  /** How many more there are, and whether all were counted. */
  readonly unseen: number;
  readonly isCounted: boolean;
  /** The event that is on its way into the list. */
  readonly inserted: SeenEvent | undefined;
  /** The tables' queue, and then any other that has a limit of its own or a job. */
  readonly queues: readonly SeenQueue[];
  readonly hasReadLimits: boolean;
  readonly message: Message | undefined;
}

function nameOf(event: CronEvent): string {
  return event.kind === "line" ? event.entry.command : `at ${event.pw.pw_name}`;
}

function dueOf(event: CronEvent): time_t {
  return event.kind === "line" ? event.due : (job_named(event.name)?.time ?? event.time);
}

function copyEvent(event: CronEvent): SeenEvent {
  return { name: nameOf(event), time: event.time, due: dueOf(event) };
}

function copyHeld(event: CronEvent, stack: CallStack): SeenEvent {
  // `reschedule_line` sets `time` one statement before `due`. That difference is not a retry.
  const isRescheduled = eventsFile.variables(stack, "reschedule_line").event === event;
  return isRescheduled ? { ...copyEvent(event), due: event.time } : copyEvent(event);
}

function copyQueues(cron: Cron): SeenQueue[] {
  const byQueue = new Map<string, CronEvent[]>();
  for (const letter of [CRON_QUEUE, ...cron.queues.limits.keys()]) byQueue.set(letter, []);
  for (const { event } of cron.running.values()) {
    const events = byQueue.get(event.queue) ?? [];
    events.push(event);
    byQueue.set(event.queue, events);
  }
  return [...byQueue].map(([letter, events]) => ({
    letter,
    limit: limits_of(cron, letter).njob,
    taken: events.length,
    jobs: events.slice(0, JOBS_COPIED).map(nameOf),
  }));
}

/** Returns undefined until the daemon has set up its variables. */
export function copyCron(stack: CallStack): SeenCron | undefined {
  const { cron } = mainFile.variables(stack, "start");
  if (!cron) return undefined;
  const { front, size, posts, isCounted, insertion } = copyList(cron.list, stack);
  const notices = front.flatMap((sublist) => sublist.notices);
  const listed = notices.flatMap(({ event }) => (event ? [copyEvent(event)] : []));
  const takenUp = cronFile.variables(stack, "daemon").event;
  const held = cron.next_event ?? takenUp;
  return {
    held: held && copyHeld(held, stack),
    isTakenUp: takenUp !== undefined,
    listed,
    unseen: Math.max(0, size - posts - listed.length),
    isCounted,
    inserted: insertion && copyEvent(insertion.event),
    queues: copyQueues(cron),
    hasReadLimits: cron.queues.mtime !== undefined,
    message: cron.unhandled?.message ?? spoolFile.variables(stack, "process_msg").message,
  };
}
