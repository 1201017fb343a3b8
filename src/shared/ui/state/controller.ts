import type { Period } from "../../analysis/timeline/track.ts";
import { type ActionBinding, BINDINGS, findBinding, type KeyAction } from "../../course/keys.ts";
import type { Choice, LessonPage } from "../../course/lesson.ts";
import type { TabName } from "../../course/panels.ts";
import { CRON_PANELS } from "../../course/panels.ts";
import type { ScreenSetup } from "../../course/screen-setup.ts";
import { isRecoverable } from "../../errors.ts";
import type { ProgressTask } from "../../progress.ts";
import type { Cursor, Direction } from "../../replay/cursor.ts";
import { step } from "../../replay/moves.ts";
import { type OpenedFile, Saver } from "../../replay/saver.ts";
import type { Session } from "../../replay/session.ts";
import { DAY } from "../../time/calendar.ts";
import type { Dialog } from "../dialogs/dialog.ts";
import { ACTIONS } from "./actions.ts";
import type { DialogContext, Host } from "./dialog-context.ts";
import { ANSWER_FIRST, LessonProgress } from "./lesson-progress.ts";
import { Store } from "./store.ts";
import { type ReachedStop, SPEEDS, type View } from "./view.ts";

/** Work that has gone on for this many milliseconds shows its progress. */
const PATIENCE = 200;

/** These only change the view. Every other key stops play. */
const VIEW_ACTIONS: readonly (KeyAction | undefined)[] = [
  "speed",
  "focus",
  "zoom",
  "all",
  "tab",
  "timeline",
];

/** A program is no cron, so nothing about tables is shown. */
const PROGRAM_SETUP: ScreenSetup = {
  tab: undefined,
  rows: undefined,
  hidden: CRON_PANELS,
  about: [],
  window: undefined,
};

interface PendingMove {
  /** Does a little of the work. Returns how much is done, or undefined when it all is. */
  advance(): number | undefined;
  readonly began: number;
}

/**
 * The stepper without its terminal: it takes keys, and holds all that the screen is drawn from.
 *
 * Nothing here waits. Long moves are done a slice at a time by `work`, which work-loop.ts calls
 * between frames.
 */
export class Controller implements DialogContext {
  focus = 0;
  tab: TabName = "drawing";
  scroll = 0;
  selection = 0;
  maximised = false;
  isOnPaper = false;
  isLessonApart = false;
  span: number;
  process: number | undefined = undefined;
  speed = 3;
  playing: View["playing"] = 0;
  progress: number | undefined = undefined;
  message: string | undefined = undefined;
  dialog: Dialog | undefined = undefined;
  /** Gives React the controller's state as a `View`, which is plain data and has no methods. */
  readonly store = new Store(() => this.takeSnapshot());
  readonly saver: Saver;
  readonly lesson: LessonProgress;
  /** The panels that the lesson's page chose, until the user chooses others. */
  chosenSetup: ScreenSetup | undefined = undefined;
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
    const programs = host.programs?.filter((each) => session.engines.includes(each)) ?? [];
    this.saver = new Saver(session, [...host.engines, ...programs], host.files, opened);
    this.lesson = new LessonProgress(session, stops);
    const longestShownWhole = stops.length > 0 ? 14 * DAY : 2 * DAY;
    this.span = session.duration <= longestShownWhole ? session.duration : DAY;
    if (session.isProgram) this.zoomIn(0);
    this.tab = this.usualTab;
  }

  get bindings(): readonly ActionBinding[] {
    return this.host.bindings ?? BINDINGS;
  }

  get nextLesson(): string | undefined {
    return this.host.nextLesson?.name;
  }

  get stop(): ReachedStop | undefined {
    const { stop, reached } = this.lesson;
    // A last page that asks for keys must stay, with its panels, while they are tried.
    const isBeingTried = this.chosenSetup !== undefined && reached?.page.keys.length !== 0;
    return isBeingTried ? reached : stop;
  }

  get setup(): ScreenSetup | undefined {
    return (this.stop && this.chosenSetup) ?? (this.session.isProgram ? PROGRAM_SETUP : undefined);
  }

  get about(): readonly string[] {
    return this.setup?.about ?? [];
  }

  /** The stop's own window, or else the page of `span` seconds that holds the cursor. */
  get window(): Period {
    const { elapsed } = this.session.cursor;
    const asked = this.setup?.window;
    if (asked && asked.from <= elapsed && elapsed < asked.until) return asked;
    const from = Math.floor(elapsed / this.span) * this.span;
    return { from, until: from + this.span };
  }

  get hidesFuture(): boolean {
    return this.lesson.hasQuestionsLeft;
  }

  /** Whether `work` has anything to do: a move, or the timeline. */
  get busy(): boolean {
    const { isPreview, timeline } = this.session;
    return this.moving || isPreview || timeline.hasWorkFor(this.window.until);
  }

  get moving(): boolean {
    return this.task !== undefined;
  }

  /** Whether a key must wait, because a move that the user asked for is still being worked out. */
  get holdsKeys(): boolean {
    return this.task !== undefined && this.playing === 0;
  }

  /**
   * Acts on a key. It is for when no dialog is open, and `holdsKeys` is false. A key that needs the
   * cursor waits until the session has loaded.
   */
  press(key: string): void {
    const binding = findBinding(this.bindings, key);
    const isViewKey = VIEW_ACTIONS.includes(binding?.action);
    if (this.session.isPreview && !isViewKey && binding?.action !== "quit") {
      this.begin(this.lesson.load(), () => this.press(key));
      return;
    }
    if (this.playing !== 0 && !isViewKey) {
      this.dropTask();
      if (binding?.action !== "play") this.playing = 0;
    }
    this.message = undefined;
    const choice = this.lesson.choiceFor(key);
    if (choice) this.turnPage(1, choice);
    else if (binding) this.guard(() => ACTIONS[binding.action](this, binding.direction, key));
  }

  /** Gives up the move that is being worked out. */
  cancel(): void {
    this.dropTask();
    this.tell("cancelled");
  }

  /**
   * Works until the deadline, on the clock of `performance.now`. A slow move is shown before its
   * timeline is made, and so is any move if `isMovesOnly`.
   */
  work(deadline: number, isMovesOnly = false): void {
    const isSlow = this.progress !== undefined;
    this.guard(() => {
      while (this.task && performance.now() < deadline) this.advance(this.task);
    });
    if (this.task || isSlow || isMovesOnly || performance.now() >= deadline) return;
    for (const _ of this.backgroundWork()) {
      if (performance.now() >= deadline) break;
    }
  }

  /** Work for when nobody is waiting. True when it is all done. */
  lookAhead(deadline: number): boolean {
    for (const _ of this.session.prepare()) {
      if (performance.now() >= deadline) return false;
    }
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

    const { cursor, duration } = session;
    const limit = playing > 0 ? "the end of the run" : "the start of the run";
    const isOver = playing > 0 ? cursor.elapsed >= duration - 1 : cursor.elapsed === 0;
    if (speed?.statements) this.move(step(session, cursor, "over", playing), limit);
    else if (isOver) this.stopWith(limit);
    else this.move(session.goTo(cursor.elapsed + playing * whole));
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

  /** Shows one engine, or all. The screen goes back to its own choice of panels. */
  zoomIn(engine: number | undefined): void {
    // Programs are always shown one at a time.
    this.session.zoomed = engine ?? (this.session.isProgram ? this.focus : undefined);
    this.focusOn(Math.min(engine ?? this.focus, this.session.engines.length - 1));
    this.leaveSetup();
  }

  focusOn(engine: number): void {
    this.focus = engine;
    if (this.session.zoomed !== undefined) this.session.zoomed = engine;
    this.selection = 0;
    this.process = undefined;
  }

  leaveSetup(): void {
    this.chosenSetup = undefined;
  }

  /** Gives the timeline back to `span`. */
  leaveWindow(): void {
    this.chosenSetup &&= { ...this.chosenSetup, window: undefined };
  }

  begin<Result>(work: ProgressTask<Result>, done: (result: Result) => void): void {
    const advance = (): number | undefined => {
      const next = work.next();
      if (!next.done) return next.value;
      this.dropTask();
      done(next.value);
      return undefined;
    };
    this.task = { advance, began: performance.now() };
  }

  move(work: ProgressTask<Cursor | undefined>, otherwise = "", then?: () => void): void {
    this.begin(work, (cursor) => {
      if (!cursor) return this.stopWith(otherwise);
      if (this.lesson.wouldSpoil(cursor)) return this.stopWith(ANSWER_FIRST);
      this.arrive(cursor);
      then?.();
    });
  }

  /** Goes to the lesson's next stop, or to the one before. */
  turnPage(direction: Direction, chosen?: Choice): void {
    const index = this.lesson.indexTowards(direction);
    const { nextLesson } = this.host;
    if (this.stops[index]) this.showPage(index, chosen);
    else if (nextLesson && direction > 0 && this.stop) nextLesson.open();
    else this.tell(this.lesson.whyNoPage(direction));
  }

  /** Goes to the lesson's page of this number, counted from 0, if it has one. */
  showPage(index: number, chosen?: Choice): void {
    const { lesson, session } = this;
    const page = this.stops[index];
    if (!page) return;
    const hadActed = session.intervened;
    if (chosen) lesson.answers[index] = chosen.letter;
    this.begin(lesson.cursorFor(page), (cursor) => {
      this.arrive(cursor);
      this.focus = 0;
      this.zoomIn(lesson.engineOf(page));
      this.tab = page.setup.tab ?? this.usualTab;
      this.maximised = false;
      this.chosenSetup = page.setup;
      lesson.reached = { index, page, cursor, chosen: lesson.answerOn(index) };
      if (hadActed) this.tell("the lesson goes on without your changes: u brings them back");
    });
  }

  /** A mistake in what was typed, or in the scenario, is said on the last line. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!isRecoverable(error)) throw error;
      this.dropTask();
      this.stopWith(error.problem);
    }
  }

  protected *backgroundWork(): ProgressTask<void> {
    yield* this.lesson.load();
    yield* this.session.timeline.extend(this.window.until);
  }

  private get usualTab(): TabName {
    return this.session.isProgram ? "console" : "drawing";
  }

  private takeSnapshot(): View {
    const { session, focus, tab, scroll, selection, maximised, isOnPaper, process } = this;
    const { window, hidesFuture, about, stop, setup } = this;
    const { title, bindings, span, speed, playing, progress, message, dialog, stops } = this;
    const choices = { focus, tab, scroll, selection, maximised, isOnPaper, process };
    const stage = { session, ...choices, window, hidesFuture, about, stop, setup };
    const frame = { title, bindings, span, speed, playing, progress, message, dialog, stops };
    return { ...stage, ...frame, nextLesson: this.nextLesson, isLessonApart: this.isLessonApart };
  }

  private arrive(cursor: Cursor): void {
    this.session.cursor = cursor;
    this.selection = 0;
    this.scroll = 0;
  }

  private stopWith(message: string): void {
    this.playing = 0;
    this.tell(message);
  }

  private dropTask(): void {
    this.task = undefined;
    this.progress = undefined;
  }

  private advance(task: PendingMove): void {
    const done = task.advance();
    const isSlow = performance.now() - task.began > PATIENCE;
    if (done !== undefined && isSlow && this.playing === 0) this.progress = done;
  }
}
