/** The table's grammar. It has what POSIX asks for and no more: no steps, names or variables. */
import {
  EOF,
  type FILE,
  isblank,
  isdigit,
  type Origin,
  type Os,
  type Passwd,
} from "../../shared/unix.ts";
import type { Entry, ValueSet } from "../table.ts";

const UNEXPECTED = "unexpected character found in line.";
const OUT_OF_BOUNDS = "number out of bounds.";

export interface BadLine {
  readonly origin: Origin;
  readonly reason: string;
}

/** A time field: whether it was written as a star, and the values that it allows. */
interface Field {
  readonly is_star: boolean;
  readonly values: ValueSet;
}

/** The lowest and the highest value of each time field. Sunday is 0 and only 0. */
const BOUNDS = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12],
  [0, 6],
] as const;

/** A command: all that comes before a newline or a %. A backslash shields whatever follows it. */
const COMMAND = /^(?:\\.?|[^%\n])*/s;

/** Parses a table. A bad line costs only itself. */
export function readcron(os: Os, file: FILE, pw: Passwd): { entries: Entry[]; errors: BadLine[] } {
  const entries: Entry[] = [];
  const errors: BadLine[] = [];
  while (file.peek() !== EOF) {
    const origin = file.origin();
    file.span(isblank);
    if (["#", "\n", EOF].includes(file.peek())) {
      rest_of_line(file);
      continue;
    }

    const fields = read_fields(file);
    const rest = rest_of_line(file);
    // [Keep or drop the line] A bad one is remembered, for the mail to its owner.
    if (typeof fields === "string") {
      os.note("rejected", { origin, reason: fields });
      errors.push({ origin, reason: fields });
    } else if (rest === "\n" || rest === "") {
      // Five fields and a blank are no error, and no job either.
      os.note("rejected", { origin, reason: "no command" });
    } else {
      entries.push(make_entry(fields, rest, pw, origin));
    }
  }
  return { entries, errors };
}

/** Reads to the end of the line. The text includes the newline, if there is one. */
function rest_of_line(file: FILE): string {
  const text = file.until("\n");
  return text + file.getc();
}

/** Reads the five time fields, or says what is wrong with the first bad one. */
function read_fields(file: FILE): Field[] | string {
  const fields: Field[] = [];
  for (const [lower, upper] of BOUNDS) {
    const field = next_field(file, lower, upper);
    if (typeof field === "string") return field;
    // A blank must follow every field. That is what refuses a step, such as the /5 after a star.
    if (file.span(isblank) === "") return UNEXPECTED;
    fields.push(field);
  }
  return fields;
}

/** Reads a lone star, or else numbers and ranges joined by commas. */
function next_field(file: FILE, lower: number, upper: number): Field | string {
  const values = new Uint8Array(upper + 1);
  if (take(file, "*")) return { is_star: true, values: values.fill(1, lower) };

  do {
    const from = read_number(file, lower, upper);
    if (typeof from === "string") return from;
    values[from] = 1;
    if (!take(file, "-")) continue;

    const to = read_number(file, lower, upper);
    if (typeof to === "string") return to;
    // [Fill the range] BUG: a range wraps unless its end is above its start. That is right for
    // 22-2, but 9-9 goes all the way round, and so allows every value.
    if (from < to) {
      values.fill(1, from, to + 1);
    } else {
      values.fill(1, from);
      values.fill(1, lower, to + 1);
    }
  } while (take(file, ","));
  return { is_star: false, values };
}

/** Reads the next character if it is this one. */
function take(file: FILE, ch: string): boolean {
  if (file.peek() !== ch) return false;
  file.getc();
  return true;
}

/** Reads a number within the bounds, or says what is wrong. */
function read_number(file: FILE, lower: number, upper: number): number | string {
  const digits = file.span(isdigit);
  if (digits === "") return UNEXPECTED;
  const value = Number(digits);
  return value < lower || value > upper ? OUT_OF_BOUNDS : value;
}

/** Joins the fields to the rest of their line, which is a command and perhaps its input. */
function make_entry(fields: readonly Field[], rest: string, pw: Passwd, origin: Origin): Entry {
  const [minute, hour, dom, month, dow] = fields as [Field, Field, Field, Field, Field];
  // The backslash of \% stays in the command. Inside quotes, the shell does not remove it either.
  const command = COMMAND.exec(rest)?.[0] ?? "";
  // In the input a backslash shields nothing: every % becomes a newline.
  const input = rest.slice(command.length + 1).replaceAll("%", "\n");
  return {
    minute: minute.values,
    hour: hour.values,
    dom: dom.values,
    month: month.values,
    dow: dow.values,
    either_day: !dom.is_star && !dow.is_star,
    command,
    input,
    pw,
    origin,
  };
}
