/** What is needed to read a text as a scenario. Nothing in this folder asks the computer itself. */
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import { checkInputSize } from "../scenario/input-size.ts";
import type { time_t } from "../time/calendar.ts";
import type { RealFile } from "./real-file.ts";

/** The text of a crontab or a scenario. */
export interface Source {
  /** What messages call it. */
  readonly name: string;
  readonly text: string;
  readonly isCrontab: boolean;
  /** The file that it was read from, if there is one. */
  readonly file?: RealFile | undefined;
}

/** How the user wants it read. These are the command's options of the same names. */
export interface ReadingOptions {
  readonly zone?: string | undefined;
  readonly start?: string | undefined;
  readonly for?: string | undefined;
  readonly system?: boolean | undefined;
  readonly user?: string | undefined;
  readonly raw?: boolean | undefined;
}

export type Notify = (message: string) => void;

/** What the command, or the page, knows of where it runs. */
export interface Surroundings {
  /** Every built-in engine. */
  readonly engines: readonly Engine[];
  /** The programs that the lessons are about. */
  readonly programs: readonly Engine[];
  /** The modules that the user has named. */
  readonly own: readonly Engine[];
  now(): time_t;
  /** The zone of a crontab for which none is given. */
  zoneName(): string;
  /** Tells the user something that does not stop the work. */
  readonly notify: Notify;
}

/** All that a scenario may name. */
export function nameableIn({
  own,
  engines,
  programs,
}: Omit<Surroundings, "now" | "zoneName">): Engine[] {
  return [...own, ...engines, ...programs];
}

/** What to tell the user to put in a source that is empty. */
export function wantedIn(isCrontab: boolean): string {
  return isCrontab ? 'a crontab line, such as "30 2 * * * backup"' : "a start and a duration";
}

/** Refuses what is not text, is too long, or is empty. */
export function checkText(name: string, text: string, wanted: string): void {
  if (text.includes("\0")) {
    throw new InputError(`${name} is not UTF-8 text: save it as UTF-8, and not as UTF-16`);
  }
  checkInputSize([text], name);
  if (text.trim() === "") throw new InputError(`${name} is empty: give it ${wanted}`);
}
