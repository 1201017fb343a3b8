/** The pipes and locks that processes hold, and who holds them. */
import type { DescriptorView, PipeView } from "../../../replay/recorded-second.ts";
import { shows } from "../../state/view.ts";
import { ownDescriptors } from "./descriptors.ts";
import type { ProcessTree } from "./tree.ts";

export interface HeldPipe extends PipeView {
  readonly writers: number[];
  readonly readers: number[];
}

export interface HeldLock {
  readonly file: DescriptorView;
  readonly holders: number[];
}

function addOnce(pids: number[], pid: number): void {
  if (pids.at(-1) !== pid) pids.push(pid);
}

/** The pipes that any process in the tree holds. */
export function pipesIn({ view, snapshot, processes }: ProcessTree): HeldPipe[] {
  if (!shows(view, "pipes")) return [];
  const pipes = new Map<number, HeldPipe>();
  for (const pipe of snapshot.pipes) pipes.set(pipe.id, { ...pipe, writers: [], readers: [] });
  for (const process of processes) {
    for (const { kind, pipe } of ownDescriptors(process)) {
      const held = pipe && pipes.get(pipe.id);
      if (!held) continue;
      if (kind !== "reading end") addOnce(held.writers, process.pid);
      if (kind !== "writing end") addOnce(held.readers, process.pid);
    }
  }
  return [...pipes.values()].filter(({ writers, readers }) => writers.length + readers.length > 0);
}

export function locksIn({ view, processes }: ProcessTree): HeldLock[] {
  if (!shows(view, "locks")) return [];
  const locks = new Map<string, HeldLock>();
  for (const process of processes) {
    for (const file of ownDescriptors(process)) {
      if (!file.holdsLock) continue;
      const lock = locks.get(file.name) ?? { file, holders: [] };
      addOnce(lock.holders, process.pid);
      locks.set(file.name, lock);
    }
  }
  return [...locks.values()];
}
