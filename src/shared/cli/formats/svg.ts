/** A comparison as a 16:9 slide. Each kind of mark has its own shape, so none needs its colour. */

import type { Comparison } from "../../analysis/compare.ts";
import { summarizeVerdicts } from "../../analysis/differences.ts";
import { LEGEND, MARKS, strongest } from "../../analysis/timeline.ts";
import { DAY, gmtime, HOUR, MINUTE } from "../../kernel/calendar.ts";
import { strftime } from "../../libc/strftime.ts";
import type { Plan } from "../../scenario/plan.ts";
import { wallAt } from "../../scenario/planned-clock.ts";
import { dayAndTime, formatDuration } from "../../words.ts";
import { sectionsOf } from "./compare-summary.ts";
import { SLIDE_HEIGHT, SLIDE_WIDTH, svgText } from "./svg-text.ts";

const MARGIN = 60;
/** The edges of the chart that holds the engines' timelines. */
const LEFT = 170;
const RIGHT = SLIDE_WIDTH - MARGIN;
const TOP = 130;
const MOST_CHART_HEIGHT = 340;
const MOST_TIMELINE_HEIGHT = 70;
const CAPTION_HEIGHT = 58;
/** A timeline is cut into this many columns, so that marks do not pile up. */
const COLUMNS = 120;

const MOST_TICK_GAPS = 9;
/** The round numbers of seconds that may lie between two ticks of the axis. */
const TICK_GAPS = [
  10,
  30,
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 14, 61, 183, 730, 7300].map((days) => days * DAY),
];

const SHAPES: Readonly<Record<number, string>> = {
  [MARKS.wake]: '<path d="M0-4V4" stroke="#9aa3ad" stroke-width="1.5"/>',
  [MARKS.run]: '<circle r="4.2" fill="#0072b2"/>',
  [MARKS.off]: '<path d="M0-10 10 0 0 10-10 0z" fill="#e69f00" stroke="#fff"/>',
  [MARKS.twice]:
    '<circle r="10" fill="#fff" stroke="#b03a8c" stroke-width="3"/><circle r="4" fill="#b03a8c"/>',
  [MARKS.lost]:
    '<path d="M-8-8 8 8M8-8-8 8" stroke="#c62828" stroke-width="4.5" stroke-linecap="round"/>',
  [MARKS.step]: '<path d="M0-18V18" stroke="#222" stroke-width="2" stroke-dasharray="4 3"/>',
  [MARKS.death]: '<path d="M0-14V14M-6-6H6" stroke="#222" stroke-width="2.5"/>',
};

/** The place on the chart of a moment that is this share of the way through the run. */
function xAt(share: number): number {
  return LEFT + share * (RIGHT - LEFT);
}

function drawMark(mark: number, x: number, y: number): string {
  return `<g transform="translate(${x.toFixed(1)} ${y})">${SHAPES[mark]}</g>`;
}

/** The bits of all the marks that are in any of these slots. */
function marksIn(slots: Uint8Array): number {
  return slots.reduce((bits, slot) => bits | slot, 0);
}

/** A column shows its strongest mark, and a clock step as well if it has one. */
function marksToDraw(slots: Uint8Array): number[] {
  const bits = marksIn(slots);
  const marks: number[] = bits & MARKS.step ? [MARKS.step] : [];
  const other = strongest(bits & ~MARKS.step);
  if (other) marks.push(other.mark);
  return marks;
}

function drawTimeline(slots: Uint8Array, y: number): string[] {
  const slotsPerColumn = slots.length / COLUMNS;
  const placed: { mark: number; x: number }[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const firstSlot = column * slotsPerColumn;
    const columnSlots = slots.subarray(firstSlot, firstSlot + slotsPerColumn);
    for (const mark of marksToDraw(columnSlots)) {
      const slot = firstSlot + columnSlots.findIndex((bits) => (bits & mark) !== 0);
      placed.push({ mark, x: xAt(slot / slots.length) });
    }
  }
  // Stronger marks are drawn later, and so on top.
  placed.sort((a, b) => a.mark - b.mark);
  const baseline = `<path d="M${LEFT} ${y}H${RIGHT}" stroke="#d5d9de"/>`;
  return [baseline, ...placed.map(({ mark, x }) => drawMark(mark, x, y))];
}

function drawTimelines({ engines, marks }: Comparison, height: number): string[] {
  return marks.flatMap((slots, index) => {
    const y = TOP + height * index + Math.floor(height / 2);
    const name = engines[index]?.name.slice(0, 10) ?? "";
    const label = svgText(LEFT - 24, y + 8, name, { size: 23, anchor: "end", bold: true });
    return [label, ...drawTimeline(slots, y)];
  });
}

function tickFormat(gap: number, duration: number): string {
  if (gap >= DAY) return "%-d %b %y";
  if (gap < MINUTE) return "%T";
  return duration > DAY ? "%a %R" : "%R";
}

/** Ticks are even in elapsed time, and are labelled with what the clock then said. */
function drawAxis(plan: Plan, bottom: number): string[] {
  const gap = TICK_GAPS.find((each) => plan.duration / each <= MOST_TICK_GAPS) ?? plan.duration;
  const format = tickFormat(gap, plan.duration);
  // The first tick comes when the clock first shows a round time.
  const round = Math.min(gap, DAY);
  const firstTick = (round - (wallAt(plan, 0) % round)) % round;
  const ticks: string[] = [];
  for (let elapsed = firstTick; elapsed < plan.duration; elapsed += gap) {
    const x = xAt(elapsed / plan.duration);
    const label = strftime(format, gmtime(wallAt(plan, elapsed)));
    ticks.push(`<path d="M${x.toFixed(1)} ${TOP - 10}V${bottom}" stroke="#eceff2"/>`);
    ticks.push(svgText(x, bottom + 22, label, { size: 18, anchor: "middle", grey: true }));
  }
  return ticks;
}

/** Explains those marks that the slide has. */
function drawLegend({ marks }: Comparison, y: number): string[] {
  const used = marks.reduce((bits, slots) => bits | marksIn(slots), 0);
  const items: string[] = [];
  let x = LEFT + 10;
  for (const { mark, meaning } of LEGEND) {
    if ((used & mark) === 0) continue;
    items.push(drawMark(mark, x, y) + svgText(x + 18, y + 6, meaning, { size: 17, grey: true }));
    x += 62 + meaning.length * 9;
  }
  return items;
}

/** As many differences as fit below `top`. */
function drawCaptions(comparison: Comparison, top: number): string[] {
  const groups = sectionsOf(comparison).flatMap((section) => section.groups);
  if (groups.length === 0) {
    return [svgText(MARGIN, top, "The engines agree on every run.", { size: 22 })];
  }
  const room = Math.floor((SLIDE_HEIGHT - top) / CAPTION_HEIGHT);
  return groups.slice(0, room).flatMap(({ first, outcomes }, index) => {
    const y = top + index * CAPTION_HEIGHT;
    const caption = `${dayAndTime(first.minute)} — ${summarizeVerdicts(outcomes.flat())}`;
    return [
      svgText(MARGIN, y, first.line.origin.text, { size: 20, monospace: true, bold: true }),
      svgText(MARGIN + 20, y + 25, caption, { size: 19 }),
    ];
  });
}

function drawTitle(title: string, { zone, start, duration }: Plan): string[] {
  const from = dayAndTime(zone.localtime(start).tm_minutes);
  const subtitle = `${formatDuration(duration)} from ${from}, ${zone.name}`;
  return [
    svgText(MARGIN, 64, title, { size: 34, bold: true }),
    svgText(MARGIN, 96, subtitle, { size: 19, grey: true }),
  ];
}

export function comparisonSvg(title: string, comparison: Comparison): string {
  const { engines, plan } = comparison;
  const evenShare = Math.floor(MOST_CHART_HEIGHT / engines.length);
  const timelineHeight = Math.min(MOST_TIMELINE_HEIGHT, evenShare);
  const bottom = TOP + timelineHeight * engines.length;
  const size = `width="${SLIDE_WIDTH}" height="${SLIDE_HEIGHT}"`;
  const attributes = [
    'xmlns="http://www.w3.org/2000/svg"',
    `viewBox="0 0 ${SLIDE_WIDTH} ${SLIDE_HEIGHT}"`,
    size,
    'font-family="Helvetica, Arial, sans-serif"',
    'fill="#1b1f24"',
  ];
  const elements = [
    `<rect ${size} fill="#fff"/>`,
    ...drawTitle(title, plan),
    ...drawAxis(plan, bottom),
    ...drawTimelines(comparison, timelineHeight),
    ...drawLegend(comparison, bottom + 56),
    ...drawCaptions(comparison, bottom + 112),
  ];
  return `<svg ${attributes.join(" ")}>\n${elements.join("\n")}\n</svg>\n`;
}
