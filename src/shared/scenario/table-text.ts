/** What a table's lines are meant to be, judged by their text and not by any engine's parser. */
import { FIELDS } from "../engine/engine.ts";
import { type Origin, origins } from "../libc/stdio.ts";

const COMMENT_OR_BLANK = /^[ \t]*(#|$)/;
/** A name, bare or between matching quotes, and then an equals sign. */
const ASSIGNMENT = /^[ \t]*(["']?)[a-zA-Z_][\w.-]*\1[ \t]*=/;
/** A word such as `@daily`. Some engines allow a dash before a schedule. */
const AT_WORD = /^-?@/;
const BLANKS = /[ \t]+/;
/** An @ word, or else up to five words, with the blanks before each. */
const SCHEDULE = /^(?:[ \t]*-?@[^ \t]*|(?:[ \t]*[^ \t]+){0,5})/;

/** Whether a line is a comment, or is blank. */
export function isComment(text: string): boolean {
  return COMMENT_OR_BLANK.test(text);
}

export function isAssignment(text: string): boolean {
  return ASSIGNMENT.test(text);
}

/** Whether a line's first word stands in place of all five time fields, as `@daily` does. */
export function isAtWord(word: string): boolean {
  return AT_WORD.test(word);
}

/** How many words the schedule takes up, in a job line that begins with this word. */
export function scheduleLength(firstWord: string): number {
  return isAtWord(firstWord) ? 1 : FIELDS.length;
}

/** The lines that are meant as jobs, whatever an engine makes of them. */
export function jobLines(file: string, text: string): Origin[] {
  return origins(file, text).filter((line) => !isComment(line.text) && !isAssignment(line.text));
}

/** The words of a job line that follow its time fields or its @ word. */
export function wordsAfterSchedule(text: string): string[] {
  const words = text.trim().split(BLANKS);
  return words.slice(scheduleLength(words[0] ?? ""));
}

/** The time fields of a job line, or its @ word. */
export function scheduleWords(text: string): string[] {
  const words = text.trim().split(BLANKS);
  return words.slice(0, scheduleLength(words[0] ?? ""));
}

/** The same, just as they are written. */
export function scheduleText(text: string): string {
  return SCHEDULE.exec(text)?.[0] ?? "";
}

/** Whether a line means "every so often", and not a set time: its minute or hour opens with `*`. */
export function isWildcard(text: string): boolean {
  const [minute = "", hour = ""] = scheduleWords(text);
  return minute === "@hourly" || minute.startsWith("*") || hour.startsWith("*");
}
