import { EventEmitter } from "node:events";
import { constants } from "node:os";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import type { ReadStream, WriteStream } from "node:tty";
import { type Instance, render } from "ink";
import { createElement } from "react";
import { Frame } from "./Frame.tsx";
import type { Screen } from "./view.ts";

const ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[2J";
const LEAVE = "\u001b[0m\u001b[?7h\u001b[?25h\u001b[?1049l";
const ESCAPE_TIMEOUT = 30;

export interface Listeners {
  key(key: string): void;
  redraw(): void;
}

/** A key's name in the table of keys, or the character typed. */
function keysOf(
  text: string | undefined,
  { name = "", ctrl, meta, shift, sequence = "" }: Key,
): string[] {
  if (ctrl) return [`ctrl-${name}`];
  if (name === "escape") return Array.from(sequence, () => "escape");
  // Esc and another key, typed quickly, arrive as one Alt key.
  if (meta && sequence.length === 2)
    return ["escape", ...keysOf(sequence.charAt(1), { name: /\w/.test(sequence) ? "" : name })];
  if (sequence.startsWith("\u001b\u001b")) return ["escape", name];
  if (name === "tab") return [shift ? "shift-tab" : "tab"];
  if (name === "return") return ["enter"];
  return [name.length > 1 ? name : (text ?? sequence)];
}

/**
 * The whole terminal, for as long as a program has it.
 *
 * Ink lays each frame out, but would erase and redraw all of it, and nothing at all under CI=true.
 * So it is given a stand-in for the terminal, in the mode in which it hands over whole frames, and
 * only the rows that differ are sent on.
 */
export class Terminal {
  private readonly sink: EventEmitter & { columns: number; write(frame: string): boolean };
  private ink: Instance | undefined = undefined;
  private shown: string[] = [];
  private held = false;

  constructor(
    private readonly input: ReadStream,
    private readonly output: WriteStream,
    private readonly color: boolean,
    private readonly on: Listeners,
  ) {
    this.sink = Object.assign(new EventEmitter(), {
      columns: this.width,
      write: (frame: string) => this.repaint(frame),
    });
    emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_TIMEOUT } as unknown as Interface);
    input.on("keypress", (text: string | undefined, key: Key) =>
      keysOf(text, key).forEach((name) => void this.key(name)),
    );
    output.on("resize", () => this.refresh());
    process.on("exit", () => this.release());
    process.on("SIGCONT", () => this.take());
    for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    this.take();
  }

  get width(): number {
    return this.output.columns || 80;
  }

  get height(): number {
    return this.output.rows || 24;
  }

  draw(screen: Screen): void {
    if (!this.held) return;
    this.sink.columns = this.width;
    const frame = createElement(Frame, { screen, color: this.color });
    if (this.ink) this.ink.rerender(frame);
    else
      this.ink = render(frame, {
        stdout: this.sink as unknown as WriteStream,
        debug: true,
        patchConsole: false,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
      });
  }

  /** Lends the terminal to another program, such as an editor. */
  lend<Result>(work: () => Result): Result {
    this.release();
    try {
      return work();
    } finally {
      this.take();
    }
  }

  release(): void {
    if (!this.held) return;
    this.held = false;
    this.input.setRawMode(false);
    this.input.pause();
    this.output.write(LEAVE);
  }

  private take(): void {
    this.input.setRawMode(true);
    this.input.resume();
    if (!this.held) this.output.write(ENTER);
    this.held = true;
    setImmediate(() => this.refresh());
  }

  private refresh(): void {
    this.shown = [];
    this.on.redraw();
  }

  private key(key: string): void {
    if (key === "ctrl-c") process.exit(130);
    if (key === "ctrl-l") return this.refresh();
    if (key !== "ctrl-z") return this.on.key(key);
    // The whole process group stops, so that the shell gets the terminal back even from under npm.
    this.lend(() => process.platform !== "win32" && process.kill(0, "SIGTSTP"));
  }

  private repaint(frame: string): boolean {
    const rows = frame.split("\n");
    let changes = "";
    for (let row = 0; row < this.height; row++) {
      const text = rows[row] ?? "";
      if (text !== this.shown[row]) changes += `\u001b[${row + 1}H\u001b[2K${text}`;
      this.shown[row] = text;
    }
    if (changes && this.held) this.output.write(`\u001b[?2026h${changes}\u001b[?2026l`);
    return true;
  }
}
