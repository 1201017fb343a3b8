/**
 * Process groups and sessions: two ways to name many processes at once.
 *
 *     session 100          one login
 *       group 100          the shell
 *       group 101          cat log | grep disk     `kill(-101, …)` reaches both
 *
 * A shell puts each pipeline in a group of its own, so that one signal can end or stop all of it.
 * Each group and session has the number of the process that began it, which is its leader.
 */
import type { Machine } from "./machine.ts";
import { fail, type Process, wholeProcess } from "./process.ts";
import { sendSignal } from "./signals.ts";
import { SIGCONT, SIGHUP } from "./syscalls.ts";

export function membersOf({ processes }: Machine, group: number): Process[] {
  return processes.all().filter((process) => process.group === group && !process.leader);
}

/** The process with this pid. 0 means the caller. */
function findProcess(caller: Process, pid: number): Process | undefined {
  if (pid === 0) return wholeProcess(caller);
  const found = caller.machine.processes.all().find((process) => process.pid === pid);
  return found ?? fail(caller, "ESRCH", undefined);
}

export function getpgid(caller: Process, pid = 0): number {
  return findProcess(caller, pid)?.group ?? -1;
}

export function getsid(caller: Process, pid = 0): number {
  return findProcess(caller, pid)?.session ?? -1;
}

/** Moves the caller, or a child of its, into a group. A `group` of 0 begins a new one. */
export function setpgid(caller: Process, pid: number, group: number): boolean {
  const self = wholeProcess(caller);
  if (pid < 0 || group < 0) return fail(caller, "EINVAL", false);
  const target = findProcess(caller, pid);
  if (!target || (target !== self && target.parent !== self)) return fail(caller, "ESRCH", false);

  // A process stays in its session, and the leader of a session stays in its group.
  const isInSession = (process: Process): boolean => process.session === self.session;
  if (!isInSession(target) || target.session === target.pid) return fail(caller, "EPERM", false);
  // Once a child has a program of its own, its group is its own affair.
  if (target !== self && target.hasExecuted) return fail(caller, "EACCES", false);

  const wanted = group === 0 ? target.pid : group;
  const mayJoin = wanted === target.pid || membersOf(caller.machine, wanted).some(isInSession);
  if (!mayJoin) return fail(caller, "EPERM", false);
  target.group = wanted;
  return true;
}

/** Begins a new session, with one new group in it. Returns its number, or -1. */
export function setsid(caller: Process): number {
  const process = wholeProcess(caller);
  // The leader of a group would take the group's number away from the members that stay behind.
  if (process.group === process.pid) return fail(caller, "EPERM", -1);

  process.session = process.pid;
  process.group = process.pid;
  process.machine.observer.sessionBegun?.(process);
  return process.session;
}

/** Whether a parent could be this child's shell: it is in the same session, and another group. */
export function couldBeShellOf(parent: Process, child: Process): boolean {
  return parent.session === child.session && parent.group !== child.group;
}

/** A group is orphaned if no member has a parent that could be its shell. */
export function isOrphaned(machine: Machine, group: number): boolean {
  return !membersOf(machine, group).some((member) => {
    const { state, adopted, parent } = member;
    if (state === "zombie" || adopted || !parent) return false;
    return couldBeShellOf(parent, member);
  });
}

/** Nobody would ever continue the stopped members of an orphaned group, so the kernel does. */
export function hangUpIfOrphaned(machine: Machine, group: number): void {
  const members = membersOf(machine, group);
  if (!members.some(({ stopped }) => stopped) || !isOrphaned(machine, group)) return;
  for (const member of members) sendSignal(member, SIGHUP);
  for (const member of members) sendSignal(member, SIGCONT);
}
