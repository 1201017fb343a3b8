import type { PasteReport, PasteRequest } from "../worker/paste-messages.ts";
import { createElement } from "./elements.ts";
import { createField } from "./paste-form.ts";
import { createLines } from "./paste-lines.ts";
import { PasteWorker } from "./paste-worker.ts";

/** Asks why one line ran in one minute, or did not. */
export class WhyPanel {
  readonly element: HTMLElement;
  private readonly line = createElement("input", { type: "number", min: "1", value: "3" });
  private readonly at = createElement("input", { value: "02:30", spellcheck: false });
  private readonly answer = createElement("div");
  private readonly worker = new PasteWorker((report) => this.receive(report));

  constructor(private readonly request: () => PasteRequest) {
    const question = createElement(
      "div",
      { className: "paste-question", oninput: () => this.ask() },
      createField("Line", this.line),
      createField("Time, as 02:30 or 2025-03-30T02:30", this.at),
    );
    this.element = createElement("div", {}, question, this.answer);
  }

  ask(): void {
    this.answer.replaceChildren(createElement("p", {}, "Working…"));
    const question = { line: this.line.valueAsNumber, at: this.at.value };
    this.worker.ask({ ...this.request(), question });
  }

  clear(): void {
    this.worker.abandon();
    this.answer.replaceChildren();
  }

  private receive(report: PasteReport): void {
    if (report.kind === "answer") this.answer.replaceChildren(createLines(report.lines));
    if (report.kind === "problem") {
      this.answer.replaceChildren(createElement("p", { className: "paste-problem" }, report.text));
    }
  }
}
