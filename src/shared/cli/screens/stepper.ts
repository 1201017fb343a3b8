/** Opens the stepper: on the whole terminal, or as a conversation in plain lines. */
import { openSync } from "node:fs";
import type { ReadStream } from "node:tty";
import { why } from "../../analysis/why.ts";
import { Session } from "../../replay/session.ts";
import { elapsedAt } from "../../scenario/find-time.ts";
import { Controller } from "../../ui/controller.ts";
import type { Host } from "../../ui/dialog-context.ts";
import { Loop } from "../../ui/loop.ts";
import { converse } from "../../ui/plain.ts";
import { printComparison } from "../commands/compare.ts";
import type { Context } from "../context.ts";
import { type Input, loadInput } from "../input/load.ts";
import { questionOf } from "../input/question.ts";
import type { InputArguments, QuestionArguments } from "../options.ts";
import { withProgress } from "../with-progress.ts";
import { editText } from "./editor.ts";
import { hostFiles } from "./host-files.ts";
import { openKeyboard, openTerminal } from "./tty.ts";

type StepperArguments = InputArguments & QuestionArguments & { readonly plain?: boolean };

/** Starts at the answer to a question, at a time, or at the lesson's first stop. */
function startController(input: Input, args: QuestionArguments, host: Host): Controller {
  const { plan, engines } = input;
  const session = new Session(plan, engines);
  const controller = new Controller(session, input.title, input.stops, host, input.opened);
  if (args.line !== undefined) {
    const { line, answers } = withProgress(why(plan, engines, questionOf(plan, args)));
    const [answer] = answers;
    controller.zoomIn(0);
    if (answer) controller.move(session.cause(0, answer.cause, line));
  } else if (args.at !== undefined) {
    controller.move(session.goTo(elapsedAt(plan, args.at, -1)));
  } else if (input.stops.length > 0) {
    controller.turnPage(1);
  }
  return controller;
}

function makeHost({ engines }: Context, keyboard: ReadStream | undefined): Host {
  const keysAreOnStdin = keyboard === undefined || keyboard === process.stdin;
  return {
    engines,
    files: hostFiles,
    edit: (text) => editText(text, keysAreOnStdin ? 0 : openSync("/dev/tty", "r")),
    quit: () => process.exit(0),
  };
}

async function stepInLines(context: Context, input: Input, args: StepperArguments): Promise<void> {
  const keyboard = args.input === "-" ? openKeyboard() : undefined;
  const controller = startController(input, args, makeHost(context, keyboard));
  await converse(controller, keyboard ?? process.stdin, process.stdout);
}

async function stepOnScreen(
  context: Context,
  input: Input,
  args: StepperArguments,
  keyboard: ReadStream,
): Promise<void> {
  const host = makeHost(context, keyboard);
  const controller = startController(input, args, {
    ...host,
    edit: (text) => terminal.lend(() => host.edit(text)),
  });
  const terminal = await openTerminal(keyboard, {
    key: (key) => loop.key(key),
    redraw: () => loop.redraw(),
  });
  const loop: Loop = new Loop(controller, terminal);
}

/** With no terminal to step on, this prints a comparison instead. */
export async function openStepper(context: Context, args: StepperArguments): Promise<void> {
  const askedTime = args.line === undefined ? undefined : args.at;
  const input = await loadInput(context, args, { askedTime });

  const isDumbTerminal = process.stdout.isTTY && process.env.TERM === "dumb";
  if (args.plain || isDumbTerminal) return stepInLines(context, input, args);

  const keyboard = process.stdout.isTTY ? openKeyboard() : undefined;
  if (keyboard) return stepOnScreen(context, input, args, keyboard);
  return printComparison(input, "text");
}
