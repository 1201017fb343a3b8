import { ENGINE_OPTION, POSITIONAL, POSITIONALS } from "../options.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

export const siteCommand = defineSubcommand({
  command: "site <dir> [lessons..]",
  describe: "Write the whole course as web pages",
  builder: (parser) =>
    withOptions(parser, {
      dir: { ...POSITIONAL, demandOption: true, describe: "The folder to write in" },
      lessons: { type: "string", array: true, group: POSITIONALS, describe: "Your own lessons" },
      engine: { ...ENGINE_OPTION, describe: "Your own programs that those lessons are about" },
    }).example("$0 site public week1.yaml", "The course, with a lesson of your own"),

  async handler({ dir, lessons = [], engine }, context) {
    const { makeSite } = await import("../pages/make-site.ts");
    await makeSite(context, dir, lessons, engine);
  },
});
