/** Rules on a schedule as a whole: an @ word, or five time fields taken together. */
import { type Engine, FIELDS, type ParsedLine } from "../../engine/engine.ts";
import { allowedValues } from "../../engine/schedule.ts";
import { lintItem } from "./field.ts";
import { type LinePiece, splitItems } from "./pieces.ts";
import { ALWAYS_SURPRISES, type Suspicion, WRONG_IF_REJECTED } from "./suspicion.ts";

const KNOWN_AT_WORD = /^-?@(reboot|yearly|annually|monthly|weekly|daily|midnight|hourly)$/;

/** The most days that each month can have, from January on. */
const MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export function lintAtWord({ text, column }: LinePiece): Suspicion {
  const isKnown = KNOWN_AT_WORD.test(text);
  return {
    rule: isKnown ? "at-word" : "unknown-at-word",
    column,
    message: isKnown
      ? "@ words came with Vixie's cron"
      : "the @ words are reboot, hourly, daily, midnight, weekly, monthly, yearly and annually, " +
        "in small letters",
    mend: "write the five fields",
    ...WRONG_IF_REJECTED,
  };
}

/** With both day fields set, some engines want either of them to match, and some want both. */
function* lintBothDayFields(dom: LinePiece, dow: LinePiece): Generator<Suspicion> {
  yield {
    rule: "either-day",
    column: dom.column,
    message: "with both day fields set, the job runs when either matches",
    mend: "for both, keep one field and test the other in the command",
    surprises: (line) => line.eitherDay,
  };
  const hasLeadingStar = dom.text.startsWith("*") || dow.text.startsWith("*");
  yield {
    rule: hasLeadingStar ? "leading-star" : "both-days",
    column: dom.column,
    message: hasLeadingStar
      ? "a day field that begins with * makes both day fields necessary, where either would do"
      : "here both day fields must match, where later crons take either",
    mend: "use two lines for either, or test one day in the command for both",
    surprises: (line) => !line.eitherDay,
  };
}

/** Whether a line waits for a date such as 30 February, and for no other. */
function needsImpossibleDate(line: ParsedLine): boolean {
  const days = allowedValues(line, "dom");
  const months = allowedValues(line, "month");
  if (line.eitherDay || days.length === 0 || months.length === 0) return false;
  const longestMonth = Math.max(...months.map((month) => MONTH_LENGTHS[month - 1] ?? 0));
  return days.every((day) => day > longestMonth);
}

function* lintFieldsTogether(fields: readonly LinePiece[]): Generator<Suspicion> {
  const [minute, hour, dom, , dow] = fields;
  if (!minute || !hour || !dom || !dow) return;
  if (minute.text === "*" && hour.text !== "*") {
    yield {
      rule: "every-minute",
      column: minute.column,
      message: "the * in the minute field runs this 60 times in each of its hours",
      mend: "for one run, put 0 there",
      ...ALWAYS_SURPRISES,
    };
  }
  if (dom.text !== "*" && dow.text !== "*") yield* lintBothDayFields(dom, dow);
  // Only the 30th and the 31st can be missing from a month in every year.
  if (dom.text.startsWith("3")) {
    yield {
      rule: "no-such-date",
      column: dom.column,
      message: "these months have no such day, so the job never runs",
      mend: "choose a day that they have",
      surprises: needsImpossibleDate,
    };
  }
}

/** `fields` are the first five words of a job line, or as many of them as it has. */
export function* lintTimeFields(
  fields: readonly LinePiece[],
  known: readonly Engine[],
): Generator<Suspicion> {
  for (const [index, name] of FIELDS.entries()) {
    const field = fields[index];
    if (!field) break;
    for (const item of splitItems(field)) yield* lintItem(name, item, known);
  }
  yield* lintFieldsTogether(fields);
}
