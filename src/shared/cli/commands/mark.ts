import { mark } from "../../course/mark.ts";
import { InputError } from "../../errors.ts";
import { chooseEngines } from "../choose.ts";
import { commandLine, optionWords } from "../command-line.ts";
import { EXIT_STATUS } from "../exit.ts";
import { marksPage } from "../formats/marks.ts";
import { NUMBER, POSITIONAL, TEXT, TOPIC_OPTION } from "../options.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

const MOST_SEEDS = 100_000;

export const markCommand = defineSubcommand({
  command: "mark <name>",
  describe: "Mark your engine against another",
  builder: (parser, { modelEngine }) =>
    withOptions(parser, {
      name: { ...POSITIONAL, describe: "An engine, or the path of your own", demandOption: true },
      against: { ...TEXT, describe: "The engine to match", default: modelEngine },
      seeds: { ...NUMBER, describe: "How many scenarios", default: 80 },
      topic: TOPIC_OPTION,
    }).example("$0 mark ./mine.mjs --against openbsd", "Prints the smallest disagreement"),

  async handler({ name, against, seeds, topic }, context) {
    if (!Number.isInteger(seeds) || seeds < 1 || seeds > MOST_SEEDS) {
      throw new InputError(`--seeds: give a whole number from 1 to ${MOST_SEEDS}`);
    }
    const [mine] = await chooseEngines(context, name);
    const [model] = await chooseEngines(context, against);
    if (!mine || !model) {
      throw new InputError("name the engine to mark, and one to mark it against");
    }
    const marks = withProgress(mark([mine, model], seeds, topic));

    const words = [name, "--against", against, "--seeds", String(seeds)];
    const command = commandLine("mark", ...words, ...optionWords("--topic", topic));
    await marksPage(command, marks, [mine, model], `${name},${against}`).print();
    if (marks.smallest) process.exitCode = EXIT_STATUS.faultFound;
  },
});
