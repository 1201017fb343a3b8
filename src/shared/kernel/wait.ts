/**
 * wait: the second half of a process's end. exit.ts has the first.
 *
 * The parent collects a dead child's exit status, and only then is the child's pid free again. A
 * parent that never waits fills the process table with zombies.
 */
import { sendOwedSigchld } from "./exit.ts";
import { fail, type Process } from "./process.ts";
import { block, hasSignalToHandle, interrupt } from "./sleep.ts";
import type { Ended, Task } from "./syscalls.ts";

/** In place of a pid, it asks for any child. 0 asks for one in our process group, and -n in n. */
export const ANY_CHILD = -1;

/** Blocks until the child has ended, and collects it. */
export function* wait(parent: Process, pid: number): Task<Ended | undefined> {
  for (;;) {
    const ended = reap(parent, pid);
    if (ended) {
      // On a real machine the parent would have blocked here, and had its SIGCHLD by now.
      sendOwedSigchld(parent);
      return ended;
    }

    // With no such child the parent would sleep for ever, so it keeps the error that `reap` gave.
    if (!hasChild(parent, pid)) return undefined;
    if (hasSignalToHandle(parent)) return interrupt(parent, [], undefined);

    // `exit` wakes the parent when any child ends. It may be the wrong one, so look again.
    parent.awaited = pid;
    block(parent, "wait");
    yield;
  }
}

/** Collects the oldest such child that has ended, and never blocks. In C, this is WNOHANG. */
export function reap(parent: Process, pid: number): Ended | undefined {
  if (!hasChild(parent, pid)) return fail(parent, "ECHILD", undefined);
  if (parent.zombies === 0) return undefined;
  const zombie = parent.children.find((child) => child.state === "zombie" && isWanted(child, pid));
  if (!zombie) return undefined;

  removeZombie(parent, zombie);
  return { pid: zombie.pid, status: zombie.status, signal: zombie.fatalSignal };
}

/** Takes the last trace of a process out of the process table. */
export function removeZombie(parent: Process, zombie: Process): void {
  const { processes, observer } = parent.machine;
  const { children } = parent;
  if (children.at(-1) === zombie) children.pop();
  else children.splice(children.indexOf(zombie), 1);
  parent.zombies--;
  processes.free(zombie);
  observer.reaped?.(zombie);
}

function hasChild(parent: Process, pid: number): boolean {
  return parent.children.some((child) => isWanted(child, pid));
}

function isWanted(child: Process, pid: number): boolean {
  if (child.leader) return false;
  if (pid > 0) return child.pid === pid;
  if (pid === ANY_CHILD) return true;
  return child.group === (pid === 0 ? child.parent?.group : -pid);
}
