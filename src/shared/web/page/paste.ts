/** The page on which to paste a crontab. The text goes to a worker and to the browser's storage. */
import type { LinkTarget } from "../link/target.ts";
import type { PasteReport, PasteRequest } from "../worker/paste-messages.ts";
import { createElement } from "./elements.ts";
import { PasteForm } from "./paste-form.ts";
import { TableKeeper } from "./paste-keeper.ts";
import { createAnswer, createProblem, createSpans } from "./paste-lines.ts";
import { linkedPlace, type PastePlace, storedPlace } from "./paste-places.ts";
import { StepperPanel } from "./paste-stepper.ts";
import { Tabs } from "./paste-tabs.ts";
import { WhyPanel } from "./paste-why.ts";
import { PasteWorker } from "./paste-worker.ts";

/** Work starts once the user has stopped typing for this long. */
const PAUSE_MS = 300;
const COLUMNS = { least: 32, most: 120 } as const;
const NOTICES_SHOWN = 20;

export class PastePage {
  private readonly keeper = new TableKeeper(() => {
    this.stepper.clear();
    this.examine();
  });
  private readonly form = new PasteForm(this.keeper.element, () => {
    this.keeper.keep(this.place);
    this.askSoon();
  });
  private readonly worker = new PasteWorker((report) => this.receive(report));
  private readonly linkProblem = createElement("div", { role: "alert" });
  private readonly verdicts = createElement("div", { className: "paste-verdicts", role: "status" });
  private readonly progress = createElement("progress", { ariaLabel: "Progress" });
  private readonly notices = createElement("ul", { className: "paste-notices" });
  private readonly check = createElement("div");
  private readonly compare = createElement("div");
  private readonly why = new WhyPanel(
    () => this.moved(),
    (target) => this.openStep(target),
  );
  private readonly stepper = new StepperPanel();
  private readonly tabs = new Tabs(
    [
      { name: "check", label: "Check", panel: this.check },
      { name: "compare", label: "Compare", panel: this.compare },
      { name: "why", label: "Why", panel: this.why.element },
      { name: "step", label: "Step through", panel: this.stepper.element },
    ],
    () => this.moved(),
  );
  /** An element one character wide, by which the columns for an answer are counted. */
  private readonly ruler = createElement("span", { className: "paste-ruler" });
  private readonly results = createElement("div", { className: "paste-results" });
  private run: LinkTarget | undefined = undefined;
  private askedWidth = 0;
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(element: Element) {
    const { linkProblem, verdicts, progress, notices, tabs, ruler } = this;
    this.results.append(linkProblem, verdicts, progress, notices, tabs.element, ruler);
    const root = createElement("div", { className: "paste" }, this.form.element, this.results);
    element.replaceChildren(root);
    this.form.text.addEventListener("input", () => this.keeper.adopt());
    addEventListener("hashchange", () => {
      const isAnchor = document.getElementById(location.hash.slice(1)) !== null;
      if (!isAnchor) this.examine();
    });
    addEventListener("resize", () => setTimeout(() => this.rewrap(), PAUSE_MS));
  }

  /** Opens the table that the address holds, or else the reader's own, or else the example. */
  async examine(): Promise<void> {
    this.linkProblem.replaceChildren();
    const linked = await linkedPlace().catch((error: Error) => {
      this.linkProblem.append(createProblem(`The link cannot be opened: ${error.message}`));
    });
    const place = linked ?? storedPlace();
    if (linked) this.keeper.enter("linked");
    else this.keeper.enter(place ? "kept" : "unkept");
    this.form.show(place?.paste);
    this.why.showQuestion(place?.paste.moment);
    this.tabs.show(place?.tab);
    this.ask();
  }

  private get place(): PastePlace {
    return { tab: this.tabs.chosen, paste: { ...this.form.paste, moment: this.why.question } };
  }

  /** The reader has chosen another tab, or another question. */
  private moved(): void {
    this.keeper.update(this.place);
    this.fillOpenTab();
    if (this.tabs.chosen === "step") this.stepper.element.scrollIntoView({ block: "nearest" });
  }

  private openStep(target: LinkTarget): void {
    this.tabs.show("step");
    this.moved();
    this.stepper.show(target);
  }

  private rewrap(): void {
    if (this.request().width !== this.askedWidth) this.askSoon();
  }

  /** What is on the page is out of date, so it is dimmed until the work starts again. */
  private askSoon(): void {
    this.worker.abandon();
    this.why.clear();
    this.run = undefined;
    this.results.dataset.state = "stale";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), PAUSE_MS);
  }

  private ask(): void {
    clearTimeout(this.timer);
    this.results.dataset.state = "working";
    this.progress.removeAttribute("value");
    for (const part of [this.verdicts, this.check, this.compare, this.notices]) {
      part.replaceChildren();
    }
    this.why.clear();
    this.run = undefined;
    const request = this.request();
    this.askedWidth = request.width;
    this.worker.ask(request);
  }

  private request(): PasteRequest {
    const columns = Math.floor(this.results.clientWidth / this.ruler.getBoundingClientRect().width);
    const width = Math.max(COLUMNS.least, Math.min(columns - 1, COLUMNS.most));
    return { kind: "paste", paste: this.form.paste, width };
  }

  private receive(report: PasteReport): void {
    switch (report.kind) {
      case "choices":
        return this.form.showChoices(report.engines, report.isScenario);
      case "jobs":
        return this.why.showJobs(report.jobs);
      case "run":
        this.run = report.run;
        this.form.tickEngines(report.run.engines ?? []);
        return this.fillOpenTab();
      case "notice":
        return this.showNotice(report.text);
      case "progress":
        this.progress.value = report.done;
        return;
      case "verdict":
        return this.verdicts.append(createElement("p", {}, ...createSpans(report.verdict)));
      case "answer": {
        const panel = report.name === "check" ? this.check : this.compare;
        return panel.replaceChildren(...createAnswer(report, (target) => this.openStep(target)));
      }
      case "problem":
        return this.showProblem(report.text);
      case "finished":
        this.results.dataset.state = "finished";
    }
  }

  private showProblem(text: string): void {
    const unanswered = [this.check, this.compare, this.why.answer].filter(
      (panel) => !panel.hasChildNodes(),
    );
    for (const part of [this.verdicts, ...unanswered]) part.append(createProblem(text));
    this.results.dataset.state = "finished";
  }

  /** `check` and `compare` each read the text, and so may give the same notice. */
  private showNotice(text: string): void {
    const shown = [...this.notices.children].map(({ textContent }) => textContent);
    if (shown.includes(text) || shown.length > NOTICES_SHOWN) return;
    const isLast = shown.length === NOTICES_SHOWN;
    this.notices.append(createElement("li", {}, isLast ? "and more" : text));
  }

  /** The stepper and `why` do no work until their tab is opened. */
  private fillOpenTab(): void {
    if (!this.run) return;
    const { chosen } = this.tabs;
    if (chosen === "why") this.why.ask(this.request());
    if (chosen === "step") this.stepper.follow(JSON.stringify(this.form.paste.input), this.run);
  }
}
