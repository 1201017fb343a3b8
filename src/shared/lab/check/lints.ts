/** What can be seen in a line's text alone. What each engine then does with the line is found out elsewhere, by asking it. */
import { FIELDS, type FieldName, type Line } from "../../engine.ts";
import { DAY_NAMES, MONTH_NAMES } from "../../kernel/calendar.ts";
import { mayNameUser } from "../scenario/crontab.ts";
import { allowedValues, FIELD_RANGES, FIELD_WORDS, formatValues } from "../schedule.ts";

export interface Hit {
  readonly rule: string;
  readonly column: number;
  readonly message: string;
  readonly mend: string;
  /** Whether it accounts for an engine's refusing the line. */
  readonly explainsRejection?: boolean;
  /** Whether an engine that accepts the line has taken it to mean something else. */
  readonly misread?: (line: Line) => boolean;
  /** Whether one that accepts it, and reads it as documented, will surprise its author all the same. */
  readonly surprises?: (line: Line) => boolean;
}

interface Word {
  readonly text: string;
  readonly column: number;
}

const always = (): boolean => true;
const BAD = { explainsRejection: true, misread: always };
const NEWER = { explainsRejection: true };

function numberOf(word: string, field: FieldName): number {
  const names = field === "month" ? ["", ...MONTH_NAMES] : field === "dow" ? DAY_NAMES : [];
  const index = names.findIndex((name) => name !== "" && name.toLowerCase() === word.toLowerCase());
  return index >= 0 ? index : /^\d+$/.test(word) ? Number(word) : Number.NaN;
}

function* lintStep(field: FieldName, range: string, step: number, column: number): Generator<Hit> {
  const [low, high] = FIELD_RANGES[field];
  const size = high - low + 1;
  const word = FIELD_WORDS[field];
  if (step === 0) {
    yield {
      rule: "step-zero",
      column,
      message: "a step of 0 makes no progress",
      mend: "use a step of 1 or more",
      ...BAD,
    };
  } else if (/^\w+$/.test(range)) {
    yield {
      rule: "step-without-range",
      column,
      message: `${range}/${step} has no range to step through, so it is not "from ${range}, every ${step}"`,
      mend: `write ${range}-${high}/${step}`,
      ...BAD,
    };
  } else {
    const values = Array.from({ length: Math.ceil(size / step) }, (_, index) => low + index * step);
    if (range === "*" && field !== "dow" && (field === "dom" || size % step !== 0) && step > 1) {
      const message = `a step is not an interval: it starts again with each ${field === "minute" ? "hour" : field === "hour" ? "day" : field === "dom" ? "month" : "year"}, so this is ${word} ${formatValues(values)}`;
      yield {
        rule: "step-is-not-interval",
        column,
        message,
        mend: field === "dom" ? "list the days that you mean" : `use a step that divides ${size}, or several lines`,
        surprises: always,
      };
    }
    yield {
      rule: "step",
      column,
      message: "steps came with Vixie's cron",
      mend: "for these engines, list the values",
      ...NEWER,
    };
  }
}

function* lintItem(field: FieldName, item: string, column: number): Generator<Hit> {
  const [, range = "", step] = /^([^/]*)(?:\/(\d+))?$/.exec(item) ?? [];
  const [first = "", last] = range.split("-");
  const [from, to] = [numberOf(first, field), numberOf(last ?? first, field)];
  const [low, high] = FIELD_RANGES[field];
  if (/[?#]|^\d*[LW]+$/.test(item)) {
    yield {
      rule: "quartz",
      column,
      message: `${item} belongs to Quartz and its like, and no Unix cron knows ?, L, W or #`,
      mend: item === "?" ? "write *" : "test the date in the command",
      ...BAD,
    };
  } else if (item.includes("~")) {
    yield {
      rule: "random-range",
      column,
      message: "only cronie reads ~ as a random choice",
      mend: "for these engines, choose a value",
      ...NEWER,
      misread: (line) => line.delay === undefined,
    };
  } else if (range !== "*" && (Number.isNaN(from + to) || range.split("-").length > 2)) {
    const mend =
      /^[a-z]{4,}/i.test(item) && (field === "dow" || field === "month")
        ? "use the first three letters of the name"
        : `write numbers from ${low} to ${high}, ranges, or *`;
    // cronie takes a dash before the first field for "do not log".
    const quiet = field === "minute" && /^-[\d*]/.test(item);
    yield {
      rule: "malformed-field",
      column,
      message: `"${item}" is not a ${FIELD_WORDS[field]}`,
      mend,
      ...BAD,
      misread: (line) => !quiet || line.delay === undefined,
    };
  } else if (range !== "*" && (Math.min(from, to) < low || Math.max(from, to) > (field === "dow" ? 7 : high))) {
    yield {
      rule: "out-of-range",
      column,
      message: `the ${FIELD_WORDS[field]} runs from ${low} to ${high}, so ${item} is outside it`,
      mend: `use values from ${low} to ${high}`,
      ...BAD,
    };
  } else {
    if (from > to) {
      const sunday = field === "dow" && to === 0;
      const message = sunday
        ? `Sunday is 0 here, so ${range} runs backwards and holds no day`
        : `${range} runs backwards, and holds no value`;
      yield {
        rule: sunday ? "sunday-ends-range" : "reversed-range",
        column,
        message,
        mend: `write ${from === high ? from : `${from}-${high}`},${to === low ? to : `${low}-${to}`}`,
        explainsRejection: true,
        misread: (line) => !line.accepts(field, from),
      };
    }
    if (field === "dow" && to === 7) {
      yield {
        rule: "sunday-as-7",
        column,
        message: "before Vixie's cron, Sunday was only 0",
        mend: "write 0 for Sunday",
        ...NEWER,
        misread: (line) => step === undefined && !line.accepts("dow", 0),
      };
    }
    if (step !== undefined) yield* lintStep(field, range, Number(step), column);
    if (/[a-z]/i.test(range))
      yield {
        rule: "name",
        column,
        message: "names came with Vixie's cron",
        mend: "for these engines, use numbers",
        ...NEWER,
      };
  }
}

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
  const isImpossible = (line: Line): boolean => {
    const [days, months] = [allowedValues(line, "dom"), allowedValues(line, "month")];
    const longest = Math.max(...months.map((month) => new Date(Date.UTC(2000, month, 0)).getUTCDate()));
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
    const broken = /\+\S*%$/.test(percent) || open("'") || open('"') || open("`") || /\([^)]*$/.test(percent);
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

/** Characters that word processors and web pages put in place of plain ones. */
export function* lintCharacters(text: string, fieldsEnd: number): Generator<Hit> {
  const space = text.search(/[\u00a0\u2000-\u200b\u202f\u3000]/);
  if (space >= 0) {
    const effect = space < fieldsEnd ? BAD : { surprises: always };
    yield {
      rule: "non-breaking-space",
      column: space + 1,
      message: "this looks like a space, but neither cron nor the shell takes it for one",
      mend: "type an ordinary space",
      ...effect,
    };
  }
  const quote = text.search(/[\u2018\u2019\u201c\u201d]/);
  if (quote >= 0)
    yield {
      rule: "curly-quote",
      column: quote + 1,
      message: "a curly quote quotes nothing",
      mend: "type \" or '",
      surprises: always,
    };
}

export function* lintJob(text: string, system: boolean): Generator<Hit> {
  const words = [...text.matchAll(/[^ \t\u00a0\r\uFEFF]+/g)]
    .slice(0, 8)
    .map((match) => ({ text: match[0], column: match.index + 1 }));
  const named = /^-?@/.test(words[0]?.text ?? "");
  const [next, afterNext] = words.slice(named ? 1 : 5);
  yield* lintCharacters(text, (next?.column ?? text.length + 1) - 1);
  if (named) {
    const known = /^-?@(reboot|yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(words[0]?.text ?? "");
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
      message: "a sixth time field is taken for the start of the command: Unix cron has no seconds or years",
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

/** A variable line. The `Line` that its tests are given is a job placed below it. */
export function* lintVariable(text: string): Generator<Hit> {
  const [, lead = "", name = "", value = ""] = /^([ \t]*["']?([\w.-]+)["']?[ \t]*=[ \t]*)(.*)$/s.exec(text) ?? [];
  const column = lead.length + 1;
  yield* lintCharacters(text, 0);
  if (value.trim() === "") {
    yield {
      rule: "empty-value",
      column,
      message: `a bare ${name}= is not a variable to most crons, but a bad job line`,
      mend: `write ${name}=""`,
      explainsRejection: true,
    };
  }
  if (/\$[{a-zA-Z_(]/.test(value)) {
    yield {
      rule: "variable-not-expanded",
      column: column + value.indexOf("$"),
      message: "nothing in a variable line is expanded, so the $ stays as it is",
      mend: "write the value out in full, or set it in the command",
      surprises: (line) => line.env[name]?.includes("$") === true,
    };
  }
  const comment = /^["']/.test(value) && /["']\s*$/.test(value) ? -1 : value.search(/[ \t]#/);
  if (comment >= 0) {
    yield {
      rule: "comment-in-variable",
      column: column + comment + 1,
      message: "this is not a comment, but part of the value",
      mend: "put the comment on a line of its own",
      explainsRejection: true,
      misread: (line) => line.env[name]?.includes("#") === true,
    };
  } else if (value.includes("#")) {
    yield {
      rule: "hash-cuts-value",
      column: column + value.indexOf("#"),
      message: "the value is cut off at the #",
      mend: "set the variable in the command",
      misread: (line) => line.env[name]?.includes("#") === false,
    };
  }
  const ignored: Record<string, (line: Line) => boolean> = {
    CRON_TZ: (line) => line.zone === undefined,
    RANDOM_DELAY: (line) => line.delay === undefined,
    TZ: always,
  };
  if (Object.hasOwn(ignored, name)) {
    yield {
      rule: "variable-ignored",
      column: text.indexOf(name) + 1,
      message: `${name} is passed to the job, and has no effect on when it runs`,
      mend: name === "RANDOM_DELAY" ? "sleep in the command" : "write the times in the machine's zone",
      surprises: ignored[name],
    };
  }
  yield {
    rule: "variable",
    column: 1,
    message: "variable lines came with Vixie's cron",
    mend: "for these engines, set it in the command",
    ...NEWER,
  };
}
