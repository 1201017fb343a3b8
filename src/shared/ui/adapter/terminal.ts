/** What Ink 6.8 lacks for a program that fills the terminal. Only this folder of ui/ uses Node. */

import { constants } from "node:os";
import type { ReadStream, WriteStream } from "node:tty";
import type { Instance } from "ink";
import type { ReactElement } from "react";
import { FrameStream } from "./frame-stream.ts";
import { KeySplitter, KeyStream } from "./key-stream.ts";
import { runInk } from "./run-ink.ts";

const ALTERNATE_SCREEN = 1049;
/** The wheel sends arrow keys. Unlike mouse reporting, this lets the user still select text. */
const ALTERNATE_SCROLL = 1007;
const BRACKETED_PASTE = 2004;
const CURSOR = 25;
const AUTOWRAP = 7;

const on = (mode: number): string => `\u001b[?${mode}h`;
const off = (mode: number): string => `\u001b[?${mode}l`;

const TAKE =
  on(ALTERNATE_SCREEN) + on(ALTERNATE_SCROLL) + on(BRACKETED_PASTE) + off(CURSOR) + off(AUTOWRAP);
const GIVE_BACK =
  on(AUTOWRAP) + on(CURSOR) + off(BRACKETED_PASTE) + off(ALTERNATE_SCROLL) + off(ALTERNATE_SCREEN);

const CTRL_C = "\u0003";
const CTRL_L = "\u000c";
const CTRL_Z = "\u001a";

const FATAL_SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

function exitOn(signal: (typeof FATAL_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

/** The whole terminal. It is given back however the program ends. */
export class Terminal {
  private readonly keys = new KeyStream();
  private readonly frames: FrameStream;
  private ink: Instance | undefined = undefined;
  private isHeld = false;

  constructor(
    private readonly input: ReadStream,
    private readonly output: WriteStream,
  ) {
    this.frames = new FrameStream(output);
  }

  /** Runs an Ink application. The promise is rejected if a component throws. */
  async run(application: ReactElement): Promise<void> {
    process.on("exit", () => this.giveBack());
    process.on("SIGCONT", () => this.take());
    for (const signal of FATAL_SIGNALS) process.on(signal, () => exitOn(signal));
    this.output.on("resize", () => this.frames.resize());
    const splitter = new KeySplitter();
    this.input.setEncoding("utf8").on("data", (text: string) => {
      for (const key of splitter.split(text)) this.receive(key);
    });
    this.take();
    this.ink = runInk(application, this.keys, this.frames);
    await this.ink.waitUntilExit();
  }

  /** Puts another application in the place of the one that is running. */
  replace(application: ReactElement): void {
    this.ink?.rerender(application);
  }

  /** Lends the terminal to another program, such as an editor. */
  lend<Result>(work: () => Result): Result {
    this.giveBack();
    try {
      return work();
    } finally {
      this.take();
    }
  }

  private take(): void {
    this.input.setRawMode(true);
    this.input.resume();
    if (!this.isHeld) this.output.write(TAKE);
    this.isHeld = true;
    this.frames.show();
  }

  private giveBack(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    this.frames.hide();
    this.input.setRawMode(false);
    this.input.pause();
    this.output.write(GIVE_BACK);
  }

  /** In raw mode the terminal sends no signals, so their keys are acted on here. */
  private receive(key: string): void {
    if (key === CTRL_C) exitOn("SIGINT");
    else if (key === CTRL_L) this.frames.show();
    else if (key === CTRL_Z) this.suspend();
    else this.keys.push(key);
  }

  /** The whole process group stops, so that the shell gets the terminal even from under npm. */
  private suspend(): void {
    if (process.platform !== "win32") this.lend(() => process.kill(0, "SIGTSTP"));
  }
}
