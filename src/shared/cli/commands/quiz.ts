import { makeQuiz } from "../../course/quiz.ts";
import { chooseEngines } from "../choose.ts";
import { commandLine, optionWords } from "../command-line.ts";
import { jsonDocument } from "../formats/json.ts";
import { quizJson, quizPage } from "../formats/quiz.ts";
import { ENGINE_OPTION, FLAG, formatOption, TEXT, TOPIC_OPTION } from "../options.ts";
import { write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

const RANDOM_SEEDS = 1_000_000;

export const quizCommand = defineSubcommand({
  command: "quiz",
  describe: "Set a predict-the-runs problem",
  builder: (parser) =>
    withOptions(parser, {
      seed: { ...TEXT, alias: "s", describe: "Which problem (default: any)" },
      check: { ...FLAG, alias: "c", describe: "Add the worked answer" },
      topic: TOPIC_OPTION,
      engine: ENGINE_OPTION,
      format: formatOption("text", "json"),
    }).example("$0 quiz -s 7 -c", "Problem 7, with its answer"),

  async handler(args, context) {
    const seed = args.seed ?? String(Math.floor(Math.random() * RANDOM_SEEDS));
    const engines = await chooseEngines(context, args.engine);
    if (args.topic === "dst" && args.engine === undefined) {
      // The default engines all get daylight saving wrong in the same way, so one of today's joins.
      const modern = context.engines.find(({ current }) => current);
      if (modern) engines.push(modern);
    }
    const quiz = makeQuiz(seed, engines, args.topic);
    const withAnswer = args.check === true;
    if (args.format === "json") return write(jsonDocument(quizJson(seed, quiz, withAnswer)));

    const words = ["-s", seed];
    words.push(...optionWords("--topic", args.topic), ...optionWords("-e", args.engine));
    if (withAnswer) words.push("-c");
    return quizPage(commandLine("quiz", ...words), quiz, withAnswer).print();
  },
});
