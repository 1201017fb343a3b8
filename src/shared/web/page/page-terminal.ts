import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import type { Theme } from "../../text/picture/themes.ts";
import { SMALLEST } from "../../ui/smallest.ts";
import type { Status, TerminalSize } from "../worker/messages.ts";
import { createElement } from "./elements.ts";

const FUNCTION_KEY = /^F\d+$/;

/**
 * Tab leaves the stepper, except in a form, where it goes to the next field. Ctrl-U clears a line
 * that is being typed. Every other shortcut is the browser's.
 */
function isStepperKey(event: KeyboardEvent, dialog: Status["dialog"]): boolean {
  // A character that was typed with AltGr or Option comes as this event.
  if (event.type === "keypress") return true;
  if (event.key === "Tab" && dialog !== "form") return false;
  const isTyping = dialog === "prompt" || dialog === "form";
  if (isTyping && event.ctrlKey && event.key === "u") return true;
  return !(event.ctrlKey || event.metaKey || event.altKey || FUNCTION_KEY.test(event.key));
}

/** The lines of a box join in each of these fonts. */
const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Noto Sans Mono", "Liberation Mono", monospace';

/** Sizes of type, in pixels. A picture that does not fit in the smallest scrolls. */
const USUAL_TYPE = { smallest: 11, largest: 15 };
const LARGE_TYPE = { smallest: 16, largest: 64 };

/** Takes the screen that never scrolls, hides the cursor, stops wrapping, and has pastes marked. */
const PREPARE = "\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[?2004h";

const COLOUR_NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** An xterm.js terminal that fills its element. */
export class PageTerminal {
  readonly element = createElement("div", { className: "stepper-screen" });
  /** The dialog that is open, since it decides which keys are the stepper's. */
  dialog: Status["dialog"] = undefined;
  private readonly surface = createElement("div", { className: "stepper-surface" });
  private readonly fitter = new FitAddon();
  private readonly resizeObserver = new ResizeObserver(() => this.fit());
  private readonly xterm = new Terminal({
    fontFamily: FONTS,
    fontSize: USUAL_TYPE.largest,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
  });
  private hasLargeType = false;

  constructor(onKeys: (text: string) => void, onResize: (size: TerminalSize) => void) {
    this.element.append(this.surface);
    this.xterm.loadAddon(this.fitter);
    this.xterm.onData(onKeys);
    this.xterm.onResize(() => onResize(this.size));
    this.xterm.attachCustomKeyEventHandler((event) => isStepperKey(event, this.dialog));
    // The wheel scrolls a dialog, and otherwise the page.
    this.xterm.attachCustomWheelEventHandler(() => this.dialog !== undefined);
  }

  get size(): TerminalSize {
    return { columns: this.xterm.cols, rows: this.xterm.rows };
  }

  /** Call this once the element is in the page, where type can be measured. */
  open(): void {
    Terminal.strings.promptLabel = "The stepper. Type ? for its keys";
    this.xterm.open(this.surface);
    this.xterm.write(PREPARE);
    // A tap on the screen should not cover it with a keyboard.
    if (matchMedia("(pointer: coarse)").matches) this.setInputMode("none");
    this.fit();
    this.resizeObserver.observe(this.element);
  }

  write(text: string): void {
    this.xterm.write(text);
  }

  focus(): void {
    this.xterm.focus();
  }

  /** Brings up a touch screen's keyboard, which comes only with a new focus. */
  showKeyboard(): void {
    this.xterm.blur();
    this.setInputMode("text");
    this.xterm.focus();
  }

  setTheme({ back, fore, colours }: Theme): void {
    const named = Object.fromEntries(COLOUR_NAMES.map((name, index) => [name, colours[index]]));
    this.xterm.options.theme = { ...named, background: back, foreground: fore };
  }

  setLargeType(isLarge: boolean): void {
    this.hasLargeType = isLarge;
    this.fit();
  }

  dispose(): void {
    this.resizeObserver.disconnect();
    this.xterm.dispose();
  }

  private setInputMode(mode: "none" | "text"): void {
    this.xterm.textarea?.setAttribute("inputmode", mode);
  }

  /** The cells that fit at a size of type. There are none while the element is hidden. */
  private roomAt(fontSize: number): TerminalSize {
    this.xterm.options.fontSize = fontSize;
    const { cols, rows } = this.fitter.proposeDimensions() ?? {};
    return { columns: cols || 0, rows: rows || 0 };
  }

  /** Takes the largest type that leaves room for the stepper. If none does, the element scrolls. */
  private fit(): void {
    const { smallest, largest } = this.hasLargeType ? LARGE_TYPE : USUAL_TYPE;
    const { columns, rows } = this.roomAt(smallest);
    // Each size is slow to try, so begin with an estimate.
    const scale = Math.min(columns / SMALLEST.width, rows / SMALLEST.height);
    let fontSize = Math.max(smallest, Math.min(Math.ceil(smallest * scale), largest));
    let room = this.roomAt(fontSize);
    while (!isEnough(room) && fontSize > smallest) {
      fontSize -= 1;
      room = this.roomAt(fontSize);
    }
    this.xterm.resize(Math.max(room.columns, SMALLEST.width), Math.max(room.rows, SMALLEST.height));
  }
}

function isEnough({ columns, rows }: TerminalSize): boolean {
  return columns >= SMALLEST.width && rows >= SMALLEST.height;
}
