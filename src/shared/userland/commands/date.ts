/** date(1): prints a time, and sets the clock if it is given -s or a bare timestamp. */
import { type Os, type Program, strerror, strftime, type Task, type time_t } from "../../unix.ts";
import { hasOption, optionValue, type ParsedArguments, withOptions } from "../getopt.ts";
import { complain, printLine } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";
import { readClockSetting, readDateText } from "./date-input.ts";

function isFormat(operand: string): boolean {
  return operand.startsWith("+");
}

function formatOf({ options, operands }: ParsedArguments): string {
  const given = operands.find(isFormat);
  if (given !== undefined) return given.slice(1);
  if (options.has("R")) return "%a, %d %b %Y %T %z";
  if (options.has("I")) return "%F";
  return "%a %b %e %T %Z %Y";
}

function printTime(os: Os, time: time_t, args: ParsedArguments): Task<number> {
  return printLine(os, strftime(formatOf(args), os.localtime(time)));
}

function* setClockAndPrint(os: Os, time: time_t, args: ParsedArguments): Task<number> {
  const wasSet = os.settime(time);
  if (!wasSet) return complain(os, `date: cannot set date: ${strerror(os)}`);
  return yield* printTime(os, time, args);
}

export const date: Program = withOptions("u utc R I d: date: s: set: v:", (os, args) => {
  if (hasOption(args.options, "u", "utc")) os.setenv("TZ", "UTC0");

  const setting = args.operands.find((operand) => !isFormat(operand));
  if (setting !== undefined) {
    const time = readClockSetting(os, setting);
    if (time === undefined) return complain(os, `date: invalid date '${setting}'`);
    return setClockAndPrint(os, time, args);
  }

  const text = optionValue(args.options, "s", "set", "d", "date", "v");
  const time = text === undefined ? os.time() : readDateText(os, text);
  if (time === undefined) return unsimulated(os, `date -d '${text}'`);
  if (hasOption(args.options, "s", "set")) return setClockAndPrint(os, time, args);
  return printTime(os, time, args);
});
