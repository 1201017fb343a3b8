/** date(1): prints a time, and sets the clock if it is given -s or a bare timestamp. */
import { unknownDirective } from "../../libc/strftime.ts";
import { type Os, type Program, strerror, strftime, type Task } from "../../unix.ts";
import { optionValues, type ParsedArguments, withOptions } from "../getopt.ts";
import { complain, printLine } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";
import { mktime, wallTime } from "../wall-time.ts";
import { type DateReading, readDateText } from "./date-text.ts";

const OPTIONS = "u|utc|universal R|rfc-email|rfc-2822 I|iso-8601:: rfc-3339: d|date: s|set: v:";

const MMDD = /(?<month>\d\d)(?<day>\d\d)/;
const HHMM = /(?<hour>\d\d)(?<minute>\d\d)/;
const YEAR_AND_SECOND = /(?<year>\d\d|\d{4})?(?:\.(?<second>\d\d))?/;
/** POSIX's MMDDhhmm[[CC]YY][.ss], and BSD's hhmm. */
const CLOCK_SETTING = new RegExp(`^(?:${MMDD.source})?${HHMM.source}${YEAR_AND_SECOND.source}$`);

/** The value of BSD's -v, such as `-3d`. */
const ADJUSTMENT = /^([+-]\d+)([ymwdHMS])$/;
const ADJUSTMENT_UNITS: Readonly<Record<string, string>> = {
  y: "year",
  m: "month",
  w: "week",
  d: "day",
  H: "hour",
  M: "minute",
  S: "second",
};

/** By precision, which may be cut short: `-Is` is `-Iseconds`. */
const ISO_8601_FORMATS = {
  date: "%F",
  hours: "%FT%H%:z",
  minutes: "%FT%R%:z",
  seconds: "%FT%T%:z",
  ns: "%FT%T,%N%:z",
};
const RFC_3339_FORMATS = { date: "%F", seconds: "%F %T%:z", ns: "%F %T.%N%:z" };

function isFormat(operand: string): boolean {
  return operand.startsWith("+");
}

function formatWithPrecision(formats: Record<string, string>, wanted: string): string | undefined {
  return Object.entries(formats).find(([precision]) => precision.startsWith(wanted))?.[1];
}

function formatOf({ options, operands }: ParsedArguments): string | undefined {
  const given = operands.find(isFormat);
  if (given !== undefined) return given.slice(1);
  if (options.has("R")) return "%a, %d %b %Y %T %z";
  const iso = options.get("I");
  if (iso !== undefined) return formatWithPrecision(ISO_8601_FORMATS, iso);
  const rfc = options.get("rfc-3339");
  if (rfc !== undefined) return formatWithPrecision(RFC_3339_FORMATS, rfc);
  return "%a %b %e %T %Z %Y";
}

/** Reads the operand that sets the clock, such as `01201430`. */
function readClockSetting(os: Os, text: string): DateReading {
  const wall = wallTime(CLOCK_SETTING.exec(text)?.groups, os.localtime(os.time()));
  return wall === undefined ? "invalid" : mktime(os, wall);
}

function readAdjustments(os: Os, adjustments: readonly string[]): DateReading {
  const distances: string[] = [];
  for (const adjustment of adjustments) {
    const [, count, unit] = ADJUSTMENT.exec(adjustment) ?? [];
    if (unit === undefined) return "unsimulated";
    // BSD stops at the end of a month that is too short, where GNU carries on into the next.
    const mayOverflow = "ym".includes(unit) && os.localtime(os.time()).tm_mday > 28;
    if (mayOverflow) return "unsimulated";
    distances.push(`${count} ${ADJUSTMENT_UNITS[unit]}`);
  }
  return readDateText(os, distances.join(" "));
}

/** The time that is asked for, and the words that asked for it. */
function chosenTime(os: Os, args: ParsedArguments): { time: DateReading; words: string } {
  const text = args.options.get("s") ?? args.options.get("d");
  if (text !== undefined) return { time: readDateText(os, text), words: text };
  const adjustments = optionValues(args, "v");
  if (adjustments.length > 0) {
    return { time: readAdjustments(os, adjustments), words: adjustments.join(" ") };
  }
  const [operand] = args.operands;
  if (operand === undefined || isFormat(operand)) return { time: os.time(), words: "" };
  return { time: readClockSetting(os, operand), words: operand };
}

export const date: Program = withOptions(OPTIONS, function* (os, args): Task<number> {
  const { options, operands } = args;
  os.note("clue", { kind: "varies" });
  if (options.has("u")) os.setenv("TZ", "UTC0");
  const [operand = "+", second] = operands;
  const isSetting = !isFormat(operand);
  // Only BSD's way of setting the clock has two operands: a timestamp, and then a format.
  if (second !== undefined && !(isSetting && isFormat(second))) {
    return complain(os, `date: extra operand '${second}'`);
  }
  if (isSetting && (options.has("d") || options.has("s") || options.has("v"))) {
    return complain(os, `date: the argument '${operand}' lacks a leading '+'`);
  }

  const format = formatOf(args);
  if (format === undefined) return unsimulated(os, "date with that precision");
  const unknown = unknownDirective(format);
  if (unknown !== undefined) return unsimulated(os, `date +${unknown}`);

  const { time, words } = chosenTime(os, args);
  if (time === "invalid") return complain(os, `date: invalid date '${words}'`);
  if (time === "unsimulated") {
    return unsimulated(os, `date ${options.has("v") ? "-v" : "-d"} '${words}'`);
  }
  if (isSetting || options.has("s")) {
    const wasSet = os.settime(time);
    if (!wasSet) return complain(os, `date: cannot set date: ${strerror(os)}`);
  }

  const tm = os.localtime(time);
  // In place of a name such as CET, `strftime` gives the offset.
  const asksForZoneName = operand.includes("%Z") && tm.tm_gmtoff !== 0;
  if (asksForZoneName) unsimulated(os, "date +%Z");
  return yield* printLine(os, strftime(format, tm));
});
