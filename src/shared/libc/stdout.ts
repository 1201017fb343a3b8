/**
 * The buffer of `printf`. A system call is slow, so C gathers text and writes it in larger pieces.
 *
 * For the console it writes at each newline, since somebody may be watching. For a file or a pipe
 * it waits until the buffer is full, or the program exits. The buffer is in the program's memory,
 * so `fork` copies it, and `exec`, `_exit` and a fatal signal lose it.
 */
import { type Process, type StdoutBuffer, wholeProcess } from "../kernel/process.ts";
import { STDOUT } from "../kernel/syscalls.ts";

export const CONSOLE = "/dev/console";
/** The sizes of the buffer in the GNU C library. */
const CAPACITY = { byLine: 1024, otherwise: 4096 };

/** Adds text to the buffer, and takes out what is now due to be written. */
export function addToBuffer(caller: Process, more: string, flush: StdoutBuffer["flush"]): string {
  const process = wholeProcess(caller);
  // The first `printf` looks at where descriptor 1 leads, and no later one looks again.
  const isByLine = process.stdout?.isByLine ?? process.files[STDOUT]?.inode?.path === CONSOLE;
  const text = (process.stdout?.text ?? "") + more;

  const capacity = isByLine ? CAPACITY.byLine : CAPACITY.otherwise;
  let due = text.length > capacity ? text.length - (text.length % capacity) : 0;
  if (isByLine) due = Math.max(due, text.lastIndexOf("\n") + 1);
  process.stdout = { text: text.slice(due), isByLine, flush };
  return text.slice(0, due);
}

/** Takes out all the text that is in the buffer. */
export function emptyBuffer(caller: Process): string {
  const process = wholeProcess(caller);
  const { stdout } = process;
  if (stdout) process.stdout = { ...stdout, text: "" };
  return stdout?.text ?? "";
}
