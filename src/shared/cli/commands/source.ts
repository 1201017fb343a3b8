import { type Declared, declarationsOf } from "../../debugger/source.ts";
import { findEngine } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError, unknown } from "../../errors.ts";
import { FLAG, POSITIONAL } from "../options.ts";
import { write } from "../output.ts";
import { openKeyboard } from "../screens/tty.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

/** Compares two engines, or one with its parent. */
async function printDiff(first: Engine, second: Engine | undefined): Promise<void> {
  const { sourceDiffPage } = await import("../formats/source-diff.ts");
  if (second) return sourceDiffPage(first, second).print();
  if (first.parent) return sourceDiffPage(first.parent, first).print();
  throw new InputError(
    `${first.name} has no parent: name two engines, as in "cronology source --diff vixie openbsd"`,
  );
}

function declarationsNamed(name: string, all: readonly Declared[]): Declared[] {
  const found = all.filter(({ definition }) => definition.name === name);
  if (found.length > 0) return found;
  const functions = all.filter(({ definition }) => definition.isFunction);
  const names = functions.map(({ definition }) => definition.name);
  throw new InputError(unknown("function", name, names));
}

export const sourceCommand = defineSubcommand({
  command: "source <name> [function]",
  describe: "Read an engine's annotated source",
  builder: (parser) =>
    withOptions(parser, {
      name: { ...POSITIONAL, describe: "An engine", demandOption: true },
      function: { ...POSITIONAL, describe: "One of its functions or, with --diff, another engine" },
      diff: { ...FLAG, describe: "Show what the second engine changed" },
      plain: { ...FLAG, describe: "Print it, even on a terminal" },
    })
      .example("$0 source vixie cron_sleep", "One function")
      .example("$0 source --diff vixie openbsd", "The patch"),

  async handler(args, { engines }) {
    const engine = findEngine(engines, args.name);
    if (args.diff) {
      return printDiff(engine, args.function ? findEngine(engines, args.function) : undefined);
    }

    const all = declarationsOf(engine);
    const wanted = args.function === undefined ? all : declarationsNamed(args.function, all);
    const keyboard = process.stdout.isTTY && !args.plain ? openKeyboard() : undefined;
    if (keyboard) {
      const { openSourceBrowser } = await import("../screens/source-browser.ts");
      return openSourceBrowser(keyboard, engine.name, all, wanted[0]);
    }
    const { sourceText } = await import("../formats/source-text.ts");
    return write(sourceText(wanted));
  },
});
