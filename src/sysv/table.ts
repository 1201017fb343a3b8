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

/** Five fields, then the command, with blanks between. */
const SHAPE =
  /^[ \t]*([^ \t]+)[ \t]+([^ \t]+)[ \t]+([^ \t]+)[ \t]+([^ \t]+)[ \t]+([^ \t]+)[ \t]+([^ \t].*)$/s;

/** Parses a table. A bad line costs only itself. */
export function read_table(os: Os, file: FILE, pw: Passwd): { entries: Entry[]; errors: string[] } {
  const entries: Entry[] = [];
  const errors: string[] = [];
  while (file.peek() !== EOF) {
    const origin = file.origin();
    const text = file.until("\n");
    file.getc();
    if (/^[ \t]*(#|$)/.test(text)) continue;

    const entry = read_entry(text, pw, origin);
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
  const [, ...words] = SHAPE.exec(text) ?? [];
  if (words.length === 0) return "too few fields";
  const minute = read_field(words[0], 0, 59);
  if (!minute) return "bad minute";
  const hour = read_field(words[1], 0, 23);
  if (!hour) return "bad hour";
  const dom = read_field(words[2], 1, 31);
  if (!dom) return "bad day-of-month";
  const month = read_field(words[3], 1, 12);
  if (!month) return "bad month";
  // Sunday is 0 and only 0.
  const dow = read_field(words[4], 0, 6);
  if (!dow) return "bad day-of-week";

  // The first % without a backslash ends the command. Later ones divide its input into lines.
  const [command = "", ...lines] = (words[5] ?? "")
    .split(/(?<!\\)%/)
    .map((part) => part.replaceAll("\\%", "%"));
  const input = lines.map((line) => `${line}\n`).join("");
  const either_day = words[2] !== "*" && words[4] !== "*";
  return { minute, hour, dom, month, dow, either_day, command, input, pw, origin };
}

/** A field's values, or undefined if it is malformed or out of bounds. */
function read_field(word: string | undefined, low: number, high: number): ValueSet | undefined {
  const set = new Uint8Array(high + 1);
  if (word === "*") return set.fill(1, low);
  for (const item of word?.split(",") ?? []) {
    const [, first = Number.NaN, last = first] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from >= low && from <= high && to >= low && to <= high)) return undefined;
    // A range may wrap: 22-2 is late evening and early morning. No other cron here allows that.
    if (from <= to) set.fill(1, from, to + 1);
    else set.fill(1, from).fill(1, low, to + 1);
  }
  return set;
}
