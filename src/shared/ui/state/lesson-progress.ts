import { type Choice, type LessonPage, stopsPastEndNotice } from "../../course/lesson.ts";
import type { ProgressTask } from "../../progress.ts";
import {
  type Cursor,
  type Direction,
  findSnapshot,
  isResting,
  placed,
} from "../../replay/cursor.ts";
import { atTopOfLoop } from "../../replay/moves.ts";
import type { Session } from "../../replay/session.ts";
import { type Span, span } from "../../text/styled-line.ts";
import type { ReachedStop } from "./view.ts";

export const ANSWER_FIRST = "that would show the future: Enter gives the answer";

/** How far the user has come in a lesson, and what may be seen from there. */
export class LessonProgress {
  /** The page that was reached last, even if it is no longer shown. */
  reached: ReachedStop | undefined = undefined;
  /** The letters that the user has chosen, each under the index of the page that answers it. */
  answers: Record<string, string> = {};

  constructor(
    private readonly session: Session,
    readonly pages: readonly LessonPage[],
  ) {}

  /** The page to show. It stays while the user looks around, unless it is the lesson's last. */
  get stop(): ReachedStop | undefined {
    const { reached, pages, session } = this;
    if (reached?.index !== pages.length - 1) return reached;
    const hasMovedOn = session.cursor.elapsed !== reached.cursor.elapsed || session.intervened;
    return hasMovedOn ? undefined : reached;
  }

  get isAsking(): boolean {
    return this.reached?.page.asks ?? false;
  }

  get hasQuestionsLeft(): boolean {
    const { reached, pages } = this;
    return reached !== undefined && pages.slice(reached.index).some(({ asks }) => asks);
  }

  /** Loads the session. A page that was shown on its preview stays where it is. */
  *load(): ProgressTask<void> {
    const preview = this.session.cursor;
    yield* this.session.load();
    const { reached, session } = this;
    if (reached?.cursor === preview) this.reached = { ...reached, cursor: session.cursor };
  }

  /** The answer to the open question that a key stands for. */
  choiceFor(key: string): Choice | undefined {
    if (!this.isAsking) return undefined;
    return this.reached?.page.choices.find(({ letter }) => letter === key);
  }

  /** What the user chose, if the page with this index answers a question. */
  answerOn(index: number): Choice | undefined {
    return this.pages[index]?.choices.find(({ letter }) => letter === this.answers[index]);
  }

  /** Whether a cursor is past the open question, and so could give its answer away. */
  wouldSpoil({ elapsed, positions }: Cursor): boolean {
    const asked = this.reached?.cursor;
    if (!asked || !this.isAsking || elapsed < asked.elapsed) return false;
    if (elapsed > asked.elapsed) return true;
    return asked.positions.some(
      (position, engine) =>
        !isResting(position) && (positions[engine]?.index ?? 0) > position.index,
    );
  }

  /** The index of the next or previous page. If the user has moved, back is the present page. */
  indexTowards(direction: Direction): number {
    const { reached, session } = this;
    if (!reached) return direction > 0 ? 0 : -1;
    const hasStrayed = reached.cursor !== session.cursor;
    return direction < 0 && hasStrayed ? reached.index : reached.index + direction;
  }

  whyNoPage(direction: Direction): string {
    const { plan } = this.session;
    const pastEnd = stopsPastEndNotice(plan);
    if (pastEnd && direction > 0) return pastEnd.problem;
    if (!plan.scenario.lesson?.length) return "this is not a lesson: ? lists the keys";
    return `that is the lesson's ${direction > 0 ? "end" : "start"}`;
  }

  /** The number of the engine that a page zooms in on, if it is among those shown. */
  engineOf(page: LessonPage): number | undefined {
    const index = this.session.engines.findIndex(({ name }) => name === page.engine);
    return index < 0 ? undefined : index;
  }

  /** A page shows the end of its second, unless it names a step or is the very start. */
  *cursorFor(page: LessonPage): ProgressTask<Cursor> {
    const { session } = this;
    session.useSchedule(page.schedule);
    const isFirstScreen = page.elapsed === 0 && !page.setup.tab && !session.isProgram;
    if (isFirstScreen && session.isPreview && page.statements.length === 0) return session.cursor;
    const there = yield* session.goToUnchanged(page.elapsed);
    const usual = isFirstScreen
      ? atTopOfLoop(session, there)
      : placed(session.everyEngine, there, () => undefined);
    const engine = this.engineOf(page);
    if (engine === undefined || page.statements.length === 0) return usual;
    return placed([engine], usual, (position) => {
      const index = findSnapshot(position, page.statements);
      if (index === undefined) return undefined;
      return Math.min(index + page.past, position.snapshots.length);
    });
  }
}

/** On the page that answers a question with choices: which was right, and how the user fared. */
export function verdictOn({ page, chosen }: ReachedStop): Span | undefined {
  const correct = page.choices.find(({ isCorrect }) => isCorrect);
  if (page.asks || !correct) return undefined;
  const answer = `${correct.letter}) ${correct.text}`;
  if (!chosen) return span(`The answer is ${answer}`, "strong");
  if (chosen.isCorrect) return span(`✓ Right: ${answer}`, "good");
  return span(`✗ Not ${chosen.letter}, but ${answer}`, "bad");
}
