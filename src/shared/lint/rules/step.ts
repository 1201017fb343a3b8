/** Rules on the step in a field such as `0-30/5`. */
import type { FieldName } from "../../engine/engine.ts";
import { FIELD_RANGES, FIELD_WORDS, formatValues } from "../../engine/schedule.ts";
import {
  ALWAYS_SURPRISES,
  type Suspicion,
  WRONG_EVERYWHERE,
  WRONG_IF_REJECTED,
} from "./suspicion.ts";

/** One number or one name, and so neither a range nor a star. */
const SINGLE_VALUE = /^\w+$/;

/** The period with which each field starts again from its lowest value. */
const RESTARTS_EACH = { minute: "hour", hour: "day", dom: "month", month: "year" };

/** A job with a smaller step of minutes just means "often", and one short gap does it no harm. */
const SMALLEST_MINUTE_STEP_REPORTED = 15;

/** A star with a step of 45 means minutes 0 and 45 of each hour, and not every 45 minutes. */
function* lintInterval(field: FieldName, step: number, column: number): Generator<Suspicion> {
  if (field === "dow" || step === 1) return;
  if (field === "minute" && step < SMALLEST_MINUTE_STEP_REPORTED) return;
  const [low, high] = FIELD_RANGES[field];
  const size = high - low + 1;
  // Months differ in length, so no step divides all of them.
  const isTrueInterval = field !== "dom" && size % step === 0;
  if (isTrueInterval) return;

  const values = Array.from({ length: Math.ceil(size / step) }, (_, index) => low + index * step);
  yield {
    rule: "step-is-not-interval",
    column,
    message:
      `a step is not an interval: it starts again with each ${RESTARTS_EACH[field]}, ` +
      `so this is ${FIELD_WORDS[field]} ${formatValues(values)}`,
    mend:
      field === "dom"
        ? "list the days that you mean"
        : `use a step that divides ${size}, or several lines`,
    ...ALWAYS_SURPRISES,
  };
}

/** `range` is the text before the slash, and `step` the number after it. */
export function* lintStep(
  field: FieldName,
  range: string,
  step: number,
  column: number,
): Generator<Suspicion> {
  if (step === 0) {
    yield {
      rule: "step-zero",
      column,
      message: "a step of 0 makes no progress",
      mend: "use a step of 1 or more",
      ...WRONG_EVERYWHERE,
    };
    return;
  }
  if (SINGLE_VALUE.test(range)) {
    const [low, high] = FIELD_RANGES[field];
    // Sunday may be written as 7, but a range that begins with it must begin at 0.
    const first = Number(range) > high ? low : range;
    yield {
      rule: "step-without-range",
      column,
      message:
        `${range}/${step} has no range to step through, ` +
        `so it is not "from ${range}, every ${step}"`,
      mend: `write ${first}-${high}/${step}`,
      ...WRONG_EVERYWHERE,
    };
    return;
  }
  if (range === "*") yield* lintInterval(field, step, column);
  yield {
    rule: "step",
    column,
    message: "steps came with Vixie's cron",
    mend: "for these engines, list the values",
    ...WRONG_IF_REJECTED,
  };
}
