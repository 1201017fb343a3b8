import {
  ENGINE_OPTION,
  INPUT_OPTIONS,
  QUESTION_OPTIONS,
  SCHEDULE_OPTION,
  TEXT,
} from "../options.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

export const exportCommand = defineSubcommand({
  command: "export <input>",
  describe: "Write the stepper as one web page",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      engine: { ...ENGINE_OPTION, describe: "Engines: a comma list, all, or your own program" },
      schedule: SCHEDULE_OPTION,
      ...QUESTION_OPTIONS,
      output: { ...TEXT, alias: "o", demandOption: true, describe: "The file to write" },
    }).example("$0 export zombies -o zombies.html", "A lesson for a course page"),

  async handler(args, context) {
    const { exportPage } = await import("../pages/export-page.ts");
    await exportPage(context, args, args.output);
  },
});
