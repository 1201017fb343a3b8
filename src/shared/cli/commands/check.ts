import { check } from "../../lint/check.ts";
import { reportJson } from "../../lint/report-json.ts";
import { commandLine, optionWords } from "../command-line.ts";
import { EXIT_STATUS } from "../exit.ts";
import { jsonDocument } from "../formats/json.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS } from "../options.ts";
import { write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

export const checkCommand = defineSubcommand({
  command: "check <input>",
  describe: "Show how each engine reads a table, and its traps",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      format: formatOption("text", "json"),
    }).example("$0 check --system /etc/crontab", "Exits with 1 if a line is broken"),

  async handler(args, context) {
    const handling = { everyEngine: true, acceptsAnyTable: true, keepsArtifacts: true };
    const input = await loadInput(context, args, handling);
    const options = { known: context.engines, named: args.engine !== undefined };
    const report = withProgress(check(input.plan, input.engines, options));
    const onceMended =
      input.mending && withProgress(check(input.mending.plan, input.engines, options));

    if (args.format === "json") {
      await write(jsonDocument(reportJson(report, onceMended)));
    } else {
      const { reportPage } = await import("../formats/check-text.ts");
      // Naming the engines changes what counts as an error, so -e is repeated only if it was given.
      const words = [...input.sourceWords, ...input.timeWords, ...optionWords("-e", args.engine)];
      const crontabPath = input.isCrontab ? args.input : undefined;
      await reportPage(commandLine("check", ...words), report, crontabPath, onceMended).print();
    }
    const hasError = report.findings.some(({ severity }) => severity === "error");
    if (hasError) process.exitCode = EXIT_STATUS.faultFound;
  },
});
