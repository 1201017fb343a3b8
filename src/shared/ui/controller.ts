import { type LessonPage, stopsPastEndNotice } from "../course/lesson.ts";
import type { TabName } from "../course/panels.ts";

import { InputError } from "../errors.ts";
import { DAY } from "../kernel/calendar.ts";
import type { ProgressTask } from "../progress.ts";
import {
  type Cursor,
  type Direction,
  findSnapshot,
  type Position,
  placed,
} from "../replay/cursor.ts";
import { step } from "../replay/moves.ts";
import { type OpenedFile, Saver } from "../replay/saver.ts";
import type { Session } from "../replay/session.ts";
import { ACTIONS } from "./actions.ts";
import type { DialogContext, Host } from "./dialog-context.ts";
import type { Dialog } from "./dialogs/dialog.ts";
import { findBinding } from "./keys.ts";
import { SPEEDS, type View } from "./view.ts";

/**
 * Work that has gone on for this many milliseconds shows its progress, and no longer queues up a
 * held key.
 */
const PATIENCE = 200;

interface PendingMove {
  readonly work: ProgressTask<unknown>;
  readonly done: (result: never) => void;
  readonly began: number;
}

/**
 * The stepper without its terminal: it takes keys, and holds all that the views draw.
 *
 * Nothing here waits. Long moves are done a slice at a time by `work`, which the terminal calls
 * between frames.
 */
export class Controller implements DialogContext {
  focus = 0;
  tab: TabName = "drawing";
  scroll = 0;
  selection = 0;
  maximised = false;
  span: number;
  about: readonly string[] = [];
  process: number | undefined = undefined;
  speed = 3;
  playing: View["playing"] = 0;
  progress: number | undefined = undefined;
  message: string | undefined = undefined;
  dialog: Dialog | undefined = undefined;
  stop: View["stop"] = undefined;
  readonly saver: Saver;
  private task: PendingMove | undefined = undefined;
  /** The part of a statement, or of a second, that play has earned and not yet spent. */
  private owed = 0;

  constructor(
    readonly session: Session,
    readonly title: string,
    readonly stops: readonly LessonPage[],
    readonly host: Host,
    opened?: OpenedFile,
  ) {
    this.saver = new Saver(session, host.engines, host.files, opened);
    this.span = session.duration <= (stops.length > 0 ? 14 : 2) * DAY ? session.duration : DAY;
  }

  get window(): View["window"] {
    const from = Math.floor(this.session.cursor.elapsed / this.span) * this.span;
    return { from, until: from + this.span };
  }

  get hidesFuture(): boolean {
    return this.stop !== undefined && this.stops.slice(this.stop.index).some(({ asks }) => asks);
  }

  /** Whether `work` has anything to do: a move, or the timeline. */
  get busy(): boolean {
    return (
      this.task !== undefined ||
      this.session.isPreview ||
      !this.session.timeline.knows(this.window.until)
    );
  }

  get moving(): boolean {
    return this.task !== undefined;
  }

  /** Whether a key must wait, because a move that the user asked for is still being worked out. */
  get holdsKeys(): boolean {
    return this.task !== undefined && this.playing === 0;
  }

  /** Acts on a key. It is for when no dialog is open, and `holdsKeys` is false. */
  press(key: string): void {
    this.session.finishLoading();
    const binding = findBinding(key);
    // Any key but those that change the view stops play, and the move that play has in hand.
    if (
      this.playing !== 0 &&
      !["speed", "focus", "zoom", "all", "tab", "timeline"].includes(binding?.action ?? "")
    ) {
      this.task = this.progress = undefined;
      if (binding?.action !== "play") this.playing = 0;
    }
    this.message = undefined;
    if (binding) this.guard(() => ACTIONS[binding.action](this, binding.direction, key));
  }

  /** Gives up the move that is being worked out. */
  cancel(): void {
    this.task = this.progress = undefined;
    this.tell("cancelled");
  }

  /**
   * Works until the deadline, on the clock of `performance.now`. A slow move is shown before its
   * timeline is made.
   */
  work(deadline: number): void {
    const slow = this.progress !== undefined;
    this.guard(() => {
      while (this.task && performance.now() < deadline) this.advance(this.task);
    });
    if (this.task || slow || performance.now() >= deadline) return;
    this.session.finishLoading();
    for (const _ of this.session.timeline.extend(this.window.until))
      if (performance.now() >= deadline) break;
  }

  /** Work for when nobody is waiting. True when it is all done. */
  lookAhead(deadline: number): boolean {
    for (const _ of this.session.prepare()) if (performance.now() >= deadline) return false;
    return true;
  }

  /** Plays for this many real seconds. */
  tick(seconds: number): void {
    const { session, playing } = this;
    if (playing === 0 || this.task) return;
    const speed = SPEEDS[this.speed];
    this.owed += seconds * (speed?.statements ?? speed?.seconds ?? 0);
    const whole = Math.floor(this.owed);
    if (whole === 0) return;
    this.owed -= whole;
    const isOver =
      playing > 0 ? session.cursor.elapsed >= session.duration - 1 : session.cursor.elapsed === 0;
    if (speed?.statements)
      this.move(step(session, session.cursor, "over", playing), "the end of the run");
    else if (isOver) this.stopWith(playing > 0 ? "the end of the run" : "the start of the run");
    else this.move(session.goTo(session.cursor.elapsed + playing * whole));
  }

  play(direction: View["playing"]): void {
    this.playing = direction;
    this.owed = 0;
  }

  show(dialog: Dialog | undefined): void {
    this.dialog = dialog;
  }

  tell(message: string): void {
    this.message = message;
  }

  zoomIn(engineIndex: number | undefined): void {
    this.session.zoomed = engineIndex;
    this.focus = Math.min(engineIndex ?? this.focus, this.session.engines.length - 1);
    this.selection = 0;
  }

  begin<Result>(work: ProgressTask<Result>, done: (result: Result) => void): void {
    this.task = { work, done, began: performance.now() };
  }

  move(work: ProgressTask<Cursor | undefined>, otherwise = "", then?: () => void): void {
    this.begin(work, (cursor) => {
      if (!cursor) return this.stopWith(otherwise);
      this.arrive(cursor);
      then?.();
    });
  }

  /**
   * Goes to the lesson's next stop, or its last. From elsewhere in the run, back means the stop
   * that was left.
   */
  turnPage(direction: Direction): void {
    const { session } = this;
    const strayed = this.stop !== undefined && this.stop.cursor !== session.cursor;
    const index = (this.stop?.index ?? -1) + (direction < 0 && strayed ? 0 : direction);
    const stop = this.stops[index];
    if (session.intervened && this.stops.length > 0)
      return this.tell("the lesson is about the run as it was: undo your changes with u first");
    if (!stop) return this.tell(this.whyNoPage(direction));
    this.begin(session.goTo(stop.elapsed), (reached) => {
      const engineIndex = session.engines.findIndex(({ name }) => name === stop.engine);
      const engine = session.engines[engineIndex];
      // A stop shows the end of its second, unless it names a statement or is the very start.
      const choose = (position: Position, each: number): number | undefined =>
        each === engineIndex && stop.statements.length > 0
          ? findSnapshot(position, stop.statements)
          : stop.elapsed === 0 && !stop.tab
            ? position.index
            : undefined;
      this.arrive(placed(session.everyEngine, reached, choose));
      this.zoomIn(engine && engineIndex);
      this.tab = stop.tab ?? "drawing";
      this.stop = { index, cursor: session.cursor };
    });
  }

  private whyNoPage(direction: Direction): string {
    const pastEnd = stopsPastEndNotice(this.session.plan);
    if (pastEnd && direction > 0) return pastEnd.problem;
    if (!this.session.plan.scenario.lesson?.length) return "this is not a lesson: ? lists the keys";
    return `that is the lesson's ${direction > 0 ? "end" : "start"}`;
  }

  private arrive(cursor: Cursor): void {
    this.session.cursor = cursor;
    this.selection = this.scroll = 0;
  }

  private stopWith(message: string): void {
    this.playing = 0;
    this.tell(message);
  }

  private advance(task: PendingMove): void {
    const next = task.work.next();
    if (!next.done) {
      if (performance.now() - task.began > PATIENCE && this.playing === 0)
        this.progress = next.value;
      return;
    }
    this.task = this.progress = undefined;
    task.done(next.value as never);
  }

  /** A mistake in what was typed, or in the scenario, is said on the last line. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.task = this.progress = undefined;
      this.stopWith(error.problem);
    }
  }
}
