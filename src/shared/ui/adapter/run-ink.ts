import type { ReadStream, WriteStream } from "node:tty";
import { type Instance, render } from "ink";
import type { ReactElement } from "react";
import type { FrameStream } from "./frame-stream.ts";
import type { KeyStream } from "./key-stream.ts";

/** Starts an Ink application on these streams. */
export function runInk(application: ReactElement, keys: KeyStream, frames: FrameStream): Instance {
  return render(application, {
    // Ink asks for a terminal's streams, but uses no more of them than these two have.
    stdin: keys as NodeJS.ReadableStream as ReadStream,
    stdout: frames as NodeJS.WritableStream as WriteStream,
    // In this mode Ink writes each frame whole, with no cursor movements, even under CI=true.
    debug: true,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
}
