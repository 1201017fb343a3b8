/** What the page and its worker say to each other about the stepper. */
import type { Span } from "../../text/styled-line.ts";
import type { LinkTarget } from "../link/target.ts";

/** What a terminal sends for these keys. */
export const ENTER = "\r";
export const BACKSPACE = "\u007f";

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

/** What to show: a link's target, or the fragment of an address, which holds one. */
export type Subject = { readonly target: LinkTarget } | { readonly fragment: string };

/** A button is another way to press a key. */
export interface KeyButton {
  readonly label: string;
  /** What it does, in full, where the label is only a letter or a sign. */
  readonly meaning?: string;
  /** What a terminal sends for the key. Undefined while the button has nothing to do. */
  readonly key: string | undefined;
}

/** The lesson's page that was reached last, for the web page to show in its own type. */
export interface LessonStatus {
  readonly index: number;
  readonly pageCount: number;
  readonly paragraphs: readonly string[];
  /** If so, the last paragraph is the question. */
  readonly asks: boolean;
  readonly verdict: Span | undefined;
  /** The answers to choose from, or else the keys that the text says to press. */
  readonly buttons: readonly KeyButton[];
  /** Whether the user has moved the picture away from what the text describes. */
  readonly hasStrayed: boolean;
}

/** What the page must know of the stepper to offer the right controls. */
export interface Status {
  readonly title: string;
  readonly back: KeyButton;
  readonly play: KeyButton;
  readonly next: KeyButton;
  readonly arrows: readonly KeyButton[];
  readonly lesson: LessonStatus | undefined;
  readonly dialog: "menu" | "prompt" | "page" | "form" | undefined;
  readonly isUnsaved: boolean;
}

export type StepperRequest =
  | {
      readonly kind: "open";
      readonly subject: Subject;
      readonly size: TerminalSize;
      readonly nextLesson: string | undefined;
    }
  | { readonly kind: "resize"; readonly size: TerminalSize }
  | { readonly kind: "keys"; readonly text: string }
  /** This is ignored once the lesson has left that page, so a double click skips nothing. */
  | { readonly kind: "turn-page"; readonly from: number }
  | { readonly kind: "link" };

export type StepperReport =
  | { readonly kind: "frame"; readonly text: string; readonly status: Status }
  | { readonly kind: "narration" | "notice"; readonly text: string }
  /** The screen has come to rest, and this link's fragment would bring it back. */
  | { readonly kind: "place"; readonly fragment: string }
  | { readonly kind: "next-lesson" }
  | { readonly kind: "download"; readonly name: string; readonly text: string }
  /** `givenAway` is empty if the link holds nothing of the user's own. */
  | { readonly kind: "link"; readonly fragment: string; readonly givenAway: string }
  /** The subject cannot be shown, or no link can be made. */
  | { readonly kind: "cannot-open" | "cannot-link"; readonly problem: string };
