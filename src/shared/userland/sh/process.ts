/** A shell as a process: how it ends, and how it forks copies of itself. */
import { type Ended, SIGNALS, type Task } from "../../unix.ts";
import { inform } from "../output.ts";
import { closeSavedDescriptors } from "./descriptors.ts";
import { type Shell, ShellError, STATUS_SHELL_ERROR } from "./shell.ts";

/** What a shell prints when one of these signals has killed its command. */
const SIGNAL_MESSAGES: ReadonlyMap<number | undefined, string> = new Map([
  [SIGNALS.HUP, "Hangup"],
  [SIGNALS.QUIT, "Quit"],
  [SIGNALS.ABRT, "Aborted"],
  [SIGNALS.KILL, "Killed"],
  [SIGNALS.SEGV, "Segmentation fault"],
  [SIGNALS.ALRM, "Alarm clock"],
  [SIGNALS.TERM, "Terminated"],
]);

function* runExitTrap(shell: Shell, trap: string): Task<number> {
  const statusBefore = shell.status;
  shell.exitTrap = undefined;
  shell.leaving = undefined;
  const statusOfTrap = yield* runToExit(shell, () =>
    shell.interpreter.runSource(shell, trap, false),
  );
  return calledExit(shell) ? statusOfTrap : statusBefore;
}

function calledExit(shell: Shell): boolean {
  return shell.leaving?.kind === "exit";
}

/** Every error ends dash. After some, Bash skips only the command or its line. */
function statusAfter(shell: Shell, { message, statusInBash }: ShellError): number {
  if (!shell.isBash) return STATUS_SHELL_ERROR;
  if (statusInBash === undefined) {
    shell.os.note("unsimulated", `how Bash goes on after: ${message}`);
  }
  return statusInBash ?? 1;
}

/** The whole life of a shell process: its work, then its EXIT trap. Returns its exit status. */
export function* runToExit(shell: Shell, work: () => Task): Task<number> {
  try {
    yield* work();
  } catch (error) {
    if (!(error instanceof ShellError)) throw error;
    shell.complain(error.message);
    shell.status = statusAfter(shell, error);
  }
  if (shell.exitTrap === undefined) return shell.status;
  return yield* runExitTrap(shell, shell.exitTrap);
}

/** Forks a copy of the shell that does `work` and exits. Returns its pid. */
export function forkSubshell(shell: Shell, work: (child: Shell) => Task): number {
  // `$$` in a subshell is the parent's pid, so it must be known before the shell is copied.
  shell.getPid();
  const pid = shell.os.fork((os) => {
    const child = shell.copyForChild(os);
    closeSavedDescriptors(child);
    return runToExit(child, () => work(child));
  });
  if (pid < 0) throw new ShellError("Cannot fork");
  shell.children?.set(pid, "running");
  return pid;
}

/**
 * Waits for one child. Any background command that ends meanwhile is collected too, so that it does
 * not stay a zombie, and its status is kept for `wait`.
 */
export function* waitForChild(shell: Shell, pid: number): Task<Ended | undefined> {
  const { os, children } = shell;
  if (!children) return yield* os.wait(pid);
  for (;;) {
    const known = children.get(pid);
    if (known !== "running") return known;
    const ended = yield* os.wait();
    if (!ended) return undefined;
    children.set(ended.pid, ended);
  }
}

/** Waits for a subshell, and returns its exit status. */
export function* waitForSubshell(shell: Shell, pid: number): Task<number> {
  const ended = yield* waitForChild(shell, pid);
  return ended?.status ?? 0;
}

/** Does `work` in a subshell, and takes the subshell's exit status as `$?`. */
export function* runInSubshell(shell: Shell, work: (child: Shell) => Task): Task {
  const pid = forkSubshell(shell, work);
  const ended = yield* waitForChild(shell, pid);
  shell.status = ended?.status ?? 0;
  const message = SIGNAL_MESSAGES.get(ended?.signal);
  if (message) inform(shell.os, message);
}
