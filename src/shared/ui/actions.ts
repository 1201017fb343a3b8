/** What each key does. */
import { TAB_NAMES, type TabName } from "../course/panels.ts";

import { formatStatement } from "../debugger/source.ts";
import type { Direction } from "../replay/cursor.ts";
import { step, wake } from "../replay/moves.ts";
import { formatDuration } from "../words.ts";
import type { Controller } from "./controller.ts";
import { showHelp } from "./dialogs/help.ts";
import { askCommand, askIntervention } from "./dialogs/intervene.ts";
import { askEngines, askTableBreakpoint, askTime, askWhy } from "./dialogs/questions.ts";
import { askQuit, askSave } from "./dialogs/saving.ts";
import { editTable } from "./dialogs/table-editor.ts";
import { Facts } from "./facts.ts";
import type { KeyAction } from "./keys.ts";
import { SPEEDS } from "./view.ts";
import { currentDisagreement } from "./views/notes.ts";
import { selectedSite } from "./views/source.ts";

type ActionHandler = (controller: Controller, direction: Direction, key: string) => void;

const SPANS = [
  120,
  600,
  1800,
  3600,
  3 * 3600,
  6 * 3600,
  86_400,
  7 * 86_400,
  31 * 86_400,
  366 * 86_400,
];

const none = (what: string, direction: Direction): string =>
  `there is no ${direction > 0 ? "later" : "earlier"} ${what}`;
const turn = (index: number, by: number, length: number): number => (index + by + length) % length;
const stepping =
  (mode: "into" | "over" | "out"): ActionHandler =>
  (c, direction) =>
    c.move(step(c.session, c.session.cursor, mode, direction), none("statement", direction));

/** The keys that need one engine in view zoom in on the focused one. */
function closeUp(handler: ActionHandler): ActionHandler {
  return (c, direction, key) =>
    c.session.zoomed === undefined ? c.zoomIn(c.focus) : handler(c, direction, key);
}

export const ACTIONS: Readonly<Record<KeyAction, ActionHandler>> = {
  over: stepping("over"),
  into: stepping("into"),
  out: stepping("out"),
  wake: (c, direction) =>
    c.move(wake(c.session, c.session.cursor, direction), none("wake-up", direction)),
  job: (c, direction) => c.move(c.session.job(direction), none("job", direction)),
  disagreement: (c, direction) =>
    c.move(c.session.disagreement(direction), none("disagreement", direction), () => {
      // The focused engine's cause is the one that always has room, so focus one that has something
      // to explain.
      const engineIndex =
        currentDisagreement(c)?.outcomes.findIndex(({ cause }) => cause.kind !== "on-time") ?? -1;
      if (engineIndex >= 0 && c.session.zoomed === undefined) c.focus = engineIndex;
    }),
  continue(c, direction) {
    if (c.session.breakpoints.empty) c.tell("set a breakpoint first, with b or B");
    else c.move(c.session.breakpoint(direction), none("breakpoint", direction));
  },
  go: askTime,
  ends: (c, direction) => c.move(direction > 0 ? c.session.end() : c.session.goTo(0)),
  play: (c, direction) => c.play(c.playing === 0 ? direction : 0),
  speed(c, direction) {
    c.speed = Math.max(0, Math.min(SPEEDS.length - 1, c.speed + direction));
    c.tell(`speed: ${SPEEDS[c.speed]?.label}`);
  },
  lesson: (c, direction) => c.turnPage(direction),
  break(c) {
    const current = new Facts(c.session, c.focus).statement(c.session.zoomed !== undefined);
    const statement = current && selectedSite(current, c.selection);
    c.tell(
      !statement
        ? "there is no source line here"
        : `breakpoint ${c.session.breakpoints.toggle(statement) ? "set" : "removed"} at ` +
            `${formatStatement(statement)}`,
    );
  },
  breakLine: askTableBreakpoint,
  select: closeUp((c, direction) => {
    const statement = new Facts(c.session, c.focus).statement(true);
    if (
      statement &&
      selectedSite(statement, c.selection + direction) !== selectedSite(statement, c.selection)
    )
      c.selection += direction;
  }),
  forks(c) {
    c.session.followsForks = !c.session.followsForks;
    c.tell(
      c.session.followsForks
        ? "s now follows a fork into the child"
        : "stepping now stays in the daemon",
    );
  },
  zoom: (c, _direction, key) =>
    Number(key) <= c.session.engines.length
      ? c.zoomIn(Number(key) - 1)
      : c.tell(`there is no engine ${key}`),
  all: (c) => c.zoomIn(undefined),
  focus(c, direction) {
    c.focus = turn(c.focus, direction, c.session.engines.length);
    if (c.session.zoomed !== undefined) c.zoomIn(c.focus);
  },
  tab: closeUp((c, direction) => {
    c.tab = TAB_NAMES[turn(TAB_NAMES.indexOf(c.tab), direction, TAB_NAMES.length)] as TabName;
    c.scroll = 0;
  }),
  scroll: closeUp((c, direction) => {
    c.scroll = ["calls", "log", "mail"].includes(c.tab)
      ? Math.min(0, c.scroll + direction)
      : Math.max(0, c.scroll + direction);
  }),
  maximise: closeUp((c) => {
    c.maximised = !c.maximised;
  }),
  timeline(c, direction) {
    const spans = [...SPANS.filter((span) => span < c.session.duration), c.session.duration];
    c.span =
      (direction > 0
        ? spans.findLast((span) => span < c.span)
        : spans.find((span) => span > c.span)) ?? c.span;
    c.tell(`the timeline shows ${formatDuration(c.span)}`);
  },
  engines: (c) => askEngines(c),
  why: askWhy,
  intervene: (c) => askIntervention(c, () => editTable(c)),
  shell: askCommand,
  edit: (c) => editTable(c),
  undo: (c) => c.move(c.session.undo(), "there is nothing to undo"),
  save: (c) => askSave(c),
  help: showHelp,
  quit: askQuit,
};
