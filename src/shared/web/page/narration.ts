import { createElement } from "./elements.ts";

/** What the screen shows, in sentences that only a screen reader presents. */
export class Narration {
  readonly element = createElement("div", {
    className: "stepper-narration",
    ariaLive: "polite",
  });

  /** A line that has not changed is left in place, and so is not read out again. */
  show(text: string): void {
    const lines = text.split("\n").filter((line) => line !== "");
    const shown = [...this.element.children];
    for (const [index, line] of lines.entries()) {
      const old = shown[index];
      if (old?.textContent === line) continue;
      const paragraph = createElement("p", {}, line);
      if (old) old.replaceWith(paragraph);
      else this.element.append(paragraph);
    }
    for (const old of shown.slice(lines.length)) old.remove();
  }
}
