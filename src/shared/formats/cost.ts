/** The curves and tables of `cost`. */
import type { EngineCosts, Load, Measurement } from "../analysis/cost.ts";
import type { CostNotes, Engine } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import { COST_LABELS } from "../simulation/events.ts";
import { drawCharts, SHARED_MARK } from "../text/curves.ts";
import { line } from "../text/styled-line.ts";
import { formatDuration, listed, plural } from "../words.ts";
import { Page } from "./page.ts";

type Quantity = "wakeups" | "compared" | "syscalls" | "parsed" | "editDelay";

const LOAD_MEANINGS: Readonly<Record<Load, string>> = {
  idle: "No line is due for months.",
  busy: "All lines are hourly: the best case for a sorted list.",
  typical: "20% are hourly, 60% daily and 20% weekly, at random times.",
  crowded: "Half are hourly, half due at 23:00: the hardest here for a sorted list.",
};
const WORKING_LOADS: readonly Load[] = ["busy", "typical", "crowded"];

const namesIn = (rows: readonly { engine: string }[]): string =>
  rows.map(({ engine }) => engine).join(",");

function addTable(page: Page, heading: string[], body: string[][], firstFigure: number): void {
  const rows = body.map((row) => row.map((text) => line(text)));
  page.table([heading.map((text) => line(text, "dim")), ...rows], (x) => x >= firstFigure);
}

/** A table of one quantity. Given `plotted`, its curves are drawn above it. */
function addFigures(
  page: Page,
  all: readonly Measurement[],
  quantity: Quantity,
  loads: readonly Load[],
  plotted?: (measurement: Measurement) => number,
): void {
  const shown = all.filter(({ load }) => loads.includes(load));
  const perEngine = grouped(shown, ({ engine }) => engine);
  // Engines whose figures are all the same share one letter, one curve and one row.
  const alike = grouped(perEngine, (own) => own.map((each) => each[quantity]).join());
  const series = alike.map((group, index) => ({
    mark: String.fromCharCode("a".charCodeAt(0) + index),
    names: namesIn(group.map(([first]) => first)),
    under: (load: Load): Measurement[] => group[0].filter((each) => each.load === load),
  }));
  const sizes = [...new Set(all.map(({ lines }) => String(lines)))];
  if (plotted) {
    const charts = loads.map((load) => ({
      title: load,
      curves: series.map(({ mark, under }) => ({ mark, values: under(load).map(plotted) })),
    }));
    page.addAll(drawCharts(charts, sizes, page.width).map((row) => line(row)));
    page.blank();
  }
  const format = quantity === "editDelay" ? formatDuration : String;
  const body = loads.flatMap((load) =>
    series.map(({ mark, names, under }, index) => {
      const figures = under(load).map((each) => each[quantity]);
      const texts = figures.map((figure) => (figure === Infinity ? "never" : format(figure)));
      return [index === 0 ? load : "", plotted ? `${mark} ${names}` : names, ...texts];
    }),
  );
  addTable(page, ["", "lines", ...sizes.map((size) => size.padStart(5))], body, 2);
}

/** Costs can be compared fairly only if they bought the same jobs. */
function warnOfUnequalWork(page: Page, totals: readonly EngineCosts[], subject: string): void {
  const counts = grouped(totals, ({ jobs }) => String(jobs));
  const each = counts.map((group) => `${namesIn(group)} started ${group[0].jobs}`);
  if (counts.length > 1) page.blank().paragraph(`${subject} differ in number: ${listed(each)}.`);
}

/** A user's copy of an engine may have been changed, so its ancestor's notes are not shown. */
function addNotes(page: Page, engines: readonly Engine[], topic: keyof CostNotes): void {
  const described = engines.filter(({ cost, isUsersOwn }) => cost?.[topic] && !isUsersOwn);
  for (const group of grouped(described, ({ cost }) => cost?.[topic] ?? "")) {
    const names = group.map(({ name }) => name).join(",");
    page.blank().paragraph(`${names}: ${group[0].cost?.[topic]}`, 2);
  }
}

/** How the costs grow with the size of the generated tables. */
export function growthPage(
  command: string,
  all: readonly Measurement[],
  engines: readonly Engine[],
  width: number,
): Page {
  const page = new Page(width).command(command);
  page.paragraph(
    "Each engine runs from noon for an hour, with ten lines a user, under four loads:",
  );
  for (const [load, meaning] of Object.entries(LOAD_MEANINGS)) {
    page.paragraph(`${load.padEnd(9)}${meaning}`, 9);
  }

  page.heading("Entries compared an hour");
  page.paragraph(
    "The curves show comparisons per line, on logarithmic scales. A level curve means that the " +
      `total grows in proportion to the table. Curves meet at each ${SHARED_MARK}.`,
  );
  const perLine = ({ compared, lines }: Measurement): number => compared / lines;
  addFigures(page.blank(), all, "compared", WORKING_LOADS, perLine);
  const most = Math.max(...all.map(({ lines }) => lines));
  const largest = all.filter(({ load, lines }) => load !== "idle" && lines === most);
  for (const totals of grouped(largest, ({ load }) => load)) {
    warnOfUnequalWork(page, totals, `The jobs of the ${totals[0].load} load`);
  }
  page.heading(`Entries compared for each job started, with ${plural(most, "line")}`);
  const perJob = grouped(largest, ({ engine }) => engine).map((own) => [
    own[0].engine,
    ...own.map(({ compared, jobs }) => (jobs ? (compared / jobs).toFixed(0) : "no job")),
  ]);
  addTable(page, ["", ...WORKING_LOADS], perJob, 1);
  addNotes(page, engines, "search");

  addFigures(page.heading("Entries compared in an idle hour"), all, "compared", ["idle"]);
  addFigures(page.heading("Wake-ups an hour"), all, "wakeups", ["idle", "typical"]);
  page.heading("System calls an hour");
  page.paragraph(
    "An idle daemon pays to watch the clock and the tables. Each job adds more calls.",
  );
  addFigures(page.blank(), all, "syscalls", ["idle", "typical"], ({ syscalls }) => syscalls);
  addFigures(page.heading("Tables read, at start-up and for one edit"), all, "parsed", ["idle"]);
  page.heading("Wait from an edit at 13:07:20 to its first run");
  addFigures(page, all, "editDelay", ["idle"]);
  addNotes(page, engines, "edits");
  return page;
}

const BAR_WIDTH = 50;

/** What a user's own input cost. */
export function totalsPage(
  command: string,
  totals: readonly EngineCosts[],
  engines: readonly Engine[],
  width: number,
): Page {
  const page = new Page(width).command(command).heading("The whole run, with start-up");
  const columns = [{ key: "jobs", label: "jobs" } as const, ...COST_LABELS];
  const body = totals.map((each) => [each.engine, ...columns.map(({ key }) => String(each[key]))]);
  addTable(page, ["", ...columns.map(({ label }) => label)], body, 1);
  warnOfUnequalWork(page, totals, "The jobs");

  const most = Math.max(1, ...totals.map(({ compared }) => compared));
  const bars = totals.map(({ engine, compared }) => {
    const length = Math.ceil((compared / most) * BAR_WIDTH);
    return [line(engine), line(String(compared)), line("█".repeat(length), "name")];
  });
  page.heading("Entries compared").table(bars, (column) => column === 1);
  addNotes(page, engines, "search");
  return page;
}
