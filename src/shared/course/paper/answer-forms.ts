/** The forms in which a question is answered: what the student is told, and how each is read. */
import { two } from "../../libc/strftime.ts";

export const ANSWER_FORMS = [
  "minutes",
  "weekdays",
  "time",
  "count",
  "parent",
  "place",
  "yes-no",
] as const;
export type AnswerForm = (typeof ANSWER_FORMS)[number];

interface FormRules {
  /** It finishes a sentence that begins with "Write". */
  readonly instruction: string;
  /** Whether an answer has any number of items, and not exactly one. */
  readonly isList: boolean;
  /** One item in its standard spelling, or undefined if the word is not one. */
  read(word: string): string | undefined;
}

/** Hours, minutes, perhaps seconds, and perhaps the half of the day: `9:05:00pm`. */
const TIME_OF_DAY = /^(\d\d?):([0-5]\d)(?::([0-5]\d)(?:\.0+)?)?(am|pm)?$/;
/** The ` PM` or ` p.m.` that a spreadsheet puts after a time. */
const HALF_OF_DAY = /(?<=\d)\s*([ap])\.? ?m\b\.?/g;
/** A whole number, to which a spreadsheet may have added `.00` or `,00`. */
const WHOLE_NUMBER = /^(\d{1,6})(?:[.,]0{1,2})?$/;
const LIST_SEPARATOR = /[\s,;]+/;

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const SHORT_DAY = "Mon".length;
const WORDS_FOR_NONE = ["none", "never", "nothing"];
/** A form's true-or-false question exports `True` or `False`. */
const WORDS_FOR_YES = ["yes", "y", "true"];
const WORDS_FOR_NO = ["no", "n", "false"];

/** A time on the 24-hour clock, as `21:05`, and its seconds if it has any. */
function readTime(word: string): { minute: string; seconds: string | undefined } | undefined {
  const [, hours, minutes, seconds, half] = TIME_OF_DAY.exec(word) ?? [];
  if (hours === undefined) return undefined;
  let hour = Number(hours);
  if (half !== undefined) {
    if (hour < 1 || hour > 12) return undefined;
    hour = (hour % 12) + (half === "pm" ? 12 : 0);
  }
  return hour < 24 ? { minute: `${two(hour)}:${minutes}`, seconds } : undefined;
}

function readSecond(word: string): string | undefined {
  const time = readTime(word);
  return time?.seconds === undefined ? undefined : `${time.minute}:${time.seconds}`;
}

function readWeekday(word: string): string | undefined {
  if (word.length < SHORT_DAY) return undefined;
  return WEEKDAYS.find((day) => day.toLowerCase().startsWith(word))?.slice(0, SHORT_DAY);
}

function readCount(word: string): string | undefined {
  if (word === "none") return "0";
  const digits = WHOLE_NUMBER.exec(word)?.[1];
  return digits === undefined ? undefined : String(Number(digits));
}

function readYesOrNo(word: string): string | undefined {
  if (WORDS_FOR_YES.includes(word)) return "yes";
  return WORDS_FOR_NO.includes(word) ? "no" : undefined;
}

function oneWordOf(...words: string[]): FormRules {
  return {
    instruction: `one word: ${words.slice(0, -1).join(", ")} or ${words.at(-1)}`,
    isList: false,
    read: (word) => words.find((each) => each === word),
  };
}

const RULES: Readonly<Record<AnswerForm, FormRules>> = {
  minutes: {
    instruction:
      "the minute of each start, on the 24-hour clock, as in 23:05 23:40. " +
      'Two starts in one minute are written twice, and no start at all is "none"',
    isList: true,
    read: (word) => readTime(word)?.minute,
  },
  weekdays: {
    instruction: 'the day of the week of each start, as in Fri Sat. No start at all is "none"',
    isList: true,
    read: readWeekday,
  },
  time: { instruction: "a time with its seconds, as in 23:05:09", isList: false, read: readSecond },
  count: { instruction: "a number", isList: false, read: readCount },
  parent: oneWordOf("script", "init", "gone"),
  place: oneWordOf("mail", "file", "nowhere"),
  "yes-no": { instruction: "yes or no", isList: false, read: readYesOrNo },
};

/** `Write a number.` */
export function instructionFor(form: AnswerForm): string {
  return `Write ${RULES[form].instruction}.`;
}

/** The items of what a student wrote, or undefined if any of it cannot be read. */
export function readAnswer(form: AnswerForm, written: string): string[] | undefined {
  const { isList, read } = RULES[form];
  const lowerCase = written.normalize("NFKC").trim().toLowerCase();
  // A spreadsheet may leave the apostrophe that marks a cell as text, and a student a full stop.
  const text = lowerCase.replace(HALF_OF_DAY, "$1m").replace(/^'|\.$/g, "");
  if (isList && WORDS_FOR_NONE.includes(text)) return [];

  const words = isList ? text.split(LIST_SEPARATOR) : [text];
  const items = words.filter((word) => word !== "" && word !== "and").map(read);
  const isReadable = items.length > 0 && items.every((item) => item !== undefined);
  return isReadable ? items : undefined;
}

export function formatAnswer(items: readonly string[]): string {
  return items.length === 0 ? "none" : items.join(" ");
}

/** The order of the items does not matter, but how often each comes does. */
export function isSameAnswer(one: readonly string[], other: readonly string[]): boolean {
  return formatAnswer(one.toSorted()) === formatAnswer(other.toSorted());
}
