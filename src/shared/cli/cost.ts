import { LOADS, type Measurement, measureCosts } from "../analysis/cost.ts";
import { InputError } from "../errors.ts";
import { grouped } from "../grouped.ts";
import { line, type StyledLine, span, table } from "../ui/text.ts";
import { formatDuration } from "../words.ts";
import { chooseEngines } from "./choose.ts";
import type { Command } from "./context.ts";
import { toJson, withProgress, write } from "./output.ts";
import { Page } from "./page.ts";

const MOST_LINES = 10_000;
const BARS = "▁▂▃▄▅▆▇█";

const PLOTS: readonly {
  readonly title: string;
  readonly key: keyof Measurement & ("wakeups" | "compared" | "syscalls" | "parsed" | "editDelay");
  readonly loads: readonly string[];
}[] = [
  { title: "Wake-ups an hour", key: "wakeups", loads: LOADS },
  { title: "Entries compared an hour", key: "compared", loads: LOADS },
  { title: "System calls an hour", key: "syscalls", loads: LOADS },
  { title: "Tables read, at start-up and for one edit", key: "parsed", loads: ["idle"] },
  { title: "Wait from an edit at 13:07:20 to its first run", key: "editDelay", loads: ["idle"] },
];

/** One bar a size, on a scale on which each step up is a tenfold rise. */
function plot(rows: readonly Measurement[][], key: (typeof PLOTS)[number]["key"]): StyledLine[] {
  const figure = (value: number): string =>
    key === "editDelay" ? formatDuration(value) : String(value);
  const bar = (value: number): string =>
    value === 0 ? " " : BARS.charAt(Math.min(BARS.length - 1, Math.floor(Math.log10(value))));
  const heading = [
    line("lines", "dim"),
    ...(rows[0] ?? []).map(({ lines }) => line(String(lines).padStart(7), "dim")),
    [],
  ];
  const body = rows.map((row) => [
    line(row[0]?.engine ?? ""),
    ...row.map((each) => line(figure(each[key]))),
    [span(row.map((each) => bar(each[key]).repeat(3)).join(""), "name")],
  ]);
  return table([heading, ...body], (column) => column > 0);
}

export const cost: Command = async (context, options) => {
  const most = options.lines ?? MOST_LINES;
  if (!(most >= 1 && most <= MOST_LINES))
    throw new InputError(`--lines: give a number from 1 to the limit of ${MOST_LINES}`);
  const engines = await chooseEngines(context, options.engine);
  const measurements = withProgress(measureCosts(engines, most));
  if (options.format === "json") return write(`${toJson(measurements, 2)}\n`);

  const page = new Page().add([
    line(
      `# cronology cost --lines ${most} -e ${options.engine ?? engines.map(({ name }) => name).join()}`,
      "dim",
    ),
  ]);
  page.say(
    "Each user has ten lines. Idle lines are due months from now, and busy ones once an hour. Each step of a bar is a tenfold rise.",
  );
  for (const { title, key, loads } of PLOTS) {
    for (const load of loads) {
      const rows = grouped(
        measurements.filter((each) => each.load === load),
        ({ engine }) => engine,
      );
      page.heading(loads.length > 1 ? `${title}, ${load}` : title).add(plot(rows, key));
    }
  }
  page
    .add([[]])
    .say(
      "A daemon that polls compares every line sixty times an hour, due or not. An event list pays only for what runs, which is why System V took one up. But it must visit every home to find an edit, and does so only twice an hour. Vixie went back to polling, which sees an edit within a minute for two calls to stat.",
    );
  return page.print();
};
