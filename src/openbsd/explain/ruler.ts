/** A ruler of minutes, with a band for each kind of wake-up. Each band has a scale of its own. */
import { Canvas, centred, type DrawingRow, fittingText, type Tone } from "../../shared/unix.ts";
import type { Virtual } from "../cron.ts";
import type { WakeupKind } from "../time_jump.ts";

export type BandName = WakeupKind | "usual";

/** The values of timeDiff, both included, that are treated alike, and their columns. */
interface Band {
  readonly name: BandName;
  readonly from: number;
  readonly to: number;
  readonly x: number;
  readonly width: number;
}

/** The ruler ends this many minutes to either side. */
const FURTHEST = 360;
/** The fewest columns for each band. Any more are shared evenly. */
const NARROWEST = [6, 9, 2, 6, 7, 6];
const NARROWEST_RULER = NARROWEST.reduce((sum, columns) => sum + columns);

export function bandName(timeDiff: number, wakeup_kind: Virtual["wakeup_kind"]): BandName {
  return timeDiff === 1 ? "usual" : wakeup_kind(timeDiff);
}

/** Finds the bands by asking the daemon's own function, so that the ruler has its very limits. */
function findBands(wakeup_kind: Virtual["wakeup_kind"], width: number): Band[] {
  const spare = Math.max(0, Math.floor((width - NARROWEST_RULER) / NARROWEST.length));
  const bands: Band[] = [];
  let from = -FURTHEST;
  let x = 0;
  for (let to = from; to <= FURTHEST; to++) {
    const name = bandName(to, wakeup_kind);
    if (to < FURTHEST && bandName(to + 1, wakeup_kind) === name) continue;
    const columns = (NARROWEST[bands.length] ?? 0) + spare;
    bands.push({ name, from, to, x, width: columns });
    x += columns;
    from = to + 1;
  }
  return bands;
}

export class Ruler {
  private readonly bands: readonly Band[];

  constructor(
    wakeup_kind: Virtual["wakeup_kind"],
    private readonly width: number,
  ) {
    this.bands = findBands(wakeup_kind, width);
  }

  /** The bands' names, with the one that holds `timeDiff` marked, and under them their limits. */
  drawBands(timeDiff: number | undefined): DrawingRow[] {
    const canvas = new Canvas(this.width);
    const marked = timeDiff === undefined ? undefined : this.bandOf(timeDiff);
    for (const band of this.bands) {
      const { name, from, to, x } = band;
      const inner = band.width - 1;
      const title = fittingText(inner, [band === marked ? name.toUpperCase() : name, ""]);
      canvas.write(x, 0, centred(title, inner), band === marked ? "marked" : "plain");
      const tone = band === marked ? "strong" : "dim";
      canvas.write(x, 1, (band === marked ? "━" : "─").repeat(inner), tone);
      if (from === to) {
        canvas.write(this.columnOf(to), 1, `${to}`, tone);
      } else {
        if (from > -FURTHEST) canvas.write(x, 1, `${from}`, tone);
        if (to < FURTHEST) canvas.write(x + inner - `${to}`.length, 1, `${to}`, tone);
      }
      if (to === FURTHEST) continue;
      canvas.write(x + inner, 0, "│", "dim");
      canvas.write(x + inner, 1, "┴", "dim");
    }
    return canvas.rows();
  }

  /** A pointer at some minutes from the ruler's 0, with its label on whichever side has room. */
  drawPointer(minutes: number, label: string, tone: Tone): DrawingRow {
    const canvas = new Canvas(this.width);
    const x = this.columnOf(minutes);
    const zero = this.columnOf(0);
    canvas.rule(zero, x, 0, "─", "dim");
    canvas.write(zero, 0, minutes > 0 ? "└" : "┘", "dim");
    canvas.write(x, 0, "▲", tone);
    const fitsLeft = label.length < x;
    const fitsRight = x + 1 + label.length < this.width;
    const goesLeft = minutes > 0 ? !fitsRight : fitsLeft;
    if (goesLeft) canvas.write(x - 1 - label.length, 0, `${label} `, tone);
    else canvas.write(x + 1, 0, ` ${label}`, tone);
    return canvas.rows()[0] ?? [];
  }

  private bandOf(minutes: number): Band {
    return this.bands.find(({ to }) => minutes <= to) ?? (this.bands.at(-1) as Band);
  }

  private columnOf(minutes: number): number {
    const { from, to, x, width } = this.bandOf(minutes);
    const shown = Math.max(from, Math.min(to, minutes));
    const fraction = from === to ? 0.5 : (shown - from) / (to - from);
    return x + Math.floor(fraction * (width - 2));
  }
}
