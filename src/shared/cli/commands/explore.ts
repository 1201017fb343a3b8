import { setImmediate } from "node:timers/promises";
import { type ExploreResult, Search } from "../../analysis/races/explore.ts";
import { InputError } from "../../errors.ts";
import { optionWords } from "../../formats/command-line.ts";
import { exploreText } from "../../formats/explore.ts";
import { jsonDocument } from "../../formats/json.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS } from "../options.ts";
import { notify, write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { ProgressLine } from "../with-progress.ts";

/** The status of a command that SIGINT has ended, as a shell gives it. */
const INTERRUPTED = 130;

/** Searches until the end, or until Ctrl-C. */
async function searchUntilInterrupted(search: Search): Promise<ExploreResult> {
  const progress = new ProgressLine();
  process.once("SIGINT", () => {
    process.exitCode = INTERRUPTED;
  });
  try {
    for (const done of search.run()) {
      progress.show(done);
      // Node notices a signal only while no JavaScript is running.
      await setImmediate();
      if (process.exitCode === INTERRUPTED) break;
    }
  } finally {
    progress.erase();
  }
  return search.result;
}

export const exploreCommand = defineSubcommand({
  command: "explore <input>",
  describe: "Run a program's processes in every order, and print each outcome",
  builder: (parser) =>
    withOptions(parser, {
      input: { ...INPUT_OPTIONS.input, describe: "A program, or a lesson about one" },
      engine: { ...INPUT_OPTIONS.engine, describe: "The program, if INPUT is a scenario" },
      for: INPUT_OPTIONS.for,
      format: formatOption("text", "json"),
    }).example("$0 explore race.mjs", "Every output that race.mjs can print"),

  async handler(args, context) {
    const { plan, engines, sourceWords } = await loadInput(context, args);
    const [engine] = engines;
    if (!engine?.program || engines.length > 1) {
      throw new InputError(
        "explore needs one program: a module that exports a function* by default",
      );
    }

    const result = await searchUntilInterrupted(new Search(plan, engine));
    const options = [...optionWords("-e", args.engine), ...optionWords("--for", args.for)];
    const words = [...sourceWords, ...options];
    await write(args.format === "json" ? jsonDocument(result) : exploreText(result, words));
    if (result.unsimulated.length > 0) notify(`not simulated: ${result.unsimulated.join(", ")}`);
  },
});
