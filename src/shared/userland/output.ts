/** Writing to standard output and standard error. */
import { type Os, STDERR, STDOUT, type Task } from "../unix.ts";

/** Joins lines into a text, with a newline after each. */
export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** Writes to standard output, and waits if that is a full pipe. The status is 1 if it fails. */
export function* print(os: Os, text: string): Task<number> {
  const written = yield* os.writeWaiting(STDOUT, text);
  return written === text.length ? 0 : 1;
}

export function printLine(os: Os, line: string): Task<number> {
  return print(os, `${line}\n`);
}

export function printLines(os: Os, lines: readonly string[]): Task<number> {
  return print(os, joinLines(lines));
}

/** Writes a line to standard error that is not about a failure. */
export function inform(os: Os, message: string): void {
  os.write(STDERR, `${message}\n`);
}

/** Writes a line to standard error, and returns `status` for the command to exit with. */
export function complain(os: Os, message: string, status = 1): number {
  inform(os, message);
  return status;
}
