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
    const fields = compile_fields(file);
    file.span(isblank);
    const command = file.until("\n").replace(/\0.*/s, "");
    const ended = file.getc() === "\n";

    // There is no comment syntax. `#` works only because it is not a valid minute.
    if (typeof fields === "string" || command === "" || !ended) {
      const reason =
        typeof fields === "string" ? fields : ended ? "no command" : "no newline at the end";
      os.note("rejected", { origin, reason });
      continue;
    }
    append(list, fields);
    origins.set(list.length, origin);
    // Every % becomes a newline. The manual says that the rest is the job's input; in fact the
    // shell takes it for further commands.
    append(list, Buffer.from(`${command.replaceAll("%", "\n")}\n\0`));
  }
  list.push(EOS);
  return { list: Uint8Array.from(list), origins };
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
  const range = accept(file, "-");
  if (range) numbers.push(number(file));
  while (!range && accept(file, ",")) numbers.push(number(file));

  // Only size is checked. Minute 75 and weekday 7 compile, and never match.
  if (!isblank(file.peek()) || numbers.some((n) => n >= 100 || n < 0)) return undefined;
  if (range) return [RANGE, ...numbers];
  return numbers.length === 1 ? [EXACT, ...numbers] : [LIST, ...numbers, LIST];
}

/** Reads digits. BUG: no digits at all is 0, so `-5` means 0-5. */
function number(file: FILE): number {
  return atoi(file.span(isdigit));
}

/** Reads the next byte only if it is this one. */
function accept(file: FILE, ch: string): boolean {
  return file.peek() === ch && file.getc() === ch;
}

const append = (list: number[], bytes: readonly number[] | Uint8Array): void =>
  bytes.forEach((byte) => void list.push(byte));
