/** The --process and --call options of `trace`. */

import { InputError, unknown } from "../errors.ts";
import type { Process } from "../kernel/process.ts";
import { INIT_PID } from "../kernel/process-table.ts";
import { CALL_NAMES, cName, type TraceLine } from "../simulation/strace.ts";
import { splitList } from "./options.ts";

export type TraceFilter = (line: TraceLine) => boolean;

function callFilter(list: string | undefined): TraceFilter {
  if (list === undefined) return () => true;
  const calls = splitList(list.toLowerCase()).map(cName);
  for (const call of calls) {
    if (!CALL_NAMES.includes(call)) {
      throw new InputError(`--call: ${unknown("call", call, CALL_NAMES)}`);
    }
  }
  return ({ call }) => calls.includes(call);
}

/** A process is chosen by pid or by program name, and then so are its descendants. */
function processFilter(list: string | undefined): TraceFilter {
  if (list === undefined) return () => true;
  const names = splitList(list);
  const followed = new WeakSet<Process>();
  return ({ process, program }) => {
    const isNamed = names.includes(program) || names.includes(String(process.pid));
    const hasFollowedParent = process.parent !== undefined && followed.has(process.parent);
    if (!isNamed && !hasFollowedParent && !followed.has(process)) return false;
    // Every process descends from init, so following init would choose them all.
    if (process.pid !== INIT_PID) followed.add(process);
    return true;
  };
}

export function traceFilter(processes: string | undefined, calls: string | undefined): TraceFilter {
  const isWantedCall = callFilter(calls);
  const isWantedProcess = processFilter(processes);
  // The process filter goes first, because it must see every line to keep up with descendants.
  return (line) => isWantedProcess(line) && isWantedCall(line);
}
