/** Sets of signals, as the kernel keeps them: bit n stands for signal n. */
import { SIGNALS } from "../../../kernel/syscalls.ts";
import { showSignal } from "../../../simulation/strace-format.ts";

export function hasSignal(set: number, signal: number): boolean {
  return (set & (1 << signal)) !== 0;
}

/** `SIGHUP SIGCHLD`. */
export function signalNames(set: number): string {
  const signals = Object.values(SIGNALS).filter((signal) => hasSignal(set, signal));
  return signals.map(showSignal).join(" ");
}
