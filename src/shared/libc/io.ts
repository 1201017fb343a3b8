/** The parts of the C library that are made of system calls. */

import {
  ERRORS,
  O_CREAT,
  O_RDONLY,
  O_TRUNC,
  O_WRONLY,
  STDIN,
  type Task,
} from "../kernel/syscalls.ts";
import { checkSize } from "../limits.ts";
import type { Body, Os } from "./os.ts";

/** A program that is reading what we write to `fd`. */
export interface Popened {
  readonly fd: number;
  readonly pid: number;
}

/** Forks a child that runs `reader`, with a pipe from us as its standard input. */
export function forkReader(os: Os, reader: Body): Popened | undefined {
  const [reading, fd] = os.pipe();
  const pid = os.fork((child) => {
    if (reading !== STDIN) {
      child.dup2(reading, STDIN);
      child.close(reading);
    }
    child.close(fd);
    return reader(child);
  });
  os.close(reading);
  if (pid < 0) {
    os.close(fd);
    return undefined;
  }
  return { fd, pid };
}

/** Starts a program with a pipe to its standard input. Unlike C's `popen`, it uses no shell. */
export function popen(os: Os, argv: readonly [string, ...string[]]): Popened | undefined {
  return forkReader(os, function* (child): Task<number> {
    yield* child.exec(argv[0], argv);
    return 1;
  });
}

/** Ends the program's input, and returns its exit status. */
export function* pclose(os: Os, { fd, pid }: Popened): Task<number> {
  os.close(fd);
  const ended = yield* os.wait(pid);
  return ended?.status ?? -1;
}

/** Reads until every writer has closed its end. */
export function* readAll(os: Os, fd: number): Task<string> {
  let text = "";
  for (;;) {
    const chunk = yield* os.read(fd);
    if (!chunk) return text;
    text += chunk;
    checkSize(text);
  }
}

/** A whole file, or undefined with the reason in `errno`. A FIFO is read until it is closed. */
export function* readFile(os: Os, path: string): Task<string | undefined> {
  const fd = yield* os.openWaiting(path, O_RDONLY);
  if (fd < 0) return undefined;
  let text = yield* os.read(fd);
  if (text) text += yield* readAll(os, fd);
  os.close(fd);
  return text;
}

/** Creates or overwrites a file. It never blocks, so it fails on a FIFO that nobody reads. */
export function writeFile(os: Os, path: string, text: string, mode = 0o644): boolean {
  const fd = os.open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
  if (fd < 0) return false;
  os.write(fd, text);
  os.close(fd);
  return true;
}

/** Why the last call failed, in words. */
export function strerror(os: Os): string {
  return os.errno ? ERRORS[os.errno] : "Unknown error";
}
