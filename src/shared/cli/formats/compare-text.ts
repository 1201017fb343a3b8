/** A comparison as text. */
import type { Comparison } from "../../analysis/compare.ts";
import type { Engine } from "../../engine/engine.ts";
import { drawLegend } from "../../ui/lanes.ts";
import { outcomeLine } from "../../ui/outcome.ts";
import { clip, line, type StyledLine, span } from "../../ui/text.ts";
import { chartOf, marksIn } from "../../ui/timeline/chart.ts";
import { drawChart } from "../../ui/timeline/picture.ts";
import {
  COST_LABELS,
  type DifferenceGroup,
  type DifferenceSection,
  enginesAgree,
  GROUPS_SHOWN,
  lineName,
  linesToShow,
  sectionsOf,
  type TalliedLine,
  troublesIn,
  wholeRun,
} from "./compare-summary.ts";
import { table } from "./layout.ts";
import { Page } from "./page.ts";

/** A label, and a figure for each engine. */
interface LabelledFigures {
  readonly label: StyledLine;
  readonly figures: readonly string[];
}

const MOST_TIMELINE_ROWS = 40;
const COLUMN_GAP = 2;
const LEAST_LABEL_WIDTH = 12;

function addGroup(page: Page, { first, when, otherLines, outcomes }: DifferenceGroup): void {
  const title = [span(`${lineName(first.line)}  `, "dim"), span(first.line.origin.text, "strong")];
  const likewise = otherLines ? `; likewise ${otherLines}` : "";
  page.add(clip(title, page.width));
  page.paragraph(`  for ${when}${likewise}`, 4);
  for (const equal of outcomes) page.paragraph([span("  "), ...outcomeLine(equal)], 6);
}

export function addSection(page: Page, { heading, groups }: DifferenceSection): void {
  page.heading(heading);
  for (const [index, group] of groups.slice(0, GROUPS_SHOWN).entries()) {
    if (index > 0) page.blank();
    addGroup(page, group);
  }
  const hidden = groups.length - GROUPS_SHOWN;
  if (hidden > 0) page.blank().add(line(`and ${hidden} more, which --format json lists`, "dim"));
}

function addTimeline(page: Page, comparison: Comparison): void {
  const chart = chartOf(wholeRun(comparison), { width: page.width, height: MOST_TIMELINE_ROWS });
  page.heading("Timeline").addAll(drawChart(chart));
  const legend = drawLegend(marksIn(chart));
  if (legend.length > 0) page.paragraph(legend);
}

/** A table with a column for each engine. The labels take what room the figures leave. */
function addFigures(
  page: Page,
  engines: readonly Engine[],
  rows: readonly LabelledFigures[],
): void {
  let figuresWidth = 0;
  for (const [index, { name }] of engines.entries()) {
    const lengths = rows.map(({ figures }) => figures[index]?.length ?? 0);
    figuresWidth += Math.max(name.length, ...lengths) + COLUMN_GAP;
  }
  const labelWidth = Math.max(LEAST_LABEL_WIDTH, page.width - figuresWidth);
  const heading = [line(""), ...engines.map(({ name }) => line(name, "strong"))];
  const body = rows.map(({ label, figures }) => [
    clip(label, labelWidth),
    ...figures.map((figure) => line(figure)),
  ]);
  page.addAll(table([heading, ...body], (column) => column > 0));
}

/** A line's runs, and below them each kind of trouble that some engine had with it. */
function figuresForLine({ line: tableLine, tallies }: TalliedLine): LabelledFigures[] {
  const text = tableLine.origin.text.replace(/[ \t]+/g, " ");
  const runs = {
    label: [span(`${lineName(tableLine)} `, "dim"), span(text)],
    figures: tallies.map((tally) => String(tally.runs)),
  };
  const troubles = [...new Set(tallies.flatMap(troublesIn))].map((trouble) => ({
    label: line(`  ${trouble}`, "bad"),
    figures: tallies.map((tally) => (tally[trouble] > 0 ? String(tally[trouble]) : "")),
  }));
  return [runs, ...troubles];
}

function addRuns(page: Page, comparison: Comparison): void {
  const shown = linesToShow(comparison);
  page.heading("Runs");
  addFigures(page, comparison.engines, shown.flatMap(figuresForLine));
  const hidden = comparison.lines.length - shown.length;
  if (hidden > 0) page.add(line(`and ${hidden} more lines`, "dim"));
}

function addCosts(page: Page, { engines, costs }: Comparison): void {
  const rows = COST_LABELS.map(({ key, label }) => ({
    label: line(label),
    figures: costs.map((each) => String(each[key])),
  }));
  page.heading("Costs");
  addFigures(page, engines, rows);
}

export function comparisonPage(command: string, comparison: Comparison): Page {
  const page = new Page().command(command);
  const { title } = comparison.plan.scenario;
  if (title) page.add(line(title, "strong"));

  if (comparison.engines.length > 1 && enginesAgree(comparison)) {
    page.heading("The engines agree on every run.");
  }
  for (const section of sectionsOf(comparison)) addSection(page, section);
  addTimeline(page, comparison);
  addRuns(page, comparison);
  addCosts(page, comparison);
  return page;
}
