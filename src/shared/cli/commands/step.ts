import { lessonFiles } from "../lessons.ts";
import {
  INPUT_OPTIONS,
  OPTIONAL_INPUT,
  PLAIN_OPTION,
  QUESTION_OPTIONS,
  SCHEDULE_OPTION,
} from "../options.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

/** The default command, which runs when no other is named. */
export const stepCommand = defineSubcommand({
  command: "$0 [input]",
  describe: "Step through the daemons side by side",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      schedule: SCHEDULE_OPTION,
      input: OPTIONAL_INPUT,
      ...QUESTION_OPTIONS,
      plain: PLAIN_OPTION,
    })
      .example("$0", "Take the tour")
      .example("crontab -l | $0 compare -", "Compare the engines on your own table")
      .example("$0 check my.crontab", "Find its traps")
      .example("$0 learn", "List the lessons"),

  async handler(args, context) {
    const input = args.input ?? lessonFiles(context)[0]?.name ?? "";
    const { openStepper } = await import("../screens/stepper.ts");
    await openStepper(context, { ...args, input });
  },
});
