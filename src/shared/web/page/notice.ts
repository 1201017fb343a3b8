import { createButton, createElement } from "./elements.ts";

const BRIEF_MS = 4000;

/** A line from the page itself, which floats over the terminal. */
export class Notice {
  readonly element = createElement("div", { className: "stepper-notice", role: "status" });
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(private readonly onDismiss: () => void) {}

  /** Goes away by itself. */
  showBriefly(text: string): void {
    this.replace(text);
    this.timer = setTimeout(() => this.replace(), BRIEF_MS);
  }

  /** Stays until it is dismissed. */
  show(text: string, ...extras: Node[]): void {
    const dismiss = createButton("Dismiss", "Hide this message", () => {
      this.replace();
      this.onDismiss();
    });
    this.replace(createElement("span", {}, text), ...extras, dismiss);
  }

  private replace(...children: (Node | string)[]): void {
    clearTimeout(this.timer);
    this.element.replaceChildren(...children);
  }
}
