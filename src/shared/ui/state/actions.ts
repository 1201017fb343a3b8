/** What each key does. */

import type { KeyAction } from "../../course/keys.ts";
import { CRON_PANELS, PROGRAM_TABS, TAB_NAMES, TABS, type TabName } from "../../course/panels.ts";
import { formatStatement } from "../../debugger/source.ts";
import type { ProgressTask } from "../../progress.ts";
import type { Cursor, Direction } from "../../replay/cursor.ts";
import { step, stepOutline, wake } from "../../replay/moves.ts";
import { elapsedAt } from "../../scenario/find-time.ts";
import { DAY, HOUR, MINUTE } from "../../time/calendar.ts";
import { formatDuration } from "../../words.ts";
import { askEngines } from "../dialogs/engines.ts";
import { showHelp } from "../dialogs/help.ts";
import { askIntervention } from "../dialogs/intervene.ts";
import { Prompt } from "../dialogs/kinds/prompt.ts";
import { askQuit, askSave } from "../dialogs/saving.ts";
import { askCommand } from "../dialogs/shell.ts";
import { editTable } from "../dialogs/table-editor.ts";
import { askTableBreakpoint } from "../dialogs/table-lines.ts";
import { askTurn } from "../dialogs/turn.ts";
import { askWhy } from "../dialogs/why.ts";
import type { Controller } from "./controller.ts";
import type { DialogContext } from "./dialog-context.ts";
import { EngineAtCursor } from "./engine-at-cursor.ts";
import { ANSWER_FIRST } from "./lesson-progress.ts";
import { chosenStatement, shownStatement } from "./selection.ts";
import { disagreementAt, SPEEDS } from "./view.ts";

/** The dialog that moves the cursor to a time. */
function askTime(context: DialogContext): void {
  const { session } = context;
  const prompt = new Prompt({
    title: "Go to",
    help:
      "A time on the clock, such as 02:30 or 2025-03-30 02:30, or the time since the " +
      "start, such as +1h30m.",
    accept(text) {
      const elapsed = elapsedAt(session.plan, text, session.cursor.elapsed);
      context.show(undefined);
      context.move(session.goTo(elapsed));
    },
    cancel: () => context.show(undefined),
  });
  context.show(prompt);
}

type Action = (controller: Controller, direction: Direction, key: string) => void;
type Move = (controller: Controller, direction: Direction) => ProgressTask<Cursor | undefined>;

/** The lengths of time that the timeline can show. */
const SPANS = [
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  3 * HOUR,
  6 * HOUR,
  DAY,
  7 * DAY,
  31 * DAY,
  366 * DAY,
];

/** The item after this one, or before it, going round at the ends. */
function neighbour<Item>(items: readonly Item[], item: Item, direction: Direction): Item {
  const index = items.indexOf(item) + direction;
  return items.at(index % items.length) as Item;
}

/** Moves to the next of something. While a question is open, "there is none" would answer it. */
function moving(what: string, move: Move, then?: (controller: Controller) => void): Action {
  return (controller, direction) => {
    const none = `there is no ${direction > 0 ? "later" : "earlier"} ${what}`;
    const isSecret = direction > 0 && controller.lesson.isAsking;
    const otherwise = isSecret ? ANSWER_FIRST : none;
    controller.move(move(controller, direction), otherwise, () => then?.(controller));
  };
}

function stepping(mode: "into" | "over" | "out"): Action {
  return moving("statement", ({ session }, direction) =>
    step(session, session.cursor, mode, direction),
  );
}

/** Refuses a dialog while a question is open, since it would tell of runs to come. */
function unlessAsking(open: (controller: Controller) => void): Action {
  return (controller) => {
    if (controller.lesson.isAsking) controller.tell(ANSWER_FIRST);
    else open(controller);
  };
}

/** Focuses an engine that did not run on time. A small screen gives only that one's cause. */
function focusOnTrouble(controller: Controller): void {
  const outcomes = disagreementAt(controller)?.outcomes ?? [];
  const engine = outcomes.findIndex(({ cause }) => cause.kind !== "on-time");
  if (engine >= 0 && controller.session.zoomed === undefined) controller.focusOn(engine);
}

const toBreakpoint = moving("breakpoint", ({ session }, direction) =>
  session.breakpoint(direction),
);

function toggleBreakpoint(controller: Controller): void {
  const current = shownStatement(controller, controller.focus);
  const statement = chosenStatement(current, controller.selection);
  if (!statement) return controller.tell("there is no source line here");
  const isSet = controller.session.breakpoints.toggle(statement);
  controller.tell(`breakpoint ${isSet ? "set" : "removed"} at ${formatStatement(statement)}`);
}

function chooseLine(controller: Controller, direction: Direction): void {
  const { session, focus, selection } = controller;
  if (session.zoomed === undefined) return controller.zoomIn(focus);
  const current = shownStatement(controller, focus);
  const next = chosenStatement(current, selection + direction);
  if (next !== chosenStatement(current, selection)) controller.selection += direction;
}

/** Goes through the focused machine's processes, and after the last back to the one that runs. */
function chooseProcess(controller: Controller, direction: Direction): void {
  const { session, focus, process: chosen } = controller;
  const { processes } = new EngineAtCursor(session, focus).snapshot;
  const pids = [undefined, ...processes.map(({ pid }) => pid)];
  controller.zoomIn(focus);
  controller.process = neighbour(pids, pids.includes(chosen) ? chosen : undefined, direction);
  if (controller.tab !== "calls" && !session.isProgram) controller.tab = "processes";
}

/** As many tabs as fit on a line of 80 columns, with the open one in brackets. */
function tabsAround(tab: TabName, tabs: readonly TabName[]): string {
  const shown = 8;
  const wanted = tabs.indexOf(tab) - shown / 2;
  const first = Math.max(0, Math.min(wanted, tabs.length - shown));
  const names: string[] = tabs
    .slice(first, first + shown)
    .map((name) => (name === tab ? `[${name}]` : name));
  if (first > 0) names.unshift("…");
  if (first + shown < tabs.length) names.push("…");
  return names.join("  ");
}

function nextTab(controller: Controller, direction: Direction): void {
  const unused = controller.session.isProgram ? CRON_PANELS : PROGRAM_TABS;
  const tabs = TAB_NAMES.filter((name) => !unused.includes(name));
  const tab = neighbour(tabs, controller.tab, direction);
  controller.tab = tab;
  controller.scroll = 0;
  controller.leaveSetup();
  controller.tell(tabsAround(tab, tabs));
}

function scrollTab(controller: Controller, direction: Direction): void {
  const names = controller.setup?.rows?.flat() ?? [controller.tab];
  const isGrowing = TAB_NAMES.some((tab) => TABS[tab].grows && names.includes(tab));
  const scroll = controller.scroll + direction;
  controller.scroll = isGrowing ? Math.min(0, scroll) : Math.max(0, scroll);
}

function zoomTimeline(controller: Controller, direction: Direction): void {
  const { duration } = controller.session;
  const { from, until } = controller.window;
  const spans = [...SPANS.filter((span) => span < duration), duration];
  const shorter = spans.findLast((span) => span < until - from);
  const longer = spans.find((span) => span > until - from);
  controller.span = (direction > 0 ? shorter : longer) ?? controller.span;
  controller.leaveWindow();
  controller.tell(`the timeline shows ${formatDuration(controller.span)}`);
}

export const ACTIONS: Readonly<Record<KeyAction, Action>> = {
  outline: moving("step of the loop", ({ session }, direction) =>
    stepOutline(session, session.cursor, direction),
  ),
  over: stepping("over"),
  into: stepping("into"),
  out: stepping("out"),
  wake: moving("wake-up", ({ session }, direction) => wake(session, session.cursor, direction)),
  job: moving("job", ({ session }, direction) => session.job(direction)),
  disagreement: moving(
    "disagreement",
    ({ session }, direction) => session.disagreement(direction),
    focusOnTrouble,
  ),
  continue(controller, direction, key) {
    if (!controller.session.breakpoints.empty) toBreakpoint(controller, direction, key);
    else controller.tell("set a breakpoint first, with b or B");
  },
  go: askTime,
  ends(controller, direction) {
    const { session } = controller;
    controller.move(direction > 0 ? session.end() : session.goTo(0));
  },
  play: (controller, direction) => controller.play(controller.playing === 0 ? direction : 0),
  speed(controller, direction) {
    controller.speed = Math.max(0, Math.min(SPEEDS.length - 1, controller.speed + direction));
    controller.tell(`speed: ${SPEEDS[controller.speed]?.label}`);
  },
  lesson: (controller, direction) => controller.turnPage(direction),
  break: toggleBreakpoint,
  breakLine: askTableBreakpoint,
  select: chooseLine,
  forks(controller) {
    const { session } = controller;
    session.followsForks = !session.followsForks;
    if (session.followsForks) controller.tell("s now follows a fork into the child");
    else controller.tell("stepping now stays in the daemon");
  },
  zoom(controller, _direction, key) {
    const engine = Number(key) - 1;
    if (engine < controller.session.engines.length) controller.zoomIn(engine);
    else controller.tell(`there is no engine ${key}`);
  },
  all: (controller) => controller.zoomIn(undefined),
  focus(controller, direction) {
    controller.focusOn(neighbour(controller.session.everyEngine, controller.focus, direction));
  },
  tab: nextTab,
  process: chooseProcess,
  scroll: scrollTab,
  maximise(controller) {
    controller.maximised = !controller.maximised;
    controller.leaveSetup();
  },
  timeline: zoomTimeline,
  engines: (controller) => askEngines(controller),
  why: unlessAsking(askWhy),
  intervene: askIntervention,
  turn: unlessAsking(askTurn),
  shell: askCommand,
  edit: unlessAsking(editTable),
  undo: (controller) => controller.move(controller.session.undo(), "there is nothing to undo"),
  save: (controller) => askSave(controller),
  help: showHelp,
  quit: askQuit,
};
