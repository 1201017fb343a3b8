import { basename, dirname, resolve } from "node:path";
import { check } from "../../lint/check.ts";
import { commandLine, optionWords } from "../command-line.ts";
import { EXIT_STATUS } from "../exit.ts";
import { jsonDocument } from "../formats/json.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS } from "../options.ts";
import { write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

/** A file's name, if it is in a directory called cron.d. Some daemons skip certain names there. */
function dropInNameOf(path: string): string | undefined {
  const absolute = resolve(path);
  return basename(dirname(absolute)) === "cron.d" ? basename(absolute) : undefined;
}

export const checkCommand = defineSubcommand({
  command: "check <input>",
  describe: "Show how each engine reads a table, and its traps",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      format: formatOption("text", "json"),
    }).example("$0 check --system /etc/crontab", "Exits with 1 if a line is broken"),

  async handler(args, context) {
    const input = await loadInput(context, args, { everyEngine: true, acceptsAnyTable: true });
    const report = withProgress(
      check(input.plan, input.engines, {
        known: context.engines,
        named: args.engine !== undefined,
        mended: input.mended,
        dropInName: args.system ? dropInNameOf(args.input) : undefined,
      }),
    );

    if (args.format === "json") {
      const { reportJson } = await import("../formats/check-json.ts");
      await write(jsonDocument(reportJson(report)));
    } else {
      const { reportPage } = await import("../formats/check-text.ts");
      // Naming the engines changes what counts as an error, so -e is repeated only if it was given.
      const words = [...input.sourceWords, ...input.timeWords, ...optionWords("-e", args.engine)];
      const crontabPath = input.isCrontab ? args.input : undefined;
      await reportPage(commandLine("check", ...words), report, crontabPath).print();
    }
    const hasError = report.findings.some(({ severity }) => severity === "error");
    if (hasError) process.exitCode = EXIT_STATUS.faultFound;
  },
});
