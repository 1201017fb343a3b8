/** The two ways to run the stepper. This file imports Ink, so `loadInk` must come before it. */

import { closeSync, openSync } from "node:fs";
import { createInterface } from "node:readline";
import type { ReadStream } from "node:tty";
import type { ReactElement } from "react";
import type { Input } from "../../input/input.ts";
import { Session } from "../../replay/session.ts";
import { App } from "../../ui/App.tsx";
import { Terminal } from "../../ui/adapter/terminal.ts";
import { converse } from "../../ui/plain.ts";
import { Controller } from "../../ui/state/controller.ts";
import type { Host } from "../../ui/state/dialog-context.ts";
import { reachMoment } from "../../ui/state/reach-moment.ts";
import { finishQuickMove } from "../../ui/state/work-loop.ts";
import type { Context } from "../context.ts";
import { loadInput } from "../input/load.ts";
import { type LessonFile, lessonAfter } from "../lessons.ts";
import type { QuestionArguments } from "../options.ts";
import { withProgress } from "../with-progress.ts";
import { editText, hostFiles } from "./host.ts";

/** Starts at the answer to a question, at a time, or at the lesson's first stop. */
function startController(input: Input, args: QuestionArguments, host: Host): Controller {
  const { plan, engines } = input;
  const session = new Session(plan, engines);
  const controller = new Controller(session, input.title, input.stops, host, input.opened);
  const { line, table, at } = args;
  reachMoment(controller, line === undefined ? { before: at } : { line, table, at }, withProgress);
  return controller;
}

function editOn(keyboard: ReadStream | undefined, text: string): string {
  const keysAreOnStdin = keyboard === undefined || keyboard === process.stdin;
  if (keysAreOnStdin) return editText(text, 0);
  const terminal = openSync("/dev/tty", "r");
  try {
    return editText(text, terminal);
  } finally {
    closeSync(terminal);
  }
}

function makeHost({ engines, programs }: Context, keyboard: ReadStream | undefined): Host {
  return {
    engines,
    programs,
    files: hostFiles,
    edit: (text) => editOn(keyboard, text),
    quit: () => process.exit(0),
  };
}

/** Without a `keyboard`, the lines are read from standard input. */
export async function stepInLines(
  context: Context,
  input: Input,
  args: QuestionArguments,
  keyboard: ReadStream | undefined,
): Promise<void> {
  const next = lessonAfter(context, input.opened?.path);
  const nextLesson = next && {
    name: next.name,
    open: () => controller.tell(`that is the lesson's end: the next is called ${next.name}`),
  };
  const controller = startController(input, args, { ...makeHost(context, keyboard), nextLesson });
  const lines = createInterface({ input: keyboard ?? process.stdin });
  await converse(controller, lines, (text) => process.stdout.write(text));
}

export async function stepOnScreen(
  context: Context,
  input: Input,
  args: QuestionArguments,
  keyboard: ReadStream,
): Promise<void> {
  const terminal = new Terminal(keyboard, process.stdout);
  const host: Host = {
    ...makeHost(context, keyboard),
    edit: (text) => terminal.lend(() => editOn(keyboard, text)),
  };

  function appFor(shown: Input, question: QuestionArguments): ReactElement {
    const next = lessonAfter(context, shown.opened?.path);
    const nextLesson = next && { name: next.name, open: () => void openLesson(next) };
    const controller = startController(shown, question, { ...host, nextLesson });
    finishQuickMove(controller);
    return <App controller={controller} />;
  }

  async function openLesson({ path }: LessonFile): Promise<void> {
    const lesson = await loadInput(context, { input: path });
    // The file is the package's, so saving must not offer to write over it.
    const opened = lesson.opened && { ...lesson.opened, isUsersOwn: false };
    terminal.replace(appFor({ ...lesson, opened }, {}));
  }

  await terminal.run(appFor(input, args));
}
