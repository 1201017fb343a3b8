/** What a timeline can show, for `compare` and the stepper alike. */
import { type DueMinute, isTrouble, verdicts } from "./due-minute.ts";

/** Bits, so that one place on a lane can hold several. The highest is the one drawn. */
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

/** Marks a row's troubles: a lost run where it was due, and the others where they ran. */
export function markRow(
  { histories, minute }: DueMinute,
  mark: (engine: number, elapsed: number, kind: Mark) => void,
): void {
  for (const [engine, cell] of histories.entries()) {
    const [verdict] = verdicts(cell, minute);
    if (verdict === "lost") mark(engine, cell.passes[0]?.elapsed ?? 0, MARKS.lost);
    else if (isTrouble(verdict))
      mark(engine, cell.runs.at(-1)?.elapsed ?? 0, verdict === "twice" ? MARKS.twice : MARKS.off);
  }
}

/** Fits slots into fewer columns. */
export function intoColumns(slots: ArrayLike<number>, columns: number): number[] {
  const lane = new Array<number>(columns).fill(0);
  for (let slot = 0; slot < slots.length; slot++) {
    const column = Math.floor((slot * columns) / slots.length);
    lane[column] = (lane[column] as number) | (slots[slot] as number);
  }
  return lane;
}
