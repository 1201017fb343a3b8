/** The one way to bring the stepper to a moment: for the command, for a picture and for a link. */
import { questionOf, why } from "../../analysis/why.ts";
import { stopPagesOf } from "../../course/lesson.ts";
import { statementsNamed, stepNames } from "../../debugger/steps.ts";
import { InputError, unknown } from "../../errors.ts";
import { finish, type Wait } from "../../progress.ts";
import { Breakpoints } from "../../replay/breakpoints.ts";
import { findSnapshot, placed } from "../../replay/cursor.ts";
import { elapsedAt } from "../../scenario/find-time.ts";
import { formatDuration, plural } from "../../words.ts";
import type { Controller } from "./controller.ts";
import { restoreMoment } from "./exact-moment.ts";
import type { Moment } from "./moment.ts";

/** The page that shows a stop, which is counted from 1. */
function pageOfStop({ stops, title }: Controller, number: number, isAnswered: boolean): number {
  const all = stopPagesOf(stops);
  if (all.length === 0) throw new InputError(`${title} is not a lesson: use --at or --step`);
  const stop = all[number - 1];
  if (!stop) {
    const count = plural(all.length, "stop");
    throw new InputError(`this lesson has ${count}: give --stop a number from 1 to ${all.length}`);
  }
  if (!isAnswered) return stop.first;
  if (stop.answer === undefined) {
    throw new InputError(`stop ${number} asks no question: leave out --answer`);
  }
  return stop.answer;
}

/** Zooms in on the first engine, at the statement that decided what became of a line. */
function goToCause(controller: Controller, moment: Moment, wait: Wait): void {
  const { session } = controller;
  const { plan, engines } = session;
  const { line, answers } = wait(why(plan, engines, questionOf(plan, moment)));
  const [answer] = answers;
  controller.zoomIn(0);
  if (answer) controller.move(session.cause(0, answer.cause, line));
}

/** Zooms in on the first engine that has this step, where it next comes to it from `from` on. */
function goToStep(controller: Controller, name: string, from: number, wait: Wait): void {
  const { session } = controller;
  const index = session.engines.findIndex((each) => statementsNamed(each, name).length > 0);
  const engine = session.engines[index];
  if (!engine) throw new InputError(unknown("step", name, session.engines.flatMap(stepNames)));

  const statements = statementsNamed(engine, name);
  const breakpoints = new Breakpoints();
  for (const statement of statements) breakpoints.toggle(statement);
  const elapsed = wait(breakpoints.search(session.plan, engine, from - 1, 1, session.duration));
  if (elapsed === undefined) {
    const period = `between +${formatDuration(from)} and the end of the run`;
    throw new InputError(`${engine.name} does not come to the step "${name}" ${period}`);
  }
  controller.zoomIn(index);
  controller.begin(session.goToEndOf(elapsed), (cursor) => {
    session.cursor = placed([index], cursor, (position) => findSnapshot(position, statements));
  });
}

/**
 * Throws an InputError if there is no such moment. Any search for it is done at once, by `wait`.
 * The move itself is only begun, and the controller's `work` finishes it.
 */
export function reachMoment(controller: Controller, moment: Moment, wait: Wait = finish): void {
  const { session } = controller;
  const { exact, line, stop, answer = false, step, at, before } = moment;
  const secondOf = (time: string): number => elapsedAt(session.plan, time, -1);

  controller.tab = moment.tab ?? controller.tab;
  if (exact !== undefined) restoreMoment(controller, exact);
  else if (line !== undefined) goToCause(controller, moment, wait);
  else if (stop !== undefined) controller.showPage(pageOfStop(controller, stop, answer));
  else if (step !== undefined) goToStep(controller, step, secondOf(at ?? "+0s"), wait);
  else if (at !== undefined) controller.move(session.goToEndOf(secondOf(at)));
  else if (before !== undefined) controller.move(session.goTo(secondOf(before)));
  else controller.showPage(0);
}
