/**
 * exec: the same process, with a new program.
 *
 * The pid, the parent, the working directory and the descriptors all stay as they are. So whatever
 * a child arranges between `fork` and `exec` is what its new program starts with.
 */
import { close } from "./descriptors.ts";
import { exit } from "./exit.ts";
import { type Inode, SET_UID } from "./inode.ts";
import { lookUp } from "./paths.ts";
import { type Executable, fail, type Process } from "./process.ts";
import { type Environment, X_OK } from "./syscalls.ts";

/** A script's first line: `#!`, the path of an interpreter, and perhaps an option for it. */
const INTERPRETER_LINE = /^#![ \t]*(\S+)[ \t]*([^\n]*)/;

/** A program that is ready to be run. */
interface Image {
  readonly program: Executable;
  readonly argv: readonly string[];
  /** The file that it came from. A stand-in has none. */
  readonly inode: Inode | undefined;
}

/** Returns whether it worked. If so, the caller must yield, and its old code is never resumed. */
export function exec(
  process: Process,
  path: string,
  argv: readonly string[],
  environ: Environment,
): boolean {
  // All that can fail comes first, so that a failed `exec` leaves the process as it was.
  const image = loadProgram(process, path, argv, true);
  if (!image) return false;

  // The threads were running the old program.
  for (const thread of process.children.filter((child) => child.leader)) exit(thread, 0);

  // Descriptors stay open, except for those that were opened with O_CLOEXEC.
  for (const fd of process.closeOnExec) close(process, fd);

  // The handlers were part of the old program, so caught signals go back to their default action.
  // Ignored signals stay ignored, which is how `nohup` works.
  process.caught = 0;

  // The buffer of `printf` was part of the old program too, and its text is lost.
  process.stdout = undefined;

  // A set-uid program runs with the rights of its file's owner, whoever starts it.
  const stat = image.inode?.stat;
  if (stat && stat.mode & SET_UID) process.euid = stat.uid;
  process.savedUid = process.euid;

  process.hasExecuted = true;
  process.programPath = path;
  process.argv = image.argv;
  process.title = undefined;
  process.environ = environ;
  process.entry = () => image.program(process, image.argv);
  process.machine.observer.executed?.(process, image.program);
  return true;
}

/** Finds the program in a file. If the file is a script, the program is its interpreter. */
function loadProgram(
  process: Process,
  path: string,
  argv: readonly string[],
  mayBeScript: boolean,
): Image | undefined {
  const { machine } = process;
  const inode = lookUp(process, path, X_OK);
  if (!inode) {
    const standIn = process.errno === "ENOENT" ? machine.standIn(process, path) : undefined;
    return standIn && { program: standIn, argv, inode: undefined };
  }
  if (inode.kind !== "file") return fail(process, "EACCES", undefined);
  if (inode.program) return { program: inode.program, argv, inode };
  if (!mayBeScript) return fail(process, "ENOEXEC", undefined);

  // If `backup` begins with `#!/bin/sh -e`, then `backup home` becomes `/bin/sh -e backup home`.
  const [, interpreter, option] = INTERPRETER_LINE.exec(machine.disk.read(inode)) ?? [];
  if (!interpreter) return fail(process, "ENOEXEC", undefined);
  const command = option ? [interpreter, option] : [interpreter];
  return loadProgram(process, interpreter, [...command, path, ...argv.slice(1)], false);
}
