import { FIELDS, type FieldName, type ParsedLine } from "../../engine/engine.ts";
import { allowedValues } from "../../engine/schedule.ts";
import { mayNameUser } from "../../scenario/crontab.ts";
import { lintCharacters } from "./characters.ts";
import { lintItem } from "./field.ts";
import { always, BAD, type Hit, NEWER, type Word } from "./hit.ts";

function* lintSchedule([minute, hour, dom, , dow]: readonly Word[]): Generator<Hit> {
  if (!minute || !hour || !dom || !dow) return;
  if (minute.text === "*" && hour.text !== "*") {
    yield {
      rule: "every-minute",
      column: minute.column,
      message: "the * in the minute field runs this 60 times in each of its hours",
      mend: "for one run, put 0 there",
      surprises: always,
    };
  }
  if (dom.text !== "*" && dow.text !== "*") {
    yield {
      rule: "either-day",
      column: dom.column,
      message: "with both day fields set, the job runs when either matches",
      mend: "for both, keep one field and test the other in the command",
      surprises: (line) => line.eitherDay,
    };
    const starred = dom.text.startsWith("*") || dow.text.startsWith("*");
    const message = starred
      ? "a day field that begins with * makes both day fields necessary, where either would do"
      : "here both day fields must match, where later crons take either";
    yield {
      rule: starred ? "leading-star" : "both-days",
      column: dom.column,
      message,
      mend: "use two lines for either, or test one day in the command for both",
      surprises: (line) => !line.eitherDay,
    };
  }
  const isImpossible = (line: ParsedLine): boolean => {
    const [days, months] = [allowedValues(line, "dom"), allowedValues(line, "month")];
    const longest = Math.max(
      ...months.map((month) => new Date(Date.UTC(2000, month, 0)).getUTCDate()),
    );
    return !line.eitherDay && months.length > 0 && days.length > 0 && Math.min(...days) > longest;
  };
  if (/^3/.test(dom.text))
    yield {
      rule: "no-such-date",
      column: dom.column,
      message: "these months have no such day, so the job never runs",
      mend: "choose a day that they have",
      surprises: isImpossible,
    };
}

function* lintCommand(text: string, { column }: Word): Generator<Hit> {
  const command = text.slice(column - 1);
  const percent = /^(?:[^\\%]|\\.){0,5000}%/.exec(command)?.[0];
  if (percent) {
    const open = (quote: string): boolean => percent.split(quote).length % 2 === 0;
    const broken =
      /\+\S*%$/.test(percent) || open("'") || open('"') || open("`") || /\([^)]*$/.test(percent);
    const message = broken
      ? "an unescaped % ends the command, in the middle of a word"
      : "an unescaped % ends the command, and the rest is its input";
    yield {
      rule: "percent",
      column: column + percent.length - 1,
      message,
      mend: "for a percent sign, write \\%",
      ...(broken ? { misread: always } : { surprises: (line) => line.stdin !== "" }),
    };
  }
  if (/(^|[^\\])(\\\\)*\\$/.test(command.slice(-100))) {
    yield {
      rule: "continuation",
      column: text.length,
      message: "a backslash does not continue a crontab line",
      mend: "put the command on one line, or in a script",
      misread: always,
    };
  }
}

export function* lintJob(text: string, system: boolean): Generator<Hit> {
  const words = [...text.matchAll(/[^ \t\u00a0\r\uFEFF]+/g)]
    .slice(0, 8)
    .map((match) => ({ text: match[0], column: match.index + 1 }));
  const named = /^-?@/.test(words[0]?.text ?? "");
  const [next, afterNext] = words.slice(named ? 1 : 5);
  yield* lintCharacters(text, (next?.column ?? text.length + 1) - 1);
  if (named) {
    const known = /^-?@(reboot|yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(
      words[0]?.text ?? "",
    );
    const message = known
      ? "@ words came with Vixie's cron"
      : "the @ words are reboot, hourly, daily, midnight, weekly, monthly, yearly and annually, in small letters";
    yield {
      rule: known ? "at-word" : "unknown-at-word",
      column: words[0]?.column ?? 1,
      message,
      mend: "write the five fields",
      ...NEWER,
    };
  } else if (!/^[-\d*~,?]/.test(words[0]?.text ?? "")) {
    yield {
      rule: "not-a-job",
      column: words[0]?.column ?? 1,
      message: "this is not a job, a variable or a comment",
      mend: "begin it with five time fields, or with #",
      ...BAD,
    };
    return;
  } else {
    const fields = words.slice(0, 5);
    for (const [index, word] of fields.entries()) {
      let { column } = word;
      for (const item of word.text.split(",").slice(0, 100)) {
        yield* lintItem(FIELDS[index] as FieldName, item, column);
        column += item.length + 1;
      }
    }
    yield* lintSchedule(fields);
  }
  if (!next) {
    yield {
      rule: "no-command",
      column: text.length + 1,
      message: "the line ends before its command",
      mend: "give five time fields and then a command",
      ...BAD,
    };
  } else if (
    !named &&
    afterNext &&
    /^([*?]|[\d*][\d*,/-]*|(mon|tue|wed|thu|fri|sat|sun)([-,][a-z]{3})*)$/i.test(next.text)
  ) {
    yield {
      rule: "six-fields",
      column: next.column,
      message:
        "a sixth time field is taken for the start of the command: Unix cron has no seconds or years",
      mend: "remove the seconds or the year",
      ...BAD,
    };
  } else if (system && !mayNameUser(text) && !/^(root|daemon)$/.test(next.text)) {
    yield {
      rule: "user-column-missing",
      column: next.column,
      message: `in a system table this word must be a user, and "${next.text}" looks like the command`,
      mend: "put a user's name before the command, or leave out --system",
      ...BAD,
    };
  }
  if (next) yield* lintCommand(text, next);
}
