/** What the page shows round the screen: the lesson's words, and a button for each useful key. */

import { whatKeyDoes } from "../../course/keys.ts";
import type { LessonPage } from "../../course/lesson.ts";
import { visible } from "../../text/visible.ts";
import type { Dialog } from "../../ui/dialogs/dialog.ts";
import type { Controller } from "../../ui/state/controller.ts";
import { verdictOn } from "../../ui/state/lesson-progress.ts";
import type { ReachedStop } from "../../ui/state/view.ts";
import { BACKSPACE, ENTER, type KeyButton, type LessonStatus, type Status } from "./messages.ts";

const ESCAPE = "\u001b";

const ARROWS: readonly KeyButton[] = [
  { label: "↑", meaning: "Up", key: `${ESCAPE}[A` },
  { label: "↓", meaning: "Down", key: `${ESCAPE}[B` },
];

type Buttons = Pick<Status, "back" | "play" | "next" | "arrows">;

function dialogButtons({ kind }: Dialog): Buttons {
  return {
    back: { label: "Close", key: ESCAPE },
    play: { label: "Play", key: undefined },
    next: { label: "OK", key: ENTER },
    arrows: kind === "prompt" ? [] : ARROWS,
  };
}

/** For a move that is slow enough to show its progress. */
const WAITING_BUTTONS: Buttons = {
  back: { label: "Cancel", key: ESCAPE },
  play: { label: "Play", key: undefined },
  next: { label: "Next", key: undefined },
  arrows: [],
};

/** A lesson may ask for any key of one character. The others have buttons of their own. */
function askedKeyButtons({ bindings }: Controller, { keys }: LessonPage): KeyButton[] {
  return keys
    .filter((key) => key.length === 1)
    .map((key) => ({ label: `${key}: ${whatKeyDoes(bindings, key)}`, key }));
}

function choiceButtons({ choices }: LessonPage): KeyButton[] {
  return choices.map(({ letter, text }) => ({ label: `${letter}) ${text}`, key: letter }));
}

function lessonStatusOf(controller: Controller): LessonStatus | undefined {
  const { lesson, session, stops } = controller;
  const { reached } = lesson;
  if (!reached) return undefined;
  const { index, page, cursor } = reached;
  return {
    index,
    pageCount: stops.length,
    paragraphs: page.text.split("\n").map(visible),
    asks: page.asks,
    verdict: verdictOn(reached),
    buttons: page.asks ? choiceButtons(page) : askedKeyButtons(controller, page),
    hasStrayed: cursor !== session.cursor,
  };
}

/** At a question, Next does nothing, since it would give the answer away. */
function nextPageButton({ index, page }: ReachedStop, controller: Controller): KeyButton {
  if (page.asks) return { label: "Next", key: undefined };
  if (index < controller.stops.length - 1) return { label: "Next", key: ENTER };
  return controller.nextLesson
    ? { label: "Next lesson", key: ENTER }
    : { label: "Next", key: undefined };
}

/** Next and Back turn a lesson's pages. With no lesson, they go round the daemon's loop. */
function buttonsOf(controller: Controller): Buttons {
  const { progress, dialog, lesson, stop, playing } = controller;
  if (progress !== undefined) return WAITING_BUTTONS;
  if (dialog) return dialogButtons(dialog);
  return {
    back: { label: "Back", key: lesson.reached ? BACKSPACE : "L" },
    play: { label: playing === 0 ? "Play" : "Pause", key: lesson.isAsking ? undefined : " " },
    next: stop ? nextPageButton(stop, controller) : { label: "Next", key: "l" },
    arrows: [],
  };
}

export function statusOf(controller: Controller): Status {
  const { title, dialog, session } = controller;
  return {
    ...buttonsOf(controller),
    title,
    lesson: lessonStatusOf(controller),
    dialog: dialog?.kind,
    isUnsaved: session.unsaved,
  };
}
