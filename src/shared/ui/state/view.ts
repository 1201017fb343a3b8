/** What the screen is drawn from. */

import type { Period } from "../../analysis/timeline/track.ts";
import type { ActionBinding } from "../../course/keys.ts";
import type { Choice, LessonPage } from "../../course/lesson.ts";
import type { Detail, TabName } from "../../course/panels.ts";
import type { ScreenSetup } from "../../course/screen-setup.ts";
import type { Cursor } from "../../replay/cursor.ts";
import type { Session } from "../../replay/session.ts";
import type { Disagreement } from "../../replay/timeline-index.ts";
import type { Dialog } from "../dialogs/dialog.ts";

export const SPEEDS: readonly {
  readonly label: string;
  readonly statements?: number;
  readonly seconds?: number;
}[] = [
  { label: "1 step/s", statements: 1 },
  { label: "5 steps/s", statements: 5 },
  { label: "20 steps/s", statements: 20 },
  { label: "1 min/s", seconds: 60 },
  { label: "10 min/s", seconds: 600 },
  { label: "1 hour/s", seconds: 3600 },
  { label: "6 hours/s", seconds: 21_600 },
  { label: "1 day/s", seconds: 86_400 },
  { label: "3 days/s", seconds: 259_200 },
];

/** The page of a lesson that was reached last. */
export interface ReachedStop {
  readonly index: number;
  readonly page: LessonPage;
  /** Where it put the cursor. */
  readonly cursor: Cursor;
  /** What the user chose, if this page answers a question. */
  readonly chosen: Choice | undefined;
}

/** All that the panels know. What is shown of the run itself is read from the `session`. */
export interface StageView {
  readonly session: Session;
  readonly focus: number;
  readonly tab: TabName;
  /** How many pages the tab is scrolled down. One that grows with time is scrolled up instead. */
  readonly scroll: number;
  /** How many statements the chosen source line is from the current one. */
  readonly selection: number;
  readonly maximised: boolean;
  /** Whether it is drawn for a handout, whose reader has no keys to press. */
  readonly isOnPaper: boolean;
  /** The part of the run that the timeline shows. */
  readonly window: Period;
  /** Whether what comes after the cursor must not be shown, since a question is still to come. */
  readonly hidesFuture: boolean;
  /** If there are any, panels show only the table lines and files that contain one of these. */
  readonly about: readonly string[];
  /** The pid of the process that the user has chosen, on the focused engine's machine. */
  readonly process: number | undefined;
  /** Undefined before the lesson has begun, and once the user has moved on from its end. */
  readonly stop: ReachedStop | undefined;
  /** The panels that the stop chose, until the user chooses others. */
  readonly setup: ScreenSetup | undefined;
}

export interface View extends StageView {
  readonly title: string;
  readonly bindings: readonly ActionBinding[];
  /** The seconds across the timeline. */
  readonly span: number;
  readonly speed: number;
  readonly playing: 1 | -1 | 0;
  /** How much of a long move is done. */
  readonly progress: number | undefined;
  readonly message: string | undefined;
  readonly dialog: Dialog | undefined;
  readonly stops: readonly LessonPage[];
  /** Whether the lesson's words are shown outside the screen, as they are in a web page. */
  readonly isLessonApart: boolean;
  /** The name of the lesson to which the last page leads. */
  readonly nextLesson: string | undefined;
}

/** The disagreement in the cursor's second. It tells of the future, so a lesson may hide it. */
export function disagreementAt({
  session,
  stop,
  hidesFuture,
}: StageView): Disagreement | undefined {
  const { timeline, cursor } = session;
  const isSecret = hidesFuture && (stop?.page.asks || stop?.cursor === cursor);
  if (isSecret || !timeline.knows(cursor.elapsed)) return undefined;
  return timeline.disagreements.get(cursor.elapsed);
}

/** Whether a panel is to show this detail. A lesson's page may ask for only some. */
export function shows({ setup }: StageView, detail: Detail): boolean {
  return setup?.details?.includes(detail) ?? true;
}
