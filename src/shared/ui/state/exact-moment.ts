/**
 * Records the stepper's exact state as data, and restores another stepper to it. What the next key
 * would end is not recorded: an open dialog, the message on the last line, and play.
 */
import { InputError } from "../../errors.ts";
import type { ProgressTask } from "../../progress.ts";
import { type Cursor, placed } from "../../replay/cursor.ts";
import type { Session } from "../../replay/session.ts";
import type { Controller } from "./controller.ts";
import type { CursorMark, ExactMoment, PageMark } from "./moment.ts";
import { SPEEDS } from "./view.ts";

function markCursor({ elapsed, positions }: Cursor): CursorMark {
  return { elapsed, indexes: positions.map(({ index }) => index) };
}

function setupInForce({ chosenSetup, lesson }: Controller): PageMark["setup"] {
  if (chosenSetup === undefined) return "none";
  return chosenSetup === lesson.reached?.page.setup ? "all" : "panels";
}

function markPage(controller: Controller): PageMark | undefined {
  const { reached, answers } = controller.lesson;
  if (!reached) return undefined;
  return {
    index: reached.index,
    leftAt: reached.cursor === controller.session.cursor ? undefined : markCursor(reached.cursor),
    answers,
    setup: setupInForce(controller),
  };
}

export function exactMomentOf(controller: Controller): ExactMoment {
  const { session, focus, process, tab, scroll, selection, maximised, span, speed } = controller;
  const { added, templates, followsForks, zoomed } = session;
  const isUnmoved = session.isPreview || session.cursor === session.firstCursor;
  return {
    cursor: isUnmoved ? undefined : markCursor(session.cursor),
    added,
    templates,
    breakpoints: session.breakpoints.list(),
    followsForks,
    page: markPage(controller),
    zoomed,
    focus,
    process,
    tab,
    scroll,
    selection,
    maximised,
    span,
    speed,
  };
}

/** A moment comes from a link, and so may name what this run does not have. */
function checkFits({ session, stops }: Controller, moment: ExactMoment): void {
  const { cursor, added, page, zoomed = 0, focus, speed, span } = moment;
  const seconds = [cursor, page?.leftAt, ...added].map((each) => each?.elapsed ?? 0);
  const hasSeconds = seconds.every((elapsed) => elapsed < session.duration);
  const hasEngines = Math.max(zoomed, focus) < session.engines.length;
  const hasPage = page === undefined || page.index < stops.length;
  const hasSettings = speed < SPEEDS.length && span <= session.duration;
  if (hasSeconds && hasEngines && hasPage && hasSettings) return;
  throw new InputError("this link names a moment that its scenario does not have");
}

function* findCursor(session: Session, { elapsed, indexes }: CursorMark): ProgressTask<Cursor> {
  const there = yield* session.goTo(elapsed);
  return placed(session.everyEngine, there, ({ snapshots }, engine) =>
    Math.min(indexes[engine] ?? 0, snapshots.length),
  );
}

/** The lesson's page comes first, since its cursor is in the run as it was before any change. */
function* restorePlace(
  controller: Controller,
  { cursor, page: mark }: ExactMoment,
  intervene: ProgressTask<void>,
): ProgressTask<void> {
  const { session, lesson, stops } = controller;
  yield* session.load();
  const leftAt = mark?.leftAt && (yield* findCursor(session, mark.leftAt));
  yield* intervene;
  if (cursor) session.cursor = yield* findCursor(session, cursor);

  const page = mark && stops[mark.index];
  if (!mark || !page) return;
  lesson.answers = mark.chosen ? { [mark.index]: mark.chosen } : { ...mark.answers };
  const chosen = lesson.answerOn(mark.index);
  lesson.reached = { index: mark.index, page, cursor: leftAt ?? session.cursor, chosen };
  if (mark.setup !== "none") controller.chosenSetup = page.setup;
  if (mark.setup === "panels") controller.leaveWindow();
}

/** Begins the move. Throws an InputError at once if the moment does not belong to this run. */
export function restoreMoment(controller: Controller, moment: ExactMoment): void {
  checkFits(controller, moment);
  const { session } = controller;
  const { focus, process, tab, scroll, selection, maximised, span, speed } = moment;
  session.useSchedule(moment.page && controller.stops[moment.page.index]?.schedule);
  const intervene = session.resume(moment.added);
  session.templates = moment.templates;
  session.breakpoints.restore(moment.breakpoints);
  session.followsForks = moment.followsForks;
  controller.begin(restorePlace(controller, moment, intervene), () => {
    session.zoomed = moment.zoomed;
    Object.assign(controller, { focus, process, tab, scroll, selection, maximised, span, speed });
  });
}
