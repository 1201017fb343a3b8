/** kill(1). */
import { hasSignal } from "../../kernel/signal-set.ts";
import { STOP_SIGNALS } from "../../kernel/stop.ts";
import type { Task } from "../../unix.ts";
import { type Os, SIGNALS, strerror } from "../../unix.ts";
import { complain } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

const SIG_PREFIX = /^SIG/;
const INTEGER = /^-?\d+$/;

/** A signal's number, from its name in any case, with or without SIG, or from the number itself. */
export function signalNumber(text: string): number | undefined {
  const wanted = text.toUpperCase().replace(SIG_PREFIX, "");
  if (wanted === "0") return 0;
  for (const [name, number] of Object.entries(SIGNALS)) {
    if (wanted === name || wanted === String(number)) return number;
  }
  return undefined;
}

/** The signal is named as `-s HUP` or as `-HUP`, or else is TERM. */
function splitArguments(words: readonly string[]): {
  signalName: string | undefined;
  pids: readonly string[];
} {
  const [first, second] = words;
  if (first === "-s") return { signalName: second, pids: words.slice(2) };
  if (first !== "--" && first?.startsWith("-")) {
    return { signalName: first.slice(1), pids: words.slice(1) };
  }
  return { signalName: "TERM", pids: words };
}

function sendSignal(os: Os, pid: string, signal: number): number {
  if (pid.startsWith("%")) return unsimulated(os, `kill ${pid}`);
  if (!INTEGER.test(pid)) return complain(os, `kill: Illegal number: ${pid}`, 2);
  const sent = os.kill(Number(pid), signal);
  return sent ? 0 : complain(os, `kill: ${strerror(os)}`);
}

export function* kill(os: Os, [, ...words]: readonly string[]): Task<number> {
  const { signalName, pids } = splitArguments(words);
  if (signalName === undefined) return complain(os, "kill: No arg for -s option", 2);
  const signal = signalNumber(signalName);
  if (signal === undefined) return unsimulated(os, `kill -${signalName}`);
  if (pids.length === 0) return complain(os, "kill: usage: kill [-s signal | -signal] pid ...", 2);
  let worstStatus = 0;
  for (const pid of pids) {
    if (pid === "--") continue;
    const status = sendSignal(os, pid, signal);
    worstStatus = Math.max(worstStatus, status);
  }
  // If we were among those that we stopped, this is where we wait to be continued.
  if (hasSignal(STOP_SIGNALS, signal)) yield* os.sleep(0);
  return worstStatus;
}
