/**
 * A copy of part of the event list, made at each statement, at a cost that is bounded. Like the
 * list itself, it takes any kind of event.
 */
import { type CallStack, having, sourceFile, type time_t } from "../../shared/unix.ts";
import type { CronEvent } from "../cron.ts";
import type { EventList, Key, Notice } from "../elm.ts";

const NOTICES_COPIED = 100;
const KEYS_COUNTED = 100;

const elmFile = sourceFile("sysv/elm.ts");

/** A notice's time and event never change, so only its links have to be copied. */
export type SeenNotice<Event = CronEvent> = Readonly<Pick<Notice<Event>, "time" | "event">>;

export interface Sublist<Event = CronEvent> {
  readonly notices: readonly SeenNotice<Event>[];
  /** The length that its key records. */
  readonly numnote: number;
}

/** How far `el_add` has got. Each place is known by the notice that it leads to. */
export interface Insertion<Event = CronEvent> {
  readonly event: Event;
  readonly time: time_t;
  /** The fence post at which the walk along the index stopped. */
  readonly post: SeenNotice<Event> | undefined;
  /** The end of the sublist at which the walk along the keys is. */
  readonly end: SeenNotice<Event> | undefined;
  /** The notice in front of which the event would go now. */
  readonly place: SeenNotice<Event> | undefined;
  readonly isSplitting: boolean;
}

export interface SeenList<Event = CronEvent> {
  /** The first sublists. */
  readonly front: readonly Sublist<Event>[];
  /** The sublists to draw: the first, unless an insertion is at work beyond those. */
  readonly sublists: readonly Sublist<Event>[];
  /** How many notices there are after the first dummy, and whether all were counted. */
  readonly size: number;
  readonly isCounted: boolean;
  readonly posts: number;
  readonly insertion: Insertion<Event> | undefined;
  /** The notice that the running code has reached. */
  readonly current: SeenNotice<Event> | undefined;
}

/** Copies whole sublists, from the one after the notice `before`. */
function copySublists<Event>(list: EventList<Event>, before: Notice<Event>): Sublist<Event>[] {
  const sublists: Sublist<Event>[] = [];
  let notices: SeenNotice<Event>[] = [];
  let notice = before.right;
  for (let copied = 0; copied < NOTICES_COPIED && notice !== list.first.notice; copied++) {
    notices.push(notice);
    if (notice.key) {
      sublists.push({ notices, numnote: notice.key.numnote });
      notices = [];
    }
    notice = notice.right;
  }
  return sublists;
}

function countNotices<Event>(list: EventList<Event>): Pick<SeenList<Event>, "size" | "isCounted"> {
  let size = 0;
  let key = list.first.right;
  for (let counted = 0; counted < KEYS_COUNTED && key !== list.first; counted++) {
    size += key.numnote;
    key = key.right;
  }
  return { size, isCounted: key === list.first };
}

export function endOf<Event>({ notices }: Sublist<Event>): SeenNotice<Event> {
  return notices.at(-1) as SeenNotice<Event>;
}

function copyInsertion<Event>(
  list: EventList<Event>,
  stack: CallStack,
): Insertion<Event> | undefined {
  const { event, time, interval, key, half, notice } = elmFile.variables(stack, "el_add");
  if (time === undefined) return undefined;
  const isFull = key !== undefined && key.numnote >= list.NLIM && !notice;
  const isInSplit = elmFile.variables(stack, "split").key !== undefined;
  // `el_add` takes any kind of event. A daemon gives it only its own.
  return {
    event: event as Event,
    time,
    post: interval === undefined ? undefined : list.index[interval]?.notice,
    end: key?.notice as SeenNotice<Event> | undefined,
    place: notice as SeenNotice<Event> | undefined,
    isSplitting: isFull || isInSplit || half !== undefined,
  };
}

export function copyList<Event>(list: EventList<Event>, stack: CallStack): SeenList<Event> {
  const { interval, key } = elmFile.variables(stack, "el_add");
  const edge = interval === undefined ? undefined : list.index[interval];
  const reached = (key ?? edge) as Key<Event> | undefined;
  const front = copySublists(list, list.first.notice);
  const isBeyond = reached && !front.some((sublist) => endOf(sublist) === reached.notice);
  return {
    front,
    sublists: isBeyond ? copySublists(list, reached.left.left.notice) : front,
    ...countNotices(list),
    posts: list.index.length,
    insertion: copyInsertion(list, stack),
    current: stack.innermost(having<Notice<Event>>("owner")),
  };
}
