/**
 * wait: the second half of a process's end. exit.ts has the first.
 *
 * The parent collects a dead child's exit status, and only then is the child's pid free again. A
 * parent that never waits fills the process table with zombies.
 */
import { takeOwedSigchld } from "./exit.ts";
import { fail, type Process } from "./process.ts";
import { block } from "./sleep.ts";
import type { Ended, Task } from "./syscalls.ts";

/** In place of a pid, it asks for whichever child ends. */
export const ANY_CHILD = -1;

/** Blocks until the child has ended, and collects it. */
export function* wait(parent: Process, pid: number): Task<Ended | undefined> {
  for (;;) {
    const ended = reap(parent, pid);
    if (ended) {
      // On a real machine the parent would have blocked here, and had its SIGCHLD by now.
      takeOwedSigchld(parent);
      return ended;
    }

    // With no such child, the parent would sleep for ever.
    if (!parent.children.some((child) => isWanted(child, pid))) {
      return fail(parent, "ECHILD", undefined);
    }

    // `exit` wakes the parent when any child ends. It may be the wrong one, so look again.
    parent.awaited = pid;
    block(parent, "wait");
    yield;
  }
}

/** Collects the child if it has ended already, and never blocks. In C, this is WNOHANG. */
export function reap(parent: Process, pid: number): Ended | undefined {
  if (parent.zombies === 0) return undefined;
  const zombie = parent.children.findLast(
    (child) => child.state === "zombie" && isWanted(child, pid),
  );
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

function isWanted(child: Process, pid: number): boolean {
  return pid < 0 || child.pid === pid;
}
