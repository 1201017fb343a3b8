import { questionOf } from "../../analysis/why.ts";
import { choiceOf } from "../../engine/label.ts";
import { commandLine, inputWords, optionWords } from "../../formats/command-line.ts";
import { jsonDocument } from "../../formats/json.ts";
import { Page } from "../../formats/page.ts";
import { addExplanation, type StepperCommand, whyJson } from "../../formats/why.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { diagnose } from "../../lint/diagnose.ts";
import { line } from "../../text/styled-line.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS, QUESTION_OPTIONS } from "../options.ts";
import { outputWidth, write } from "../output.ts";
import { printPage } from "../print-page.ts";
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
    const handling = { everyEngine: true, keepsArtifacts: true, askedTime: args.at };
    const input = await loadInput(context, args, handling);
    const { plan, engines, mending } = input;
    const question = questionOf(plan, args);
    const explanation = withProgress(diagnose(plan, engines, question, context.engines));
    const onceMended = mending && {
      ...mending,
      explanation: withProgress(diagnose(mending.plan, engines, question, context.engines)),
    };
    const questionWords = [
      ...optionWords("--table", args.table),
      ...optionWords("--line", String(question.line)),
      ...optionWords("--at", formatMinute(explanation.minute)),
    ];

    /** Makes the command that opens the stepper at the step that decided an answer. */
    function stepperCommand(raw: boolean): StepperCommand {
      const flags = raw ? ["--raw"] : [];
      return ({ engine }) => {
        // The user's own engine is chosen by its path, which is in -e as it was typed.
        const isBuiltIn = context.engines.some(({ name }) => name === engine);
        const chosen = engines.find(({ name }) => name === engine);
        const engineList = isBuiltIn && chosen ? choiceOf(chosen) : args.engine;
        return commandLine(...inputWords({ ...input, engineList }), ...flags, ...questionWords);
      };
    }

    if (args.format === "json") {
      const asItIs = whyJson(plan, explanation, stepperCommand(mending !== undefined));
      const mended =
        onceMended && whyJson(onceMended.plan, onceMended.explanation, stepperCommand(false));
      return write(jsonDocument({ ...asItIs, mended }));
    }
    const areNamed = args.engine !== undefined || plan.scenario.engines !== undefined;
    const historical = engines.filter(({ current }) => !current).map(({ name }) => name);
    const folded = areNamed ? [] : historical;
    // Naming the engines would unfold them, so -e is repeated only if it was given.
    const words = [...input.sourceWords, ...input.timeWords, ...optionWords("-e", args.engine)];
    const page = new Page(outputWidth()).command(commandLine("why", ...words, ...questionWords));
    addExplanation(page, explanation, onceMended, {
      folded,
      addStepper([answer], raw): void {
        // The stepper refuses a crontab that its engine does not read.
        if (input.isCrontab && answer.cause.kind === "unread") return;
        page.add(line(`    ${stepperCommand(raw)(answer)}`, "dim"));
      },
    });
    return printPage(page);
  },
});
