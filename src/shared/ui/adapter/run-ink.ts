import type { ReadStream, WriteStream } from "node:tty";
import { render } from "ink";
import type { ReactElement } from "react";
import type { FrameStream } from "./frame-stream.ts";
import type { KeyStream } from "./key-stream.ts";

/** Runs an Ink application on these streams. The promise is rejected if a component throws. */
export async function runInk(
  application: ReactElement,
  keys: KeyStream,
  frames: FrameStream,
): Promise<void> {
  const ink = render(application, {
    // Ink asks for a terminal's streams, but uses no more of them than these two have.
    stdin: keys as NodeJS.ReadableStream as ReadStream,
    stdout: frames as NodeJS.WritableStream as WriteStream,
    // In this mode Ink writes each frame whole, with no cursor movements, even under CI=true.
    debug: true,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  await ink.waitUntilExit();
}
