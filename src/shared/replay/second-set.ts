import type { Direction } from "./cursor.ts";

/** `count` seconds, evenly spaced. */
interface Progression {
  readonly first: number;
  gap: number;
  count: number;
}

/** The seconds `from <= second < until`, cut into `count` equal slots. */
export interface TimelineWindow {
  readonly from: number;
  readonly until: number;
  readonly count: number;
  /** The seconds from this one on are left blank. */
  readonly shownUntil: number;
}

function nearestIn(
  { first, gap, count }: Progression,
  second: number,
  direction: Direction,
): number | undefined {
  const place = (second - first) / gap;
  const after = Math.max(0, Math.floor(place) + 1);
  const before = Math.min(count - 1, Math.ceil(place) - 1);
  const index = direction > 0 ? after : before;
  return index >= 0 && index < count ? first + index * gap : undefined;
}

/** A set of seconds, kept as arithmetic progressions. A year of wake-ups is a handful of those. */
export class SecondSet {
  private readonly progressions: Progression[] = [];

  add(second: number): void {
    const latest = this.progressions.at(-1);
    const gap = latest ? second - (latest.first + latest.gap * (latest.count - 1)) : -1;
    if (gap === 0) return;
    if (latest && gap > 0 && (latest.count === 1 || gap === latest.gap)) {
      latest.gap = gap;
      latest.count++;
    } else {
      this.progressions.push({ first: second, gap: 1, count: 1 });
    }
  }

  /** The nearest member strictly after, or before, a second. */
  beyond(second: number, direction: Direction): number | undefined {
    let nearest: number | undefined;
    for (const progression of this.progressions) {
      const member = nearestIn(progression, second, direction);
      if (member === undefined) continue;
      if (nearest === undefined || (member - nearest) * direction < 0) nearest = member;
    }
    return nearest;
  }

  /** Sets `mark` in each slot that holds a member. */
  paint(slots: Uint8Array, { from, until, shownUntil }: TimelineWindow, mark: number): void {
    const width = (until - from) / slots.length;
    for (const { first, gap, count } of this.progressions) {
      let index = Math.max(0, Math.ceil((from - first) / gap));
      while (index < count && first + index * gap < shownUntil) {
        const slot = Math.floor((first + index * gap - from) / width);
        slots[slot] = (slots[slot] ?? 0) | mark;
        // The other members in this slot would add nothing.
        const nextSlotStarts = from + (slot + 1) * width;
        index = Math.max(index + 1, Math.floor((nextSlotStarts - first) / gap));
      }
    }
  }
}
