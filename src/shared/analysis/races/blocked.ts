/** Which processes will never run again, in what call, and who holds what they wait for. */

import type { Machine } from "../../kernel/machine.ts";
import { isReadable, isWritable, type OpenFile } from "../../kernel/open-file.ts";
import type { Process } from "../../kernel/process.ts";
import { programName } from "../../simulation/strace.ts";
import { signalNames } from "../../simulation/strace-format.ts";
import { listed } from "../../words.ts";

/** Whether the process is in one of the queues that belong to this open file. */
export function isWaitingOn(process: Process, { inode, pipe }: OpenFile): boolean {
  const queues = [pipe?.waiting, inode?.fifo?.opening, inode?.lock.waiting];
  return queues.some((queue) => queue?.includes(process));
}

/** Every process that has yet to end, apart from init. */
function livingProcesses({ processes }: Machine): Process[] {
  return processes.all().filter((each) => each !== processes.init && each.state !== "zombie");
}

/** `100 (descriptor 4) and 101 (descriptor 1)`: the processes with such a descriptor. */
function holders(machine: Machine, holds: (file: OpenFile) => boolean): string {
  const found = livingProcesses(machine).flatMap(({ pid, files, leader }) => {
    const fds = [...files.entries()].filter(([, file]) => file && holds(file)).map(([fd]) => fd);
    if (leader || fds.length === 0) return [];
    return `${pid} (descriptor${fds.length > 1 ? "s" : ""} ${fds.join(", ")})`;
  });
  return listed(found);
}

function waitOnFile({ machine, call }: Process, { pipe, inode }: OpenFile): string {
  if (call === "open") return `nobody opens the other end of ${inode?.path}`;
  if (call === "flock") {
    const lockers = holders(machine, (file) => inode?.lock.holders.includes(file) ?? false);
    return `${inode?.path} is locked by ${lockers}`;
  }
  if (call === "write") {
    const readers = holders(machine, (file) => file.pipe === pipe && isReadable(file));
    return `the pipe is full, and its reading end is held by ${readers}`;
  }
  const writers = holders(machine, (file) => file.pipe === pipe && isWritable(file));
  if (writers === "") return "no file that it watches will change";
  return `the pipe is empty, and its writing end is held by ${writers}`;
}

function reasonFor(process: Process): string {
  const { call, children, awaited, files, blocked } = process;
  const file = files.find((each) => each && isWaitingOn(process, each));
  if (file) return waitOnFile(process, file);
  if (call === "wait") {
    const pids = awaited > 0 ? [awaited] : children.map(({ pid }) => pid);
    return `it waits for ${pids.join(" or ")} to end`;
  }
  if (call !== "pause" && call !== "sigsuspend") return "nothing will wake it";
  const held = process.pending & blocked;
  return held ? `it blocks ${signalNames(held)}, which has come` : "no more signals will come";
}

/** A process as `101 (cat)`. */
export function pidAndName(process: Process): string {
  return `${process.pid} (${programName(process)})`;
}

/** A sentence on what a blocked process waits for. `howLong` is such as `for ever`. */
export function describeBlocked(process: Process, howLong: string): string {
  const who = pidAndName(process);
  if (process.stopped) return `${who} is stopped, and nobody will send it SIGCONT`;
  return `${who} is blocked ${howLong} in ${process.call}: ${reasonFor(process)}`;
}

/**
 * A sentence for each process that is left. There are none while a sleep or an alarm is running.
 */
export function blockedForEver(machine: Machine): string[] {
  if (machine.scheduler.next < Infinity) return [];
  return livingProcesses(machine).map((process) => describeBlocked(process, "for ever"));
}
