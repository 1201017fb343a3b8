interface Progression {
  readonly first: number;
  gap: number;
  count: number;
}

/** The seconds `from <= second < until`, cut into `count` equal slots. Those from `shownUntil` on are left blank. */
export interface Window {
  readonly from: number;
  readonly until: number;
  readonly count: number;
  readonly shownUntil: number;
}

/** A set of seconds, kept as arithmetic progressions. A year of wake-ups is then a handful of numbers. */
export class Series {
  private readonly runs: Progression[] = [];

  add(second: number): void {
    const run = this.runs.at(-1);
    const last = run ? run.first + run.gap * (run.count - 1) : Number.NaN;
    if (second === last) return;
    if (run && second > last && (run.count === 1 || second === last + run.gap)) {
      run.gap = second - last;
      run.count++;
    } else {
      this.runs.push({ first: second, gap: 1, count: 1 });
    }
  }

  /** The nearest member strictly after, or before, a second. */
  beyond(second: number, direction: 1 | -1): number | undefined {
    let best: number | undefined;
    for (const { first, gap, count } of this.runs) {
      const place = (second - first) / gap;
      const index =
        direction > 0
          ? Math.max(0, Math.floor(place) + 1)
          : Math.min(count - 1, Math.ceil(place) - 1);
      const member = first + index * gap;
      if (index >= 0 && index < count && (best === undefined || (member - best) * direction < 0))
        best = member;
    }
    return best;
  }

  /** Sets `mark` in each slot that holds a member. */
  paint(slots: Uint8Array, { from, until, shownUntil }: Window, mark: number): void {
    const width = (until - from) / slots.length;
    for (const { first, gap, count } of this.runs) {
      for (
        let index = Math.max(0, Math.ceil((from - first) / gap));
        index < count && first + index * gap < shownUntil;
      ) {
        const slot = Math.floor((first + index * gap - from) / width);
        slots[slot] = (slots[slot] as number) | mark;
        index = Math.max(index + 1, Math.floor((from + (slot + 1) * width - first) / gap));
      }
    }
  }
}
