/** The three times on one ruler. It is centred on virtualTime, and gives each kind of jump room. */
import type { CallStack, Drawing, DrawingCell, DrawingRow, WallClock } from "../../shared/unix.ts";
import { captureQueue } from "../../vixie/explain/drawing.ts";
import type { WakeupKind } from "../time_jump.ts";
import { type ClockUnit, clocksOf, wallMinute } from "./clocks.ts";

/** A part of the ruler: the values of timeDiff, both included, that are treated alike. */
interface Region {
  readonly kind: WakeupKind | "usual";
  readonly from: number;
  readonly to: number;
}

/** The ruler ends this many minutes to either side. */
const FURTHEST = 360;

const REGIONS: readonly Region[] = [
  { kind: "large", from: -FURTHEST, to: -180 },
  { kind: "negative", from: -179, to: 0 },
  { kind: "usual", from: 1, to: 1 },
  { kind: "small", from: 2, to: 5 },
  { kind: "medium", from: 6, to: 180 },
  { kind: "large", from: 181, to: FURTHEST },
];

/** Where a difference from virtualTime falls, if each region is `size` columns wide. */
function columnOf(difference: number, size: number): number {
  const shown = Math.max(-FURTHEST, Math.min(FURTHEST, difference));
  const index = REGIONS.findIndex(({ to }) => shown <= to);
  const { from, to } = REGIONS[index] as Region;
  const fraction = from === to ? 0.5 : (shown - from) / (to - from);
  return index * size + Math.round(fraction * (size - 2));
}

function drawRuler(timeDiff: number, size: number): DrawingRow[] {
  const focus = columnOf(timeDiff, size);
  const limits = REGIONS.map(
    ({ to }): DrawingCell => ({ text: (to < FURTHEST ? `${to}` : "").padStart(size), tone: "dim" }),
  );
  const kinds = REGIONS.map(({ kind }, index): DrawingCell => {
    const applies = timeDiff !== 0 && Math.floor(focus / size) === index;
    const name = applies ? kind.toUpperCase() : kind;
    return { text: `${name.padEnd(size - 1, "─")}┤`, tone: applies ? "marked" : "dim" };
  });
  return [
    { label: "timeDiff", cells: limits, focus },
    { label: "", cells: kinds, focus },
  ];
}

function drawPointer(difference: number, size: number): DrawingCell {
  const sign = difference > 0 ? "+" : "";
  const distance = difference === 0 ? "" : ` ${sign}${difference}`;
  return { text: `${" ".repeat(columnOf(difference, size))}▲${distance}`, tone: "strong" };
}

export function drawClocks(stack: CallStack, clock: WallClock, unit: ClockUnit): Drawing {
  const { virtualTime = 0, timeRunning = 0, clockTime = 0 } = clocksOf(stack) ?? {};
  const drawQueue = captureQueue(stack);
  return (width) => {
    if (virtualTime === 0) return [drawQueue()];
    const size = Math.max(9, Math.min(14, Math.floor(width / REGIONS.length)));
    const timeDiff = timeRunning - virtualTime;
    const pointer = (name: string, minutes: number): DrawingRow => ({
      label: `${name.padEnd(7)} ${clock.formatMinute(wallMinute(minutes, unit, clock))}`,
      cells: [drawPointer(minutes - virtualTime, size)],
      focus: columnOf(timeDiff, size),
    });
    return [
      ...drawRuler(timeDiff, size),
      pointer("virtual", virtualTime),
      pointer("running", timeRunning),
      pointer("clock", clockTime),
      drawQueue(),
    ];
  };
}
