import { type Answer, why } from "../../analysis/why.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { commandLine, inputWords, optionWords } from "../command-line.ts";
import { jsonDocument } from "../formats/json.ts";
import { explanationJson, explanationPage } from "../formats/why.ts";
import { loadInput } from "../input/load.ts";
import { questionOf } from "../input/question.ts";
import { formatOption, INPUT_OPTIONS, QUESTION_OPTIONS } from "../options.ts";
import { write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

export const whyCommand = defineSubcommand({
  command: "why <input>",
  describe: "Explain why a line ran, or did not",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      ...QUESTION_OPTIONS,
      format: formatOption("text", "json"),
    })
      .demandOption(["line", "at"])
      .example("$0 why my.crontab --line 3 --at 02:30", "Last night's run"),

  async handler(args, context) {
    const input = await loadInput(context, args, { everyEngine: true, askedTime: args.at });
    const question = questionOf(input.plan, args);
    const explanation = withProgress(why(input.plan, input.engines, question));
    const questionWords = [
      ...optionWords("--table", args.table),
      ...optionWords("--line", String(question.line)),
      ...optionWords("--at", formatMinute(explanation.minute)),
    ];

    /** The command that opens the stepper at the step that decided an answer. */
    function stepperCommand({ engine }: Answer): string {
      // The user's own engine is chosen by its path, which is in -e as it was typed.
      const isBuiltIn = context.engines.some(({ name }) => name === engine);
      const engineList = isBuiltIn ? engine : args.engine;
      return commandLine(...inputWords({ ...input, engineList }), ...questionWords);
    }

    if (args.format === "json") {
      return write(jsonDocument(explanationJson(input, explanation, stepperCommand)));
    }
    const command = commandLine("why", ...inputWords(input), ...questionWords);
    return explanationPage(command, question, explanation, stepperCommand).print();
  },
});
