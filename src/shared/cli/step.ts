import { openSync } from "node:fs";
import { why } from "../analysis/why.ts";
import { Session } from "../replay/session.ts";
import { elapsedAt } from "../scenario/find-time.ts";
import { Controller } from "../ui/controller.ts";
import type { Host } from "../ui/dialog-context.ts";
import { Loop } from "../ui/loop.ts";
import { converse } from "../ui/plain.ts";
import { printComparison } from "./compare.ts";
import type { Command, Options } from "./context.ts";
import { lessonFiles } from "./files.ts";
import { editText, saveFile } from "./host.ts";
import { type Input, loadInput } from "./input.ts";
import { withProgress } from "./output.ts";
import { openKeyboard, openTerminal } from "./tty.ts";
import { questionOf } from "./why.ts";

/** Opens at the answer to a `why`, at a time, or at the lesson's first stop. */
function open(input: Input, options: Options, host: Host): Controller {
  const session = new Session(input.plan, input.engines);
  const controller = new Controller(session, input.title, input.stops, host);
  if (options.line !== undefined) {
    const {
      line,
      answers: [answer],
    } = withProgress(why(input.plan, input.engines, questionOf(input, options)));
    controller.zoomIn(0);
    if (answer) controller.move(session.cause(0, answer.cause, line));
  } else if (options.at !== undefined) {
    controller.move(session.goTo(elapsedAt(input.plan, options.at, -1)));
  } else if (input.stops.length > 0) {
    controller.turnPage(1);
  }
  return controller;
}

export const step: Command = async (context, given) => {
  const options = { ...given, input: given.input ?? lessonFiles(context)[0]?.name };
  const isPlain = options.plain || (process.stdout.isTTY && process.env.TERM === "dumb");
  const input = await loadInput(context, options);
  const keyboard = (isPlain ? options.input === "-" : process.stdout.isTTY)
    ? openKeyboard()
    : undefined;
  if (!isPlain && !keyboard) return printComparison(input, { ...options, format: "text" });

  const edit = (text: string): string =>
    editText(text, keyboard && keyboard !== process.stdin ? openSync("/dev/tty", "r") : 0);
  const host: Host = {
    engines: context.engines,
    save: saveFile,
    edit,
    quit: () => process.exit(0),
  };
  if (isPlain || !keyboard) {
    await converse(open(input, options, host), keyboard ?? process.stdin, process.stdout);
    return undefined;
  }
  const controller = open(input, options, {
    ...host,
    edit: (text) => terminal.lend(() => edit(text)),
  });
  const terminal = await openTerminal(keyboard, {
    key: (key) => loop.key(key),
    redraw: () => loop.redraw(),
  });
  const loop: Loop = new Loop(controller, terminal);
  return undefined;
};
