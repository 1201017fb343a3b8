import { measureCosts } from "../../analysis/cost.ts";
import { InputError } from "../../errors.ts";
import { commandLine, engineWords } from "../../formats/command-line.ts";
import { costPage } from "../../formats/cost.ts";
import { jsonDocument } from "../../formats/json.ts";
import { chooseEngines } from "../choose.ts";
import { ENGINE_OPTION, formatOption, NUMBER } from "../options.ts";
import { outputWidth, write } from "../output.ts";
import { printPage } from "../print-page.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

const MOST_LINES = 10_000;

export const costCommand = defineSubcommand({
  command: "cost",
  describe: "Plot how each engine's work grows",
  builder: (parser) =>
    withOptions(parser, {
      engine: ENGINE_OPTION,
      lines: { ...NUMBER, describe: "The largest size", default: MOST_LINES },
      format: formatOption("text", "json"),
    }).example("$0 cost -e sysv,vixie", "An event list against polling"),

  async handler({ engine, lines, format }, context) {
    const isInRange = lines >= 1 && lines <= MOST_LINES;
    if (!isInRange) {
      throw new InputError(`--lines: give a number from 1 to the limit of ${MOST_LINES}`);
    }
    const engines = await chooseEngines(context, engine);
    const measurements = withProgress(measureCosts(engines, lines));
    if (format === "json") return write(jsonDocument(measurements));
    const command = commandLine("cost", "--lines", String(lines), ...engineWords(engine, engines));
    return printPage(costPage(command, measurements, outputWidth()));
  },
});
