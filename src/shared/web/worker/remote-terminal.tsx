import { App } from "../../ui/App.tsx";
import { type Display, FrameStream } from "../../ui/adapter/frame-stream.ts";
import { KeySplitter, KeyStream } from "../../ui/adapter/key-stream.ts";
import { runInk } from "../../ui/adapter/run-ink.ts";
import { describe } from "../../ui/description.tsx";
import type { Controller } from "../../ui/state/controller.ts";
import type { StepperReport, TerminalSize } from "./messages.ts";
import { statusOf } from "./status.ts";

/** The screen is described once it has been still for this long. */
const STILL_MS = 200;

const ERASE_SCREEN = "\u001b[2J";

/** The page's terminal, as the worker sees it: keys come in, and frames go out, as messages. */
export class RemoteTerminal implements Display {
  private readonly keys = new KeyStream();
  private readonly splitter = new KeySplitter();
  private readonly frames = new FrameStream(this);
  private narrationTimer: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(
    private readonly controller: Controller,
    private size: TerminalSize,
    private readonly report: (report: StepperReport) => void,
    private readonly onStill: () => void,
  ) {}

  get columns(): number {
    return this.size.columns;
  }

  get rows(): number {
    return this.size.rows;
  }

  /** The promise is rejected if a component throws. */
  async run(): Promise<void> {
    this.frames.show();
    await runInk(<App controller={this.controller} />, this.keys, this.frames).waitUntilExit();
  }

  type(text: string): void {
    for (const key of this.splitter.split(text)) this.keys.push(key);
  }

  /** Whether some key that has been typed has yet to have its effect. */
  get isBehind(): boolean {
    return this.keys.readableLength > 0 || this.controller.holdsKeys;
  }

  async catchUp(): Promise<void> {
    while (this.isBehind) await new Promise((resolve) => setTimeout(resolve));
  }

  resize(size: TerminalSize): void {
    this.size = size;
    // When xterm.js becomes narrower, it keeps the text that is now past its right edge.
    // Erasing a row leaves that text, and erasing the whole screen removes it.
    this.write(ERASE_SCREEN);
    this.frames.resize();
  }

  write(text: string): void {
    this.report({ kind: "frame", text, status: statusOf(this.controller) });
    clearTimeout(this.narrationTimer);
    this.narrationTimer = setTimeout(() => this.narrate(), STILL_MS);
  }

  /** Speech cannot keep up with play. */
  private narrate(): void {
    const { controller } = this;
    const text = controller.playing === 0 ? describe(controller) : "Playing. Space pauses.";
    this.report({ kind: "narration", text });
    if (!controller.moving) this.onStill();
  }
}
