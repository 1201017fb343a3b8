import { readFileSync } from "node:fs";
import { isAbsolute, posix } from "node:path";
import { findEngine } from "../../engine/choose.ts";
import { InputError } from "../../errors.ts";
import { commandLine } from "../../formats/command-line.ts";
import type { Context } from "../context.ts";
import { FLAG, POSITIONAL, TEXT } from "../options.ts";
import { write } from "../output.ts";
import { copyEngine } from "../own-engine/copy.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

function writeCopy(context: Context, name: string, folder: string): Promise<void> {
  const engine = findEngine(context.engines, name);
  copyEngine(context, engine, folder);
  const path = isAbsolute(folder) || /^\.\.?\//.test(folder) ? folder : `./${folder}`;
  const first = posix.join(folder, engine.guide.files[0] ?? "");
  const command = commandLine("compare", "tour", "-e", `${path},${engine.name}`);
  return write(`Copied ${engine.name}. Change a line of ${first}, and then try:\n    ${command}\n`);
}

export const starterCommand = defineSubcommand({
  command: "starter [folder]",
  describe: "Print a small cron of your own to begin with",
  builder: (parser) =>
    withOptions(parser, {
      folder: { ...POSITIONAL, describe: "With --from, a new folder for the copy" },
      from: { ...TEXT, describe: "Write an editable copy of this engine" },
      demo: { ...FLAG, describe: "Print a demonstration of fork and pipe" },
    })
      .example("$0 starter > mine.mjs", "Then use it with -e ./mine.mjs")
      .example("$0 starter --from vixie mine", "Then use it with -e ./mine")
      .example("$0 starter --demo > demo.mjs", "Then step through it with $0 demo.mjs"),

  async handler({ folder, from, demo }, context) {
    if (from === undefined && folder === undefined) {
      return write(readFileSync(new URL(demo ? "demo.mjs" : "starter.mjs", context.docs), "utf8"));
    }
    if (demo) {
      throw new InputError('--demo only prints, as in "cronology starter --demo > demo.mjs"');
    }
    if (!from || !folder) {
      throw new InputError(
        'a copy needs an engine and a folder, as in "cronology starter --from vixie mine"',
      );
    }
    return writeCopy(context, from, folder);
  },
});
