import { type Declared, declarationsOf } from "../../debugger/source.ts";
import { findEngine } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError, unknown } from "../../errors.ts";
import { loadInk } from "../../ui/adapter/load-ink.ts";
import type { Context } from "../context.ts";
import { FLAG, POSITIONAL } from "../options.ts";
import { outputWidth, wantsColor, write } from "../output.ts";
import { loadOwnEngine } from "../own-engine/load.ts";
import { isModulePath } from "../own-engine/paths.ts";
import { printPage } from "../print-page.ts";
import { openKeyboard } from "../screens/host.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

const KERNEL = "kernel";

async function engineAt(context: Context, word: string): Promise<Engine> {
  return isModulePath(word) ? loadOwnEngine(context, word) : findEngine(context.engines, word);
}

/** Compares two engines, or one with its parent. */
async function printDiff(first: Engine, second: Engine | undefined): Promise<void> {
  const { sourceDiffPage } = await import("../../formats/source-diff.ts");
  if (second) return printPage(sourceDiffPage(first, second, outputWidth()));
  if (first.parent) return printPage(sourceDiffPage(first.parent, first, outputWidth()));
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

/** Whether one declaration is, or has inside it, another. */
function holds({ module, definition }: Declared, inner: Declared | undefined): boolean {
  if (module !== inner?.module) return false;
  return definition.line <= inner.definition.line && inner.definition.line <= definition.lastLine;
}

/** Opens the browser at the declaration `name`, or prints that one. With no name, it is all. */
async function showSource(
  title: string,
  all: readonly Declared[],
  name: string | undefined,
  plain: boolean | undefined,
): Promise<void> {
  const outermost = all.filter(({ definition }) => !definition.isNested);
  const wanted = name === undefined ? outermost : declarationsNamed(name, all);
  const keyboard = process.stdout.isTTY && !plain ? openKeyboard() : undefined;
  if (keyboard) {
    await loadInk(wantsColor());
    const { openSourceBrowser } = await import("../screens/source-browser.tsx");
    const named = name === undefined ? undefined : wanted[0];
    const first = outermost.find((declared) => holds(declared, named));
    return openSourceBrowser(keyboard, title, outermost, first);
  }
  const { sourceText } = await import("../../formats/source-text.ts");
  return write(sourceText(wanted));
}

export const sourceCommand = defineSubcommand({
  command: "source <name> [function]",
  describe: "Read the annotated source of an engine or the kernel",
  builder: (parser) =>
    withOptions(parser, {
      name: { ...POSITIONAL, describe: "An engine, a path, or kernel", demandOption: true },
      function: { ...POSITIONAL, describe: "One of its functions or, with --diff, another engine" },
      diff: { ...FLAG, describe: "Show what the second engine changed" },
      plain: { ...FLAG, describe: "Print it, even on a terminal" },
    })
      .example("$0 source vixie cron_sleep", "One function")
      .example("$0 source kernel fork", "The other side of a system call")
      .example("$0 source --diff vixie openbsd", "The patch"),

  async handler(args, context) {
    if (args.name === KERNEL) {
      if (args.diff) throw new InputError("--diff compares engines, and there is only one kernel");
      const { kernelDeclarations } = await import("../../debugger/kernel-source.ts");
      return showSource(KERNEL, kernelDeclarations(), args.function, args.plain);
    }

    const engine = await engineAt(context, args.name);
    if (args.diff) {
      return printDiff(engine, args.function ? await engineAt(context, args.function) : undefined);
    }
    return showSource(engine.name, declarationsOf(engine), args.function, args.plain);
  },
});
