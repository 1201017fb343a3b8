import { measureCosts, measurePlan } from "../../analysis/cost.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import { commandLine, engineWords, inputWords } from "../../formats/command-line.ts";
import { growthPage, totalsPage } from "../../formats/cost.ts";
import { jsonDocument } from "../../formats/json.ts";
import { isNoticeOrHang, tellNotices } from "../../formats/notices.ts";
import { chooseEngines } from "../choose.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS, NUMBER, OPTIONAL_INPUT } from "../options.ts";
import { notify, outputWidth, write } from "../output.ts";
import { printPage } from "../print-page.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

const USUAL_LINES = 1000;
const MOST_LINES = 10_000;
const FOR_AN_INPUT = ["zone", "start", "for", "system", "user", "raw"] as const;

/** The usual engines, and one more for each way of finding due lines that they lack. */
function withEverySearch(usual: readonly Engine[], all: readonly Engine[]): Engine[] {
  const chosen = [...usual];
  for (const engine of all) {
    const isShown = chosen.some(({ cost }) => cost?.search === engine.cost?.search);
    if (engine.cost?.search && !isShown) chosen.push(engine);
  }
  return chosen;
}

export const costCommand = defineSubcommand({
  command: "cost [input]",
  describe: "Plot how each engine's work grows, or measure your own table",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      input: OPTIONAL_INPUT,
      lines: { ...NUMBER, describe: `With no input: the largest size (default: ${USUAL_LINES})` },
      format: formatOption("text", "json"),
    })
      .example("$0 cost -e sysv,vixie", "An event list against polling")
      .example("$0 cost my.crontab --for 7d", "A week of your own table"),

  async handler(args, context) {
    const { input: name, engine, lines = USUAL_LINES, format } = args;
    if (name !== undefined) {
      if (args.lines !== undefined) throw new InputError("--lines: leave it out, or give no input");
      const input = await loadInput(context, { ...args, input: name });
      const isChosen = input.engineList !== undefined || input.usualEngines !== undefined;
      const engines = isChosen ? input.engines : withEverySearch(input.engines, context.engines);
      const { totals, notices } = withProgress(measurePlan(input.plan, engines));
      tellNotices(notices.filter(isNoticeOrHang), engines, notify);
      if (format === "json") return write(jsonDocument(totals));
      const command = commandLine("cost", ...inputWords({ ...input, engines }));
      return printPage(totalsPage(command, totals, engines, outputWidth()));
    }

    const stray = FOR_AN_INPUT.find((option) => args[option] !== undefined);
    if (stray) throw new InputError(`--${stray} needs an input: give a crontab or a scenario`);
    const isInRange = lines >= 1 && lines <= MOST_LINES;
    if (!isInRange) {
      throw new InputError(`--lines: give a number from 1 to the limit of ${MOST_LINES}`);
    }
    const named = await chooseEngines(context, engine);
    const engines = engine === undefined ? withEverySearch(named, context.engines) : named;
    const measurements = withProgress(measureCosts(engines, lines));
    if (format === "json") return write(jsonDocument(measurements));
    const command = commandLine("cost", "--lines", String(lines), ...engineWords(engine, engines));
    return printPage(growthPage(command, measurements, engines, outputWidth()));
  },
});
