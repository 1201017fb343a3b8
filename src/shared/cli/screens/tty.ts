import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { Listeners, Terminal } from "../../ui/terminal.ts";
import { wantsColor } from "../output.ts";

/** The keyboard, even when standard input was a crontab. Undefined if there is none. */
export function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync("/dev/tty", "r"));
  } catch {
    return undefined;
  }
}

/** Ink and React are loaded only here, so that no other command waits for them. */
export async function openTerminal(keyboard: ReadStream, listeners: Listeners): Promise<Terminal> {
  const { Terminal } = await import("../../ui/terminal.ts");
  return new Terminal(keyboard, process.stdout, wantsColor(), listeners);
}
