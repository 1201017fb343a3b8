/**
 * inotify: news of changed files, so that a program need not keep asking with `stat`.
 *
 * Here it is a pipe whose writer is the kernel, and each line in it is a path.
 */

import { posix } from "node:path";
import { allocateDescriptor, setCloseOnExec } from "./descriptors.ts";
import { newOpenFile } from "./open-file.ts";
import { newPipe, putInPipe } from "./pipe.ts";
import type { Process } from "./process.ts";
import { O_RDONLY } from "./syscalls.ts";

/** Returns a descriptor that reports changes to these paths, and to what is directly in them. */
export function inotify(process: Process, paths: readonly string[]): number {
  const { watchers } = process.machine.disk;
  const watched = new Set(paths);
  const pipe = newPipe();

  function report(path: string): void {
    if (watched.has(path) || watched.has(posix.dirname(path))) putInPipe(pipe, `${path}\n`);
  }

  function stopWatching(): void {
    watchers.splice(watchers.indexOf(report), 1);
  }

  watchers.push(report);
  const file = newOpenFile(O_RDONLY, undefined, pipe, stopWatching);
  const fd = allocateDescriptor(process, file);
  setCloseOnExec(process, fd, true);
  return fd;
}
