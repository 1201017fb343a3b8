/** A set of signals is a number, in which bit n stands for signal n. In C, this is `sigset_t`. */
import { SIGNALS } from "./syscalls.ts";

const EVERY_SIGNAL: readonly number[] = Object.values(SIGNALS);

export function isSignal(number: number): boolean {
  return EVERY_SIGNAL.includes(number);
}

/** The set that holds just this signal. */
export function bit(signal: number): number {
  return 1 << signal;
}

export function hasSignal(set: number, signal: number): boolean {
  return (set & bit(signal)) !== 0;
}

export function setOf(signals: readonly number[]): number {
  return signals.reduce((set, signal) => set | bit(signal), 0);
}

/** The members of a set, in rising order. */
export function signalsIn(set: number): number[] {
  return EVERY_SIGNAL.filter((signal) => hasSignal(set, signal));
}

/** The lowest member of a set that is not empty. */
export function lowestIn(set: number): number {
  let signal = 1;
  while (!hasSignal(set, signal)) signal++;
  return signal;
}
