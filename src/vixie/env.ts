/** Variable lines, such as `MAILTO=root`. They look like the shell's, and are not. */
import { EOF, type FILE, isblank, rtrim } from "../shared/unix.ts";

export interface Variable {
  readonly name: string;
  readonly value: string;
}

export const NOT_A_VARIABLE = "not a variable";
export const END_OF_TABLE = "end of table";

export type EnvLine = Variable | typeof NOT_A_VARIABLE | typeof END_OF_TABLE;

/** What C's `isspace` accepts, for use between brackets in a regular expression. */
export const SPACES = " \\t-\\r";

/**
 * A name runs up to a space or `=`.
 *
 * BUG: a tab does not end it. A job whose fields are separated by tabs, and whose command begins
 * with `A=b`, is taken for a variable.
 */
const NAME = "[^ =]+";
const EQUALS = `(?: [${SPACES}]*)?=[${SPACES}]*`;
/** A value runs up to `#`. It cannot be empty. */
const VALUE = `[^${SPACES}#][^#]*`;
/** The original reads a variable with one call of sscanf, which accepts the same lines. */
const ASSIGNMENT = new RegExp(`^(${NAME})${EQUALS}(${VALUE})`);

const IN_QUOTES = /^(['"]).*\1$/s;

/** Reads a variable line. If the line is anything else, it is left unread for `load_entry`. */
export function load_env(file: FILE): EnvLine {
  const filepos = file.ftell();
  const envstr = file.until("\n", 999);
  if (file.getc() === EOF) return END_OF_TABLE;

  // A value is required, so `MAILTO=` is not a variable. It must be written `MAILTO=""`.
  const [, name, value] = ASSIGNMENT.exec(envstr) ?? [];
  if (name === undefined || value === undefined) {
    file.fseek(filepos);
    return NOT_A_VARIABLE;
  }
  // Nothing is expanded: in `PATH=$HOME/bin`, the dollar sign is just a character.
  return { name, value: unquote(rtrim(value)) };
}

/** Adds a variable, or replaces its value. Plain assignment would lose one named `__proto__`. */
export function env_set(envp: Record<string, string>, { name, value }: Variable): void {
  Object.defineProperty(envp, name, { value, enumerable: true, writable: true });
}

/** Removes one pair of quotes. They are the only way to keep blanks at the ends of a value. */
export function unquote(value: string): string {
  return IN_QUOTES.test(value) ? value.slice(1, -1) : value;
}

/** Moves to the first byte that is not in a comment, an empty line or an indent. */
export function skip_comments(file: FILE): void {
  file.span(isblank);
  // A # begins a comment only here, at the start of a line. After a command, the shell gets it.
  while (file.peek() === "#" || file.peek() === "\n") {
    file.until("\n");
    file.getc();
    file.span(isblank);
  }
}
