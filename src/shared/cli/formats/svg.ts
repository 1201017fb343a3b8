/** A comparison as a 16:9 slide. Each kind of mark has its own shape, so nothing rests on colour. */

import type { Comparison } from "../../analysis/compare.ts";
import { LEGEND, MARKS, strongest } from "../../analysis/timeline.ts";
import { DAY, gmtime } from "../../kernel/calendar.ts";
import { strftime } from "../../libc/strftime.ts";
import { wallAt } from "../../scenario/planned-clock.ts";
import { clip, line, plain } from "../../ui/text.ts";
import { dayAndTime, formatDuration } from "../../words.ts";
import { topicsOf } from "./summary.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP] = [1280, 720, 170, 1220, 130];
const COLUMNS = 120;
const TICK_GAPS = [
  10,
  30,
  60,
  120,
  300,
  600,
  900,
  1800,
  3600,
  7200,
  10_800,
  21_600,
  43_200,
  DAY,
  2 * DAY,
  7 * DAY,
  14 * DAY,
  61 * DAY,
  183 * DAY,
  730 * DAY,
  7300 * DAY,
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

function text(x: number, y: number, size: number, content: string, attributes = ""): string {
  const fitted = plain(
    clip(
      line(content),
      Math.floor(
        (WIDTH - 40 - (attributes.includes("anchor") ? 0 : x)) /
          (size * (attributes.includes("mono") ? 0.61 : 0.53)),
      ),
    ),
  );
  const escaped = fitted.replace(/[&<>]/g, (ch) => `&#${ch.charCodeAt(0)};`);
  return `<text x="${x.toFixed(1)}" y="${y}" font-size="${size}"${attributes && ` ${attributes}`}>${escaped}</text>`;
}

const shape = (mark: number, x: number, y: number): string =>
  `<g transform="translate(${x.toFixed(1)} ${y})">${SHAPES[mark]}</g>`;

/** One mark to a column, at the place of its slot, with the weaker marks drawn first. A clock step is always drawn. */
function lane(slots: Uint8Array, y: number): string[] {
  const size = slots.length / COLUMNS;
  const marks = Array.from({ length: COLUMNS }, (_, column) => {
    const part = slots.subarray(column * size, (column + 1) * size);
    const all = part.reduce((bits, each) => bits | each, 0);
    const chosen = [all & MARKS.step, strongest(all & ~MARKS.step)?.mark ?? 0].filter(Boolean);
    return chosen.map((mark) => ({
      mark,
      x:
        LEFT +
        ((column * size + part.findIndex((each) => (each & mark) !== 0)) / slots.length) *
          (RIGHT - LEFT),
    }));
  });
  return [
    `<path d="M${LEFT} ${y}H${RIGHT}" stroke="#d5d9de"/>`,
    ...marks
      .flat()
      .sort((a, b) => a.mark - b.mark)
      .map(({ mark, x }) => shape(mark, x, y)),
  ];
}

/** Ticks are even in elapsed time, and are labelled with what the clock then said. */
function axis({ plan }: Comparison, y: number): string[] {
  const gap = TICK_GAPS.find((each) => plan.duration / each <= 9) ?? plan.duration;
  const format = gap >= DAY ? "%-d %b %y" : gap < 60 ? "%T" : plan.duration > DAY ? "%a %R" : "%R";
  const round = Math.min(gap, DAY);
  const ticks: string[] = [];
  for (
    let elapsed = (round - (wallAt(plan, 0) % round)) % round;
    elapsed < plan.duration;
    elapsed += gap
  ) {
    const x = LEFT + (elapsed / plan.duration) * (RIGHT - LEFT);
    ticks.push(
      `<path d="M${x.toFixed(1)} ${TOP - 10}V${y}" stroke="#eceff2"/>`,
      text(
        x,
        y + 22,
        18,
        strftime(format, gmtime(wallAt(plan, elapsed))),
        'text-anchor="middle" fill="#555"',
      ),
    );
  }
  return ticks;
}

function captions(comparison: Comparison, top: number): string[] {
  const topics = [...topicsOf(comparison, true), ...topicsOf(comparison, false)].slice(
    0,
    Math.floor((HEIGHT - top) / 58),
  );
  if (topics.length === 0) return [text(60, top, 22, "The engines agree on every run.")];
  return topics.flatMap(({ first, outcomes }, index) => {
    const byVerdict = new Map<string, string[]>();
    for (const { engine, verdicts } of outcomes.flat()) {
      const verdict =
        verdicts[0] === "none"
          ? "did not run"
          : verdicts[0] === "extra"
            ? "ran"
            : (verdicts[0] ?? "");
      byVerdict.set(verdict, [...(byVerdict.get(verdict) ?? []), engine]);
    }
    const verdicts = [...byVerdict]
      .map(([verdict, engines]) => `${engines.join(", ")}: ${verdict}`)
      .join("; ");
    return [
      text(
        60,
        top + index * 58,
        20,
        first.line.origin.text,
        'font-family="monospace" font-weight="bold"',
      ),
      text(80, top + index * 58 + 25, 19, `${dayAndTime(first.minute)} — ${verdicts}`),
    ];
  });
}

export function comparisonSvg(title: string, comparison: Comparison): string {
  const { engines, marks, plan } = comparison;
  const pitch = Math.min(70, Math.floor(340 / engines.length));
  const bottom = TOP + pitch * engines.length;
  const lanes = engines.flatMap(({ name }, index) => {
    const y = TOP + pitch * index + (pitch >> 1);
    return [
      text(LEFT - 24, y + 8, 23, name.slice(0, 10), 'text-anchor="end" font-weight="bold"'),
      ...lane(marks[index] as Uint8Array, y),
    ];
  });
  const used = marks.reduce((bits, slots) => slots.reduce((all, each) => all | each, bits), 0);
  let x = LEFT + 10;
  const legend = LEGEND.filter(({ mark }) => used & mark).map(({ mark, meaning }) => {
    const entry =
      shape(mark, x, bottom + 56) + text(x + 18, bottom + 62, 17, meaning, 'fill="#555"');
    x += 62 + meaning.length * 9;
    return entry;
  });
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" font-family="Helvetica, Arial, sans-serif" fill="#1b1f24">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(60, 64, 34, title, 'font-weight="bold"'),
    text(
      60,
      96,
      19,
      `${formatDuration(plan.duration)} from ${dayAndTime(plan.zone.localtime(plan.start).tm_minutes)}, ${plan.zone.name}`,
      'fill="#555"',
    ),
    ...axis(comparison, bottom),
    ...lanes,
    ...legend,
    ...captions(comparison, bottom + 112),
    "</svg>",
  ];
  return `${parts.join("\n")}\n`;
}
