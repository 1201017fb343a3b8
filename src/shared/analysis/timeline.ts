/** What a timeline can show, for `compare` and the stepper alike. */
import { type DueMinute, troublesOf } from "./due-minute.ts";
import type { Disturbance } from "./minute-walker.ts";

/** Bits, so that one place on a timeline can hold several. The highest is the one drawn. */
export const MARKS = { wake: 1, run: 2, death: 4, step: 8, off: 16, twice: 32, lost: 64 } as const;
export type Mark = (typeof MARKS)[keyof typeof MARKS];

export const LEGEND: readonly {
  readonly mark: Mark;
  readonly glyph: string;
  readonly meaning: string;
}[] = [
  { mark: MARKS.wake, glyph: "·", meaning: "wake-up" },
  { mark: MARKS.run, glyph: "●", meaning: "run" },
  { mark: MARKS.off, glyph: "◆", meaning: "late/early/merged" },
  { mark: MARKS.lost, glyph: "×", meaning: "lost" },
  { mark: MARKS.twice, glyph: "2", meaning: "twice" },
  { mark: MARKS.step, glyph: "┃", meaning: "clock step" },
  { mark: MARKS.death, glyph: "†", meaning: "died" },
];

const BY_RANK = LEGEND.toSorted((a, b) => b.mark - a.mark);

export function strongest(marks: number): (typeof LEGEND)[number] | undefined {
  return BY_RANK.find(({ mark }) => marks & mark);
}

/** Marks a minute's troubles: a lost run where it was due, and the others where they ran. */
export function markTroubles(
  due: DueMinute,
  mark: (engine: number, elapsed: number, kind: Mark) => void,
): void {
  for (const [engine, history] of due.histories.entries()) {
    const [verdict] = troublesOf(due, history);
    const ranAt = history.runs.at(-1)?.elapsed ?? 0;
    if (verdict === "lost") mark(engine, history.passes[0]?.elapsed ?? 0, MARKS.lost);
    else if (verdict === "twice") mark(engine, ranAt, MARKS.twice);
    else if (verdict) mark(engine, ranAt, MARKS.off);
  }
}

export function disturbanceMark({ kind }: Disturbance): Mark {
  return kind === "death" ? MARKS.death : MARKS.step;
}

/** Fits slots into fewer columns. Each column gets the marks of all its slots. */
export function intoColumns(slots: ArrayLike<number>, columns: number): number[] {
  const merged = new Array<number>(columns).fill(0);
  for (let slot = 0; slot < slots.length; slot++) {
    const column = Math.floor((slot * columns) / slots.length);
    merged[column] = (merged[column] ?? 0) | (slots[slot] ?? 0);
  }
  return merged;
}
