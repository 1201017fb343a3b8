import type { FieldName } from "../../engine/engine.ts";
import { FIELD_RANGES, FIELD_WORDS, formatValues } from "../../engine/schedule.ts";
import { DAY_NAMES, MONTH_NAMES } from "../../kernel/calendar.ts";
import { always, BAD, type Hit, NEWER } from "./hit.ts";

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
        mend:
          field === "dom"
            ? "list the days that you mean"
            : `use a step that divides ${size}, or several lines`,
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

/** One item of a field's list. */
export function* lintItem(field: FieldName, item: string, column: number): Generator<Hit> {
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
  } else if (
    range !== "*" &&
    (Math.min(from, to) < low || Math.max(from, to) > (field === "dow" ? 7 : high))
  ) {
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
