import type { Comparison } from "../../analysis/compare.ts";
import type { Costs } from "../../simulation/events.ts";
import { drawLane, drawLegend, drawRuler } from "../../ui/lanes.ts";
import { outcomeLine } from "../../ui/outcome.ts";
import { clip, line, type StyledLine, span, table } from "../../ui/text.ts";
import { formatDuration } from "../../words.ts";
import type { Page } from "../page.ts";
import {
  COST_NAMES,
  linesOf,
  nameOf,
  TOPICS_SHOWN,
  type Topic,
  topicsOf,
  troublesIn,
} from "./summary.ts";

export function addTopics(page: Page, heading: string, topics: readonly Topic[]): void {
  if (topics.length > 0) page.heading(heading);
  for (const [index, { first, when, also, outcomes }] of topics.slice(0, TOPICS_SHOWN).entries()) {
    page.add([
      ...(index > 0 ? [[]] : []),
      clip(
        [span(`${nameOf(first.line)}  `, "dim"), span(first.line.origin.text, "strong")],
        page.width,
      ),
    ]);
    page.say(`  for ${when}${also && `; likewise ${also}`}`, 4);
    for (const group of outcomes) page.say([span("  "), ...outcomeLine(group)], 6);
  }
  if (topics.length > TOPICS_SHOWN)
    page.add([
      [],
      line(`and ${topics.length - TOPICS_SHOWN} more, which --format json lists`, "dim"),
    ]);
}

function addTimeline(page: Page, { engines, marks, plan }: Comparison): void {
  const columns = page.width - 10;
  const lanes = engines.map(
    ({ name }, index): StyledLine => [
      span(name.slice(0, 8).padEnd(9)),
      ...drawLane(marks[index] ?? [], columns),
    ],
  );
  const ruler = [
    span(" ".repeat(9)),
    ...drawRuler(marks[0] ?? [], columns, "+0s", `+${formatDuration(plan.duration)}`),
  ];
  page.heading("Timeline").add([...lanes, ruler, drawLegend()]);
}

/** Rows with a label and a figure for each engine. The labels take what room the figures leave. */
function addFigures(
  page: Page,
  names: readonly string[],
  rows: readonly (readonly [StyledLine, ...string[]])[],
): void {
  const widths = names.map(
    (name, index) =>
      Math.max(name.length, ...rows.map((row) => (row[index + 1] as string).length)) + 2,
  );
  const room = Math.max(12, page.width - widths.reduce((sum, width) => sum + width, 0));
  const cells = rows.map(([label, ...figures]) => [
    clip(label, room),
    ...figures.map((figure) => line(figure)),
  ]);
  page.add(
    table([[[], ...names.map((name) => line(name, "strong"))], ...cells], (column) => column > 0),
  );
}

export function addComparison(page: Page, comparison: Comparison): void {
  const { engines, costs, lines } = comparison;
  const names = engines.map(({ name }) => name);
  const disagreements = topicsOf(comparison, true);
  if (disagreements.length === 0 && engines.length > 1)
    page.heading("The engines agree on every run.");
  addTopics(page, "Disagreements", disagreements);
  addTopics(
    page,
    engines.length > 1 ? "Trouble on every engine" : "Trouble",
    topicsOf(comparison, false),
  );
  addTimeline(page, comparison);

  const shown = linesOf(comparison);
  const rows = shown.flatMap(({ line: each, tallies }): [StyledLine, ...string[]][] => {
    const troubles = [
      ...new Set(
        tallies
          .flatMap(troublesIn)
          .map((text) => text.split(" ")[1] as keyof (typeof tallies)[number]),
      ),
    ];
    return [
      [
        [span(`${nameOf(each)} `, "dim"), span(each.origin.text.replace(/[ \t]+/g, " "))],
        ...tallies.map(({ runs }) => String(runs)),
      ],
      ...troubles.map((trouble): [StyledLine, ...string[]] => [
        line(`  ${trouble}`, "bad"),
        ...tallies.map((tally) => String(tally[trouble] || "")),
      ]),
    ];
  });
  addFigures(page.heading("Runs"), names, rows);
  if (shown.length < lines.length)
    page.add([line(`and ${lines.length - shown.length} more lines`, "dim")]);
  const counters = Object.entries(COST_NAMES).map(([key, name]): [StyledLine, ...string[]] => [
    line(name),
    ...costs.map((each) => String(each[key as keyof Costs])),
  ]);
  addFigures(page.heading("Costs"), names, counters);
}
