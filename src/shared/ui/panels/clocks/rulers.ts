/**
 * Draws the machine's two times against each other, and each sleep as a bar beneath them:
 *
 *      elapsed  0s          30s         1m
 *               ┼───────────┼───┃-1h────┼──▼
 *        clock  12:00:30    12:01:00    11:01:30
 *     101 cron  ├─sleep 30──├────sleep 60───┄┄┄┄┄┄┄┤
 */

import type { Period } from "../../../analysis/timeline/track.ts";
import { Canvas } from "../../../engine/canvas.ts";
import type { ClockStep, Sleep } from "../../../replay/sleep-log.ts";
import { drawnLine, type Style, type StyledLine } from "../../../text/styled-line.ts";
import { formatDuration } from "../../../words.ts";

/** The columns between ticks that leave room for `12:00:30`. */
const TICK_PITCH = 10;
/** The rows of the rulers. */
const ABOVE = 0;
const AXIS = 1;
const BELOW = 2;
const ROUND_SECONDS = [1, 2, 5, 10, 15, 20, 30, 60, 120, 300, 600, 900, 1200, 1800, 3600];

/** A part of the run, spread over some columns. Nothing after `now` is known. */
export interface Scale {
  readonly window: Period;
  readonly width: number;
  readonly now: number;
}

function columnAt({ window, width }: Scale, elapsed: number): number {
  const share = (elapsed - window.from) / (window.until - window.from);
  return Math.round(Math.max(0, Math.min(1, share)) * (width - 1));
}

function ticksOn(scale: Scale): number[] {
  const { from, until } = scale.window;
  const least = ((until - from) * TICK_PITCH) / (scale.width - 1);
  const hour = 3600;
  const pitch = ROUND_SECONDS.find((each) => each >= least) ?? Math.ceil(least / hour) * hour;
  const ticks: number[] = [];
  for (let tick = Math.ceil(from / pitch) * pitch; tick < until; tick += pitch) ticks.push(tick);
  return ticks;
}

export function signed(seconds: number): string {
  return `${seconds < 0 ? "" : "+"}${formatDuration(seconds)}`;
}

/** Three rows: the elapsed time, the axis with the clock's steps, and what the clock read. */
export function drawRulers(
  scale: Scale,
  steps: readonly ClockStep[],
  readingAt: (elapsed: number) => string,
): StyledLine[] {
  const canvas = new Canvas<Style>(scale.width);
  const present = columnAt(scale, scale.now);
  canvas.write(0, AXIS, "┄".repeat(scale.width), "dim");
  canvas.write(0, AXIS, "─".repeat(present), "plain");
  for (const tick of ticksOn(scale)) {
    const x = columnAt(scale, tick);
    const label = formatDuration(tick);
    const reading = readingAt(tick);
    if (x + Math.max(label.length, reading.length) > scale.width) break;
    canvas.write(x, ABOVE, label, "name");
    canvas.write(x, AXIS, "┼", tick <= scale.now ? "plain" : "dim");
    if (tick <= scale.now) canvas.write(x, BELOW, reading, "strong");
  }
  canvas.write(present, AXIS, "▼", "accent");
  for (const { elapsed, seconds } of steps) {
    if (elapsed < scale.window.from) continue;
    const x = columnAt(scale, elapsed);
    const label = signed(seconds);
    // The label goes on the left, where it cannot hide the present.
    if (x >= label.length) canvas.write(x - label.length, AXIS, label, "bad");
    canvas.write(x, AXIS, "┃", "bad");
  }
  return [ABOVE, AXIS, BELOW].map((y) => drawnLine(canvas.rows()[y]));
}

function drawBar(canvas: Canvas<Style>, scale: Scale, { start, end, asked }: Sleep): void {
  const left = columnAt(scale, start.elapsed);
  const reached = columnAt(scale, end?.elapsed ?? scale.now);
  const planned = end ? reached : Math.max(reached, columnAt(scale, start.elapsed + asked));
  canvas.write(left, 0, "┄".repeat(planned - left + 1), "dim");
  canvas.write(left, 0, "─".repeat(reached - left), "plain");
  const outlastsWindow = !end && start.elapsed + asked > scale.window.until;
  if (!outlastsWindow) canvas.write(planned, 0, "┤", end ? "plain" : "dim");
  if (start.elapsed >= scale.window.from) canvas.write(left, 0, "├", "plain");

  const length = formatDuration(asked);
  const cutShort = end?.signals || end?.isKilled ? [`sleep ${length}, cut short`, "cut short"] : [];
  const labels = [...cutShort, `sleep ${length}`, length];
  const label = labels.find((each) => each.length < planned - left - 1);
  if (label) canvas.write(Math.ceil((left + planned - label.length) / 2), 0, label, "plain");
}

/** One process's sleeps, in order. */
export function drawSleeps(scale: Scale, sleeps: readonly Sleep[]): StyledLine {
  const canvas = new Canvas<Style>(scale.width);
  for (const sleep of sleeps) drawBar(canvas, scale, sleep);
  return drawnLine(canvas.rows()[0]);
}
