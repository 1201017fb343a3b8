/** What the views are given, beside the session. */
import type { LessonPage, PanelName } from "../course/lesson.ts";
import type { Cursor } from "../replay/cursor.ts";
import type { Session } from "../replay/session.ts";
import type { StyledLine } from "./text.ts";

/** Something that takes over the keys until it is closed. */
export interface Dialog {
  readonly title: string;
  readonly hint: string;
  /** Whether keys are taken as text just now. */
  readonly typing?: boolean;
  body(width: number, height: number): readonly StyledLine[];
  /** A key's name, or one character. */
  press(key: string): void;
}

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

export interface View {
  readonly session: Session;
  readonly title: string;
  readonly focus: number;
  readonly tab: PanelName;
  /**
   * How far the tab is scrolled, and how many statements the chosen source line is from the current
   * one.
   */
  readonly scroll: number;
  readonly selection: number;
  readonly maximised: boolean;
  /** The seconds across the timeline. */
  readonly span: number;
  readonly speed: number;
  readonly playing: 1 | -1 | 0;
  /** How much of a long move is done. */
  readonly progress: number | undefined;
  readonly message: string | undefined;
  readonly dialog: Dialog | undefined;
  readonly stops: readonly LessonPage[];
  /** The lesson's stop that was reached last, and where that put the cursor. */
  readonly stop: { readonly index: number; readonly cursor: Cursor } | undefined;
}

/** A column of lines, each exactly `width` wide or less. */
export interface Pane {
  readonly width: number;
  readonly lines: readonly StyledLine[];
}

/** Bands from top to bottom, each of panes from left to right. */
export type Screen = readonly (readonly Pane[])[];
