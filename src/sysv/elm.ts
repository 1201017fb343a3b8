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
  const first = new_key(new_dummy<Event>(LB), 1);
  const index: Key<Event>[] = [];
  for (let i = 1; i <= DU + 1; i++) {
    const time = i <= DU ? LB + i * DT : Infinity;
    const edge = new_key(new_dummy<Event>(time), 1);
    insert_before(first.notice, edge.notice);
    insert_before(first, edge);
    index.push(edge);
  }
  return { first, index, DT, NLIM };
}

/**
 * Inserts an event in time order. It goes after any others that are due at the same time.
 *
 * Returns how many times were compared on the way.
 */
export function el_add<Event>(
  list: EventList<Event>,
  event: Event,
  time: number,
  owner: string,
): number {
  // [Find the interval] Walk the index to the first edge that is later than the event.
  const interval = list.index.findIndex((edge) => edge.notice.time > time);
  let compared = interval + 1;

  // [Find the sublist] Walk the keys from the right, because new events tend to be late ones.
  let key = list.index[interval] as Key<Event>;
  while (key.left !== list.first && key.left.notice.time > time) {
    key = key.left;
    compared++;
  }

  if (key.numnote >= list.NLIM) {
    // [Split a full sublist] Cutting it in two is what keeps the last walk short.
    const half = split(key, Math.floor(list.NLIM / 2));
    if (half.notice.time > time) key = half;
  }

  // [Find the place] Walk the notices. Stopping at an equal time makes ties first in, first out.
  let notice = key.notice;
  while (notice.left !== list.first.notice && notice.left.time > time) {
    notice = notice.left;
    compared++;
  }
  // [Link it in] The sublist is now one notice longer.
  insert_before(notice, new_notice(event, time, owner));
  key.numnote++;
  // Each of the last two walks ended with a comparison that is not yet counted.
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
  // [Advance the index] Intervals that end before the head are empty, and no longer needed.
  while ((list.index[0] as Key<Event>).notice.time < head.time) recycle(list);
  remove_notice(head);
  return head.event;
}

/** Takes out all of one owner's events. No shortcut helps with that: it walks the whole chain. */
export function el_remove<Event>(list: EventList<Event>, owner: string): void {
  const head: Notice<Event> = el_head(list);
  for (let notice = head; notice.time < Infinity; notice = notice.right) {
    if (notice.event === undefined || notice.owner !== owner) continue;
    const key = remove_notice(notice);
    if (!key) continue;
    // Join neighbours that now fit in one sublist, or keys would come to be as many as notices.
    const joined_left = merge(list, key.left);
    if (!joined_left) merge(list, key);
  }
}

/** Gives up the first interval for a new last one, so that the index slides along with time. */
function recycle<Event>(list: EventList<Event>): void {
  // The index ends with the edge at infinity. The new edge goes just before that one.
  const furthest = (list.index.at(-2) as Key<Event>).notice;
  const edge = add_fence_post(furthest, furthest.time + list.DT);
  list.index.splice(-1, 0, edge);

  const expired = list.index.shift() as Key<Event>;
  remove_notice(expired.notice);
}

/** Puts a dummy into the chain at `time`, which is later than the dummy `from`. Returns its key. */
function add_fence_post<Event>(from: Notice<Event>, time: number): Key<Event> {
  // Walk to the first notice that belongs beyond the post, counting those passed in its sublist.
  let beyond = from.right;
  let passed = 0;
  while (beyond.time < time) {
    passed = beyond.key ? 0 : passed + 1;
    beyond = beyond.right;
  }

  // A fence post always ends a sublist, so the notices passed become the post's own.
  const key = key_of(beyond);
  key.numnote -= passed;
  const post = new_key(new_dummy<Event>(time), passed + 1);
  insert_before(beyond, post.notice);
  insert_before(key, post);
  return post;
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
  const ends_at_fence_post = key.notice.event === undefined;
  const fits = key.numnote + key.right.numnote <= list.NLIM;
  if (ends_at_fence_post || !fits) return false;
  key.right.numnote += key.numnote;
  key.notice.key = undefined;
  unlink(key);
  return true;
}

/** Unlinks a notice. Returns its sublist's key, unless that has gone with it. */
function remove_notice<Event>(notice: Notice<Event>): Key<Event> | undefined {
  const key = key_of(notice);
  unlink(notice);
  key.numnote--;
  if (key.numnote === 0) {
    unlink(key);
    return undefined;
  }
  if (key.notice === notice) {
    key.notice = notice.left;
    key.notice.key = key;
  }
  return key;
}

/** The key of a notice's sublist. Only the last notice of a sublist points at it. */
function key_of<Event>(notice: Notice<Event>): Key<Event> {
  let last = notice;
  while (!last.key) last = last.right;
  return last.key;
}

/** A notice that is in no chain yet. */
function new_notice<Event>(event: Event | undefined, time: number, owner: string): Notice<Event> {
  return ring({ time, event, owner, key: undefined } as Notice<Event>);
}

/** A notice that holds no event, to serve as a fence post. */
function new_dummy<Event>(time: number): Notice<Event> {
  return new_notice<Event>(undefined, time, "");
}

/** A key for the `numnote` notices that end at this one. */
function new_key<Event>(notice: Notice<Event>, numnote: number): Key<Event> {
  notice.key = ring({ notice, numnote } as Key<Event>);
  return notice.key;
}
