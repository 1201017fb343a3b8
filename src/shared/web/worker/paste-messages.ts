/** What the paste page and its worker say to each other. */
import type { StyledLine } from "../../text/styled-line.ts";
import type { Moment } from "../../ui/state/moment.ts";
import type { LinkTarget, TextInput } from "../link/target.ts";

/** With no `at`, the question is about a time at which the line was due. */
export type PasteQuestion = Pick<Moment, "table" | "line" | "at">;

/** What the user has pasted, and chosen. It is a link's target, so a link can hold it. */
export interface Paste extends LinkTarget {
  readonly input: TextInput;
  readonly moment?: PasteQuestion | undefined;
}

/** With a moment the answer is that of `why`. Without, it is `check` and then `compare`. */
export interface PasteRequest {
  readonly kind: "paste";
  readonly paste: Paste;
  /** The columns that an answer may take. */
  readonly width: number;
}

export interface OfferedEngine {
  readonly name: string;
  readonly label: string;
  readonly isCurrent: boolean;
}

/** A line that Why can be asked about. */
export interface OfferedJob {
  readonly table: string;
  readonly line: number;
  readonly text: string;
}

/** Some lines of an answer and, for each engine that they are about, the step that decided it. */
export interface AnswerPart {
  readonly lines: readonly StyledLine[];
  readonly steps?: readonly { readonly label: string; readonly target: LinkTarget }[];
}

export type AnswerName = "check" | "compare" | "why";

export interface PasteAnswer {
  readonly kind: "answer";
  readonly name: AnswerName;
  readonly parts: readonly AnswerPart[];
  /** What gives this answer again, and what a link to that gives away. */
  readonly link: Paste;
  readonly givenAway: string;
}

export type PasteReport =
  | { readonly kind: "choices"; readonly engines: OfferedEngine[]; readonly isScenario: boolean }
  | { readonly kind: "jobs"; readonly jobs: readonly OfferedJob[] }
  /** The run that `compare` is about, for the stepper. */
  | { readonly kind: "run"; readonly run: LinkTarget }
  /** An answer in one sentence. */
  | { readonly kind: "verdict"; readonly verdict: StyledLine }
  | { readonly kind: "notice"; readonly text: string }
  | { readonly kind: "progress"; readonly done: number }
  | PasteAnswer
  /** Either of these is the last report. */
  | { readonly kind: "problem"; readonly text: string }
  | { readonly kind: "finished" };
