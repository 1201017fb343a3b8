/** The table's grammar, which POSIX later fixed: stars, and lists of numbers and ranges. */
import { EOF, type FILE, type Origin, type Os, type Passwd } from "../shared/unix.ts";

/** The values that a field allows: `set[v]` is 1 if it allows v. */
export type ValueSet = Uint8Array;

export interface Entry {
  readonly minute: ValueSet;
  readonly hour: ValueSet;
  readonly dom: ValueSet;
  readonly month: ValueSet;
  readonly dow: ValueSet;
  /** Both day fields are restricted, so either one may match. */
  readonly either_day: boolean;
  readonly command: string;
  readonly input: string;
  readonly pw: Passwd;
  readonly origin: Origin;
}

/** One field, and the blanks after it. */
const FIELD = "([^ \\t]+)[ \\t]+";
/** Five fields, and then the command. */
const JOB_LINE = new RegExp(`^[ \\t]*${FIELD.repeat(5)}([^ \\t].*)$`, "s");
const COMMENT_OR_BLANK = /^[ \t]*(#|$)/;
const NUMBER_OR_RANGE = /^(\d+)(?:-(\d+))?$/;
/** A percent sign with no backslash before it. */
const BARE_PERCENT = /(?<!\\)%/;

/** Parses a table. A bad line costs only itself. */
export function read_table(os: Os, file: FILE, pw: Passwd): { entries: Entry[]; errors: string[] } {
  const entries: Entry[] = [];
  const errors: string[] = [];
  while (file.peek() !== EOF) {
    const origin = file.origin();
    const text = file.until("\n");
    file.getc();
    if (COMMENT_OR_BLANK.test(text)) continue;

    const entry = read_entry(text, pw, origin);
    // [Keep or drop the line] A bad one is remembered, for the mail to its owner.
    if (typeof entry === "string") {
      os.note("rejected", { origin, reason: entry });
      errors.push(`line ${origin.line}, ${entry}: ${text}\n`);
    } else {
      entries.push(entry);
    }
  }
  return { entries, errors };
}

/** Parses one line, or says what is wrong with it. There are no variables and no @ words yet. */
function read_entry(text: string, pw: Passwd, origin: Origin): Entry | string {
  const words = JOB_LINE.exec(text)?.slice(1);
  if (!words) return "too few fields";
  const [minutes = "", hours = "", days = "", months = "", weekdays = "", rest = ""] = words;

  const minute = read_field(minutes, 0, 59);
  if (!minute) return "bad minute";
  const hour = read_field(hours, 0, 23);
  if (!hour) return "bad hour";
  const dom = read_field(days, 1, 31);
  if (!dom) return "bad day-of-month";
  const month = read_field(months, 1, 12);
  if (!month) return "bad month";
  // Sunday is 0 and only 0.
  const dow = read_field(weekdays, 0, 6);
  if (!dow) return "bad day-of-week";
  const either_day = days !== "*" && weekdays !== "*";

  // The first % without a backslash ends the command. Later ones divide its input into lines.
  const parts = rest.split(BARE_PERCENT).map((part) => part.replaceAll("\\%", "%"));
  const [command = "", ...lines] = parts;
  const input = lines.map((line) => `${line}\n`).join("");
  return { minute, hour, dom, month, dow, either_day, command, input, pw, origin };
}

/** A field's values, or undefined if it is malformed or out of bounds. */
function read_field(word: string, low: number, high: number): ValueSet | undefined {
  const set = new Uint8Array(high + 1);
  if (word === "*") return set.fill(1, low);

  for (const item of word.split(",")) {
    const digits = NUMBER_OR_RANGE.exec(item);
    if (!digits) return undefined;
    const from = Number(digits[1]);
    const to = Number(digits[2] ?? from);
    if (Math.min(from, to) < low || Math.max(from, to) > high) return undefined;

    if (from <= to) {
      set.fill(1, from, to + 1);
    } else {
      // A range may wrap: 22-2 is late evening and early morning. Vixie's cron does not allow that.
      set.fill(1, from);
      set.fill(1, low, to + 1);
    }
  }
  return set;
}
