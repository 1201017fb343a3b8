/**
 * fork: the only way to make a process is to copy one.
 *
 * This file copies all that the kernel knows about a process. The program's variables are not among
 * that, so the caller hands over the code that the child is to run. ../programs/ makes that code go
 * on from the same `fork`, with variables of its own.
 */
import { sendOwedSigchld } from "./exit.ts";
import { retainFile } from "./open-file.ts";
import { type Code, fail, type Process, wholeProcess } from "./process.ts";
import { hasSignalToHandle, interrupt } from "./sleep.ts";

/** Makes a child that runs `code`. Returns the child's pid, or -1. */
export function fork(parent: Process, code: Code): number {
  const { processes, observer, elapsed } = parent.machine;
  // No real parent could fill the table with zombies before the first SIGCHLD had reached it.
  if (processes.full && parent.sigchldOwed) {
    sendOwedSigchld(parent);
    if (hasSignalToHandle(parent)) return interrupt(parent, [], -1);
  }
  if (processes.full) {
    observer.processTableFull?.();
    return fail(parent, "EAGAIN", -1);
  }
  if (elapsed < processes.forksFailUntil) return fail(parent, "EAGAIN", -1);

  const child = copyProcess(parent, code);
  startChild(parent, child);
  return child.pid;
}

/** A child of `parent` that has not run yet. */
export function copyProcess(parent: Process, code: Code): Process {
  parent.machine.observer.forking?.(parent);

  // The child has a new pid. It has no children, no alarm and no pending signals.
  const child = parent.machine.processes.allocate();
  child.entry = code;
  child.parent = parent;
  parent.children.push(child);

  // Descriptors. The table is copied, but the open files in it are shared. So parent and child
  // write at one position in a file, and a pipe stays open until both have closed it.
  child.files = parent.files.slice();
  for (const file of child.files) {
    if (file) retainFile(file);
  }
  child.closeOnExec = wholeProcess(parent).closeOnExec;

  // The working directory. A later `chdir` moves only the process that calls it, which is why `cd`
  // has to be built into the shell.
  child.cwd = parent.cwd;
  child.umask = parent.umask;

  // The user and group. A child of root is root until it gives that up with `setuid`.
  child.uid = parent.uid;
  child.euid = parent.euid;
  child.savedUid = parent.savedUid;
  child.gid = parent.gid;

  // The process group and the session. A signal that is sent to the group reaches the child too.
  child.group = parent.group;
  child.session = parent.session;

  // The niceness. So `nice` slows a whole script, with every command in it.
  child.niceness = parent.niceness;

  // What to do with each signal. The handlers still make sense, since the child has the same code.
  child.ignored = parent.ignored;
  child.caught = parent.caught;
  child.handlers = parent.handlers;
  child.blocked = parent.blocked;

  // The environment. Nothing that the child sets in it can reach the parent.
  child.environ = parent.environ;

  // Text that `printf` has yet to write. Parent and child will each write it.
  child.stdout = wholeProcess(parent).stdout;

  // The arguments and title. Until it calls `exec`, `ps` shows the child under its parent's name.
  child.programPath = parent.programPath;
  child.argv = parent.argv;
  child.title = parent.title;

  return child;
}

/** Gives a new child its first turn. Unix may run either process first; here it is the child. */
export function startChild(parent: Process, child: Process): void {
  const { observer, scheduler } = parent.machine;
  observer.forked?.(parent, child);
  scheduler.runFirst(child);
}
