/** What the stepper is to show, as plain data. It names engines, and never carries code. */
import type { Moment } from "../../ui/moment.ts";

export type { Moment };

/** One of the lessons that come with the page. */
export interface LessonInput {
  readonly lesson: string;
}

/** How to read a text. These are the command's options of the same names. */
export interface TextOptions {
  readonly zone?: string | undefined;
  readonly start?: string | undefined;
  readonly for?: string | undefined;
  readonly system?: boolean | undefined;
  readonly raw?: boolean | undefined;
}

export interface TextInput {
  /** What headings and messages call the text. */
  readonly name: string;
  readonly text: string;
  readonly kind: "scenario" | "crontab";
  readonly options?: TextOptions | undefined;
}

export interface Opening {
  readonly input: LessonInput | TextInput;
  /** Names of built-in engines, or `all`. Without them, the input's own choice is shown. */
  readonly engines?: readonly string[] | undefined;
  readonly moment?: Moment | undefined;
}
