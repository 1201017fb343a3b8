// The built program in a real pseudo-terminal, with a real terminal emulator reading it.
import { fileURLToPath } from "node:url";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";

export const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

export const KEYS = {
  enter: "\r",
  escape: "\u001b",
  up: "\u001b[A",
  down: "\u001b[B",
  right: "\u001b[C",
  left: "\u001b[D",
  home: "\u001b[H",
  end: "\u001b[F",
  tab: "\t",
  backspace: "\u007f",
};

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Session {
  raw = "";
  status = undefined;

  constructor(
    args,
    { columns = 80, rows = 24, env = {}, cwd, command = [process.execPath, MAIN] } = {},
  ) {
    const { NO_COLOR: _, ...inherited } = process.env;
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = spawn(command[0], [...command.slice(1), ...args], {
      cols: columns,
      rows,
      cwd,
      env: { ...inherited, TERM: "xterm-256color", ...env },
    });
    this.child.onData((data) => {
      this.raw += data;
      this.terminal.write(data);
    });
    this.exited = new Promise((resolve) => {
      this.child.onExit(({ exitCode }) => {
        this.status = exitCode;
        resolve(exitCode);
      });
    });
  }

  get rows() {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      buffer.getLine(buffer.baseY + row).translateToString(true),
    );
  }

  get text() {
    return this.rows.join("\n");
  }

  get alternate() {
    return this.terminal.buffer.active.type === "alternate";
  }

  /** Waits for a whole frame with some text, a pattern or a condition, and fails with the screen if it does not come. */
  async until(wanted, patience = Number(process.env.PATIENCE ?? 30_000)) {
    const holds = () =>
      typeof wanted === "function"
        ? wanted(this)
        : typeof wanted === "string"
          ? this.text.includes(wanted)
          : wanted.test(this.text);
    for (
      const deadline = Date.now() + patience;
      this.terminal.modes.synchronizedOutputMode || !holds();
      await pause(5)
    ) {
      if (Date.now() > deadline) throw new Error(`never saw ${wanted} on:\n${this.text}`);
    }
    return this.text;
  }

  /** Types, and waits for what that should bring. */
  async type(keys, wanted) {
    this.child.write(keys);
    return this.until(wanted);
  }

  /** Waits until the timeline is there, and nothing has been written for a moment. */
  async settled() {
    await this.until(() => !this.text.includes("working out the timeline"));
    for (let length = -1; length !== this.raw.length; await pause(150)) length = this.raw.length;
    return this.text;
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  async close() {
    if (this.status === undefined) this.child.kill("SIGKILL");
    await this.exited;
  }
}
