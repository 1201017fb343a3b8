import { PIPE_CAPACITY } from "../kernel/pipe.ts";
import { hasSignal } from "../kernel/signal-set.ts";
import { STOP_SIGNALS } from "../kernel/stop.ts";
import { O_RDWR, O_WRONLY } from "../kernel/syscalls.ts";
import type { ProcessOs } from "../libc/process-os.ts";
import { CONSOLE } from "../libc/stdout.ts";

const BEYOND_ASCII = /\P{ASCII}/u;

function inWrite(
  { process }: ProcessOs,
  fd: number,
  text: string,
  isEngine: boolean,
): string | undefined {
  const file = process.files[fd];
  if (file?.inode?.path !== CONSOLE && BEYOND_ASCII.test(text)) {
    return "the bytes of a letter such as é (sizes and positions count characters)";
  }
  const overfills = file?.pipe && file.pipe.buffer.length + text.length > PIPE_CAPACITY;
  return isEngine && overfills ? "an engine's write that blocks (writeWaiting does)" : undefined;
}

function inOpen({ process }: ProcessOs, path: string, flags: number): string | undefined {
  const inode = process.machine.disk.resolve(process.cwd, path);
  if (inode?.kind !== "fifo" || flags & O_RDWR) return undefined;
  const others = flags & O_WRONLY ? inode.fifo?.pipe.readers : inode.fifo?.pipe.writers;
  return others ? undefined : "open's wait for the other end of a FIFO (openWaiting waits)";
}

function differenceIn(
  os: ProcessOs,
  call: string,
  [first, second]: readonly unknown[],
): string | undefined {
  const { process } = os;
  const isEngine = !("replay" in os);
  switch (call) {
    case "write":
      return inWrite(os, first as number, second as string, isEngine);
    case "open":
      return inOpen(os, first as string, second as number);
    case "read":
    case "readBytes":
      return process.files[first as number]?.inode?.path === CONSOLE ? "a keyboard" : undefined;
    case "kill": {
      const stopsItself = first === process.pid && hasSignal(STOP_SIGNALS, second as number);
      return isEngine && stopsItself ? "an engine's stop before its next yield*" : undefined;
    }
    default:
      return undefined;
  }
}

export function announceDifference(os: ProcessOs, call: string, args: readonly unknown[]): void {
  const fact = differenceIn(os, call, args);
  if (fact) os.services.note(os.process, { kind: "unsimulated", fact });
}
