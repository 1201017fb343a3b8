import type { LinkTarget } from "../link/target.ts";
import type {
  OfferedJob,
  PasteQuestion,
  PasteReport,
  PasteRequest,
} from "../worker/paste-messages.ts";
import { createElement } from "./elements.ts";
import { createField } from "./paste-form.ts";
import { createAnswer, createProblem } from "./paste-lines.ts";
import { PasteWorker } from "./paste-worker.ts";

/** A menu is as wide as its longest label. */
const LONGEST_LABEL = 80;

/** Asks why one line ran in one minute, or did not. */
export class WhyPanel {
  readonly element: HTMLElement;
  readonly answer = createElement("div");
  private readonly line = createElement("select");
  private readonly at = createElement("input", {
    placeholder: "When the line was due",
    spellcheck: false,
  });
  private readonly worker = new PasteWorker((report) => this.receive(report));
  private jobs: readonly OfferedJob[] = [];
  /** The line that the user chose. It is kept while an edit leaves the table without it. */
  private chosen: PasteQuestion | undefined = undefined;

  constructor(
    onChange: () => void,
    private readonly openStep: (target: LinkTarget) => void,
  ) {
    this.line.oninput = () => {
      this.chosen = this.jobs[this.line.selectedIndex];
    };
    const question = createElement(
      "div",
      { className: "paste-question", oninput: onChange },
      createField("Line", this.line),
      createField("Time, as 02:30 or 2025-03-30T02:30", this.at),
    );
    this.element = createElement("div", {}, question, this.answer);
  }

  /** As much of the question as the user has chosen. */
  get question(): PasteQuestion {
    return { table: this.chosen?.table, line: this.chosen?.line, at: this.at.value };
  }

  showQuestion(question: PasteQuestion | undefined): void {
    this.chosen = question;
    this.at.value = question?.at ?? "";
    this.showJobs([]);
  }

  /** The first job is chosen until the user chooses another. */
  showJobs(jobs: readonly OfferedJob[]): void {
    this.jobs = jobs;
    const hasSeveralTables = jobs.some(({ table }) => table !== jobs[0]?.table);
    const options = jobs.map(({ table, line, text }) => {
      const place = hasSeveralTables ? `${table}:${line}` : line;
      const isChosen = table === this.chosen?.table && line === this.chosen.line;
      const label = `${place}: ${text}`.slice(0, LONGEST_LABEL);
      return createElement("option", { selected: isChosen }, label);
    });
    this.line.replaceChildren(...options);
  }

  ask(request: PasteRequest): void {
    this.answer.replaceChildren(createElement("p", {}, "Working…"));
    const { table, line = 1 } = this.jobs[this.line.selectedIndex] ?? {};
    const moment = { table, line, at: this.at.value };
    this.worker.ask({ ...request, paste: { ...request.paste, moment } });
  }

  clear(): void {
    this.worker.abandon();
    this.answer.replaceChildren();
  }

  private receive(report: PasteReport): void {
    if (report.kind === "problem") this.answer.replaceChildren(createProblem(report.text));
    if (report.kind === "answer") {
      this.answer.replaceChildren(...createAnswer(report, this.openStep));
    }
  }
}
