/**
 * nice: how readily a process gives way to others.
 *
 * A real scheduler gives a nicer process a smaller share of a busy processor. Here computing takes
 * no time, so the number is kept and inherited, and slows nothing.
 */
import { fail, type Process } from "./process.ts";

const LEAST_NICE = -20;
const MOST_NICE = 19;

/** Adds to the process's niceness. Only root may take away from it. */
export function nice(process: Process, increment: number): boolean {
  if (increment < 0 && process.euid !== 0) return fail(process, "EPERM", false);
  process.niceness = Math.max(LEAST_NICE, Math.min(process.niceness + increment, MOST_NICE));
  return true;
}
