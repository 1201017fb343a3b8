/**
 * The event list of Franta and Maly (1977): a sorted chain with two levels of shortcuts.
 *
 *     index     10 ------------------------.   20 ----.   inf -----.
 *     keys      [0]   [5]          [10] <--'     [20] <'     [inf] <'
 *     notices   #0    a3 d4 c5     e5 b7 #10     h12 #20     f25 #inf
 *
 * Notices are the events, in time order. Dummies (#) are fence posts in the same chain. A key marks
 * the end of a short sublist, and the index points at the keys of the fence posts. To insert, walk
 * the index, then a few keys, then a few notices, where a plain list would walk them all.
 */
import { insert_before, ring, unlink } from "./ring.ts";

export interface Notice<Event> {
  time: number;
  /** A dummy has none. */
  readonly event: Event | undefined;
  readonly owner: string;
  /** Set if this notice is the last of its sublist. */
  key: Key<Event> | undefined;
  left: Notice<Event>;
  right: Notice<Event>;
}

export interface Key<Event> {
  /** The last notice of the sublist, and so its latest time. */
  notice: Notice<Event>;
  /** The length of the sublist, dummies included. */
  numnote: number;
  left: Key<Event>;
  right: Key<Event>;
}

export interface EventList<Event> {
  /** The dummy before all else. Notices and keys each form a ring through it. */
  readonly first: Key<Event>;
  /** The key of the dummy at the right edge of each interval. The last is at infinity. */
  readonly index: Key<Event>[];
  /** The width of an interval. */
  readonly DT: number;
  /** The longest that a sublist may be. */
  readonly NLIM: number;
}

/** An empty list, with `DU` intervals from `LB` on, and one more for all that comes later. */
export function el_init<Event>(DU: number, LB: number, DT: number, NLIM: number): EventList<Event> {
  const first = new_key(new_notice<Event>(undefined, LB, ""), 1);
  const index: Key<Event>[] = [];
  for (let i = 1; i <= DU + 1; i++) {
    const edge = new_key(new_notice<Event>(undefined, i <= DU ? LB + i * DT : Infinity, ""), 1);
    insert_before(first.notice, edge.notice);
    insert_before(first, edge);
    index.push(edge);
  }
  return { first, index, DT, NLIM };
}

/** Puts an event behind all that are no later. Returns the number of times compared. */
export function el_add<Event>(
  list: EventList<Event>,
  event: Event,
  time: number,
  owner: string,
): number {
  // The index finds the interval: the first edge that is later than we are.
  const interval = list.index.findIndex((edge) => edge.notice.time > time);
  let compared = interval + 1;

  // The keys find the sublist. Walk them from the right, because new events tend to be late ones.
  let key = list.index[interval] as Key<Event>;
  for (; key.left !== list.first && key.left.notice.time > time; compared++) key = key.left;

  // A full sublist is cut in two. That is what keeps the last walk short.
  if (key.numnote >= list.NLIM) {
    const half = split(key, Math.floor(list.NLIM / 2));
    if (half.notice.time > time) key = half;
  }

  // The notices find the place. Stopping at an equal time makes ties first in, first out.
  let notice = key.notice;
  for (; notice.left !== list.first.notice && notice.left.time > time; compared++)
    notice = notice.left;
  insert_before(notice, new_notice(event, time, owner));
  key.numnote++;
  return compared + 2;
}

/** The earliest event, which stays in the list. There must be one. */
export function el_head<Event>(list: EventList<Event>): Notice<Event> & { readonly event: Event } {
  let notice = list.first.notice.right;
  while (notice.event === undefined && notice.time < Infinity) notice = notice.right;
  return notice as Notice<Event> & { readonly event: Event };
}

/** Takes the earliest event out. */
export function el_first<Event>(list: EventList<Event>): Event {
  const head = el_head(list);
  // Intervals that lie wholly in the past are empty. Use them again, at the far end.
  while ((list.index[0] as Key<Event>).notice.time < head.time) recycle(list);
  remove_notice(head);
  return head.event;
}

/** Takes out all of one owner's events. No shortcut helps with that: it walks the whole chain. */
export function el_remove<Event>(list: EventList<Event>, owner: string): void {
  for (let notice = el_head(list) as Notice<Event>; notice.time < Infinity; notice = notice.right) {
    if (notice.event === undefined || notice.owner !== owner) continue;
    const key = remove_notice(notice);
    // Join neighbours that now fit in one sublist, or keys would come to be as many as notices.
    if (key && !merge(list, key.left)) merge(list, key);
  }
}

/** Moves the first edge to one interval beyond the last, so that the index slides along with time. */
function recycle<Event>(list: EventList<Event>): void {
  const last = list.index.at(-2) as Key<Event>;
  const time = last.notice.time + list.DT;
  const edge = list.index.shift() as Key<Event>;
  // The new edge falls among the events that were "later than everything". Find where.
  let key = last.right;
  while (key.notice.time < time) key = key.right;
  let notice = key.notice;
  let later = 1;
  for (; notice.left.time >= time; later++) notice = notice.left;

  unlink(edge);
  unlink(edge.notice);
  // It takes over the earlier part of the sublist in which it lands.
  edge.notice.time = time;
  edge.numnote = key.numnote - later + 1;
  key.numnote = later;
  insert_before(notice, edge.notice);
  insert_before(key, edge);
  list.index.splice(-1, 0, edge);
}

/** Leaves `key` its last `kept` notices, and returns a new key for the others. */
function split<Event>(key: Key<Event>, kept: number): Key<Event> {
  let notice = key.notice;
  for (let i = 0; i < kept; i++) notice = notice.left;
  const half = new_key(notice, key.numnote - kept);
  key.numnote = kept;
  insert_before(key, half);
  return half;
}

/** Joins a sublist to the one on its right, if they fit and no fence post stands between them. */
function merge<Event>(list: EventList<Event>, key: Key<Event>): boolean {
  if (key.notice.event === undefined || key.numnote + key.right.numnote > list.NLIM) return false;
  key.right.numnote += key.numnote;
  key.notice.key = undefined;
  unlink(key);
  return true;
}

/** Unlinks a notice. Returns its sublist's key, unless that has gone with it. */
function remove_notice<Event>(notice: Notice<Event>): Key<Event> | undefined {
  // A notice does not know its key. The last one of its sublist does.
  let last = notice;
  while (!last.key) last = last.right;
  const { key } = last;
  unlink(notice);
  if (--key.numnote === 0) return void unlink(key);
  if (last === notice) {
    key.notice = notice.left;
    key.notice.key = key;
  }
  return key;
}

/** A notice that is in no chain yet: a ring of one. */
function new_notice<Event>(event: Event | undefined, time: number, owner: string): Notice<Event> {
  return ring({ time, event, owner, key: undefined, left: undefined, right: undefined });
}

/** A key for the `numnote` notices that end at this one. */
function new_key<Event>(notice: Notice<Event>, numnote: number): Key<Event> {
  notice.key = ring<Key<Event>>({ notice, numnote, left: undefined, right: undefined });
  return notice.key;
}
