/** Elapsed time against the clock, and the sleeps that processes have had, measured by both. */
import type { ReactElement } from "react";
import { grouped } from "../../grouped.ts";
import { isInvolved } from "../../replay/life-events.ts";
import { type ClockStep, type Sleep, sleepsIn, stepsIn } from "../../replay/sleep-log.ts";
import { zoneAt } from "../../scenario/planned-clock.ts";
import { programName } from "../../simulation/strace.ts";
import { signalNames } from "../../simulation/strace-format.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { clockTime, formatDuration } from "../../words.ts";
import { Lines } from "../components/Line.tsx";
import { shows } from "../state/view.ts";
import { drawRulers, drawSleeps, type Scale, signed } from "./clocks/rulers.ts";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";
import { cell, fitted, type LazyLine } from "./parts/fitting.ts";

const MARGIN = " 101 sleep  ".length;
const RULER_LABELS = ["elapsed", "", "clock"];
const TALLEST = 40;

/** Going back by one second only holds the clock still, which is how this machine slews it. */
function isSetting({ seconds }: ClockStep): boolean {
  return seconds !== -1;
}

function labelled(label: string, picture: StyledLine): StyledLine {
  return [...cell(line(` ${label}`), MARGIN), ...picture];
}

function nameOf(sleep: Sleep): string {
  return `${sleep.life.pid} ${programName(sleep)}`;
}

/** How long a sleep took by each time, and what ended it if its timer did not. */
function measured(sleep: Sleep): StyledLine[] {
  const { start, end, asked } = sleep;
  if (!end) return [];
  const elapsed = end.elapsed - start.elapsed;
  const byClock = end.clock - start.clock;
  const words = [
    span(`elapsed ${signed(elapsed)}, `, "name"),
    span(`clock ${signed(byClock)}`, byClock === elapsed ? "strong" : "bad"),
  ];
  if (end.isKilled) words.push(span(", killed", "bad"));
  if (end.signals) {
    const left = elapsed < asked ? `, ${formatDuration(asked - elapsed)} left` : "";
    words.push(span(`, cut short by ${signalNames(end.signals)}${left}`, "bad"));
  }
  return [labelled("last sleep", words)];
}

/** For each process that has slept in the window: its bars, and its latest whole sleep in words. */
function sleepers(scale: Scale, sleeps: readonly Sleep[]): LazyLine[][] {
  const inWindow = sleeps.filter(({ end }) => (end?.elapsed ?? Infinity) > scale.window.from);
  const oldestFirst = inWindow.toSorted((a, b) => a.life.born - b.life.born);
  return grouped(oldestFirst, ({ life }) => String(life.born)).map((own) => {
    const latest = own.findLast(({ end }) => end);
    const bars: LazyLine = () => labelled(nameOf(own[0]), drawSleeps(scale, own));
    return latest ? [bars, ...measured(latest)] : [bars];
  });
}

/** The lines of the rulers, and then those of each process. */
function partsOf({ view, atCursor, width }: PanelPlace): LazyLine[][] {
  const { snapshot, elapsed: now } = atCursor;
  const scale = { window: view.window, width: Math.max(2, width - MARGIN - 1), now };
  const steps = stepsIn(snapshot.times);
  const zoneInForce = zoneAt(view.session.plan);

  /** The clock is worked out backwards from the present, by undoing the later steps. */
  function readingAt(elapsed: number): string {
    const later = steps.filter((step) => step.elapsed > elapsed);
    const moved = later.reduce((sum, { seconds }) => sum + seconds, 0);
    return clockTime(zoneInForce(elapsed).wall(snapshot.epoch - moved + elapsed));
  }

  const rulers = drawRulers(scale, steps.filter(isSetting), readingAt);
  const sleeps = sleepsIn(snapshot.times).filter(({ life }) =>
    life.isDaemon ? shows(view, "variables") : isInvolved(life, view.about, now),
  );
  return [
    rulers.map((ruler, row) => labelled(RULER_LABELS[row] ?? "", ruler)),
    ...sleepers(scale, sleeps),
  ];
}

/** A legend. Slewing has no mark, so it is told by how far each time has moved in the picture. */
function caption({ view, atCursor }: PanelPlace): StyledLine {
  const { from } = view.window;
  const steps = stepsIn(atCursor.snapshot.times).filter(({ elapsed }) => elapsed > from);
  const legend = line(
    `▼ now  ┄ still to come${steps.some(isSetting) ? "  ┃ clock set" : ""}`,
    "dim",
  );
  if (steps.every(isSetting)) return legend;
  const elapsed = atCursor.elapsed - from;
  const byClock = steps.reduce((sum, { seconds }) => sum + seconds, elapsed);
  return [span(`slewed: elapsed ${signed(elapsed)}, clock ${signed(byClock)}  `), ...legend];
}

function Clocks(props: PanelProps): ReactElement {
  const { height, view } = props;
  const parts = partsOf(props);
  const spaced = parts.flatMap((part) => [[], ...part]).slice(1);
  const lines = spaced.length <= height ? spaced : parts.flat();
  return <Lines lines={fitted(lines, height, view.scroll)} />;
}

export const clocksPanel: Panel = {
  scope: "engine",
  narrowest: 70,
  title: () => "elapsed time and clock time",
  caption,
  rows: (place) => Math.min(TALLEST, partsOf(place).flat().length),
  Component: Clocks,
};
