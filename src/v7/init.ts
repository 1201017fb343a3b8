/**
 * The table's compiler. Text is parsed once, into a list of bytes that `cmp` can test quickly.
 *
 * No field holds a number above 99, so the values from 100 up are free to be opcodes:
 *
 *     30 1-5 * * 0,6 sync   becomes   EXACT 30 RANGE 1 5 ANY ANY LIST 0 6 LIST s y n c \n 0
 */
import {
  atoi,
  EOF,
  type FILE,
  isblank,
  isdigit,
  O_RDONLY,
  type Origin,
  type Os,
} from "../shared/unix.ts";

/** The one table. There are no tables for users, and no command to edit it. */
export const CRONTAB = "/usr/lib/crontab";

export const EXACT = 100;
export const ANY = 101;
export const LIST = 102;
export const RANGE = 103;
export const EOS = 104;

export interface Table {
  readonly list: Uint8Array;
  /** For the views only: where each command came from, by its place in the list. */
  readonly origins: ReadonlyMap<number, Origin>;
}

export const NO_TABLE: Table = { list: Uint8Array.of(EOS), origins: new Map() };

/** Reads the table. One that uid 1 may not read counts as empty. */
export function init(os: Os): Table {
  const fd = os.open(CRONTAB, O_RDONLY);
  if (fd < 0) return NO_TABLE;
  os.note("load", CRONTAB);
  const table = compile(os, os.fdopen(fd));
  os.close(fd);
  return table;
}

/** Compiles every line that makes sense, and drops the others in silence. */
export function compile(os: Os, file: FILE): Table {
  const list: number[] = [];
  const origins = new Map<number, Origin>();
  while (file.peek() !== EOF) {
    const origin = file.origin();
    const line = compile_line(file);

    // [Keep or drop the line] There is no comment syntax. `#` works only because it is not a valid
    // minute.
    if (typeof line === "string") {
      os.note("rejected", { origin, reason: line });
      continue;
    }
    append(list, line.fields);
    origins.set(list.length, origin);
    // Every % becomes a newline. The manual says that the rest is the job's input; in fact the
    // shell takes it for further commands.
    const command = line.command.replaceAll("%", "\n");
    append(list, Buffer.from(`${command}\n\0`));
  }
  list.push(EOS);
  return { list: Uint8Array.from(list), origins };
}

/** Reads one whole line. Returns its fields as bytes and its command, or else what is wrong. */
function compile_line(file: FILE): { fields: number[]; command: string } | string {
  const fields = compile_fields(file);
  file.span(isblank);
  // The command is kept as a C string, so a zero byte would end it.
  const [command] = file.until("\n").split("\0");
  const has_newline = file.getc() === "\n";

  if (typeof fields === "string") return fields;
  if (!has_newline) return "no newline at the end";
  if (!command) return "no command";
  return { fields, command };
}

/** The five time fields as bytes, or else which one is bad. */
function compile_fields(file: FILE): number[] | string {
  const bytes: number[] = [];
  for (const name of ["minute", "hour", "day-of-month", "month", "day-of-week"]) {
    const field = compile_field(file);
    if (!field) return `bad ${name}`;
    append(bytes, field);
  }
  return bytes;
}

/** One field: a star, a number, a range or a list. They cannot be mixed, and there are no steps. */
function compile_field(file: FILE): number[] | undefined {
  file.span(isblank);
  // BUG: nothing checks what follows a star. In the last field, the rest becomes the command.
  if (accept(file, "*")) return [ANY];

  const numbers = [number(file)];
  const is_range = accept(file, "-");
  if (is_range) {
    numbers.push(number(file));
  } else {
    while (accept(file, ",")) numbers.push(number(file));
  }
  if (!isblank(file.peek())) return undefined;

  // A number only has to stay clear of the opcodes. Minute 75 and weekday 7 compile, and never
  // match.
  if (numbers.some((n) => n < 0 || n >= EXACT)) return undefined;
  if (is_range) return [RANGE, ...numbers];
  if (numbers.length === 1) return [EXACT, ...numbers];
  return [LIST, ...numbers, LIST];
}

/** Reads digits. BUG: no digits at all is 0, so `-5` means 0-5. */
function number(file: FILE): number {
  return atoi(file.span(isdigit));
}

/** Reads the next byte if it is this one, and says whether it was. */
function accept(file: FILE, ch: string): boolean {
  if (file.peek() !== ch) return false;
  file.getc();
  return true;
}

/** Adds bytes to the end of the list. */
function append(list: number[], bytes: Iterable<number>): void {
  for (const byte of bytes) list.push(byte);
}
