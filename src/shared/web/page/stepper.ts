import { THEMES } from "../../text/picture/themes.ts";
import type { Status, StepperReport, StepperRequest, Subject } from "../worker/messages.ts";
import { Controls } from "./controls.ts";
import { createElement } from "./elements.ts";
import { FloatingNotice } from "./notice.ts";
import { PageTerminal } from "./page-terminal.ts";
import { copyLink, download, isFramed } from "./sharing.ts";
import { startWorker } from "./start-worker.ts";
import { followTheme, type ThemeName } from "./theme.ts";

/** What the screen shows, in sentences that only a screen reader presents. */
class Narration {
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

/** The stepper in a page: a terminal and some buttons, joined to a worker that does the rest. */
export class PageStepper {
  /** Is given the fragment of a link to what is shown, whenever the screen has come to rest. */
  onPlace: ((fragment: string) => void) | undefined = undefined;
  private readonly terminal = new PageTerminal(
    (text) => this.send({ kind: "keys", text }),
    (size) => this.send({ kind: "resize", size }),
  );
  private readonly controls = new Controls({
    press: (text) => this.send({ kind: "keys", text }),
    focusTerminal: () => this.focus(),
    copyLink: () => this.send({ kind: "link" }),
    showKeyboard: () => this.terminal.showKeyboard(),
    setLargeType: (isLarge) => this.terminal.setLargeType(isLarge),
  });
  private readonly narration = new Narration();
  private readonly notice = new FloatingNotice(() => this.focus());
  /** Hides the terminal until its first frame, and when there can be no more. */
  private readonly cover = createElement("div", { className: "stepper-cover" });
  private readonly root = createElement("section", { className: "stepper" });
  private readonly disposal = new AbortController();
  private worker: Worker | undefined = undefined;
  private status: Status | undefined = undefined;

  /** Links lead to `linkedPage`, which is an address relative to this page's. */
  constructor(
    element: Element,
    private readonly linkedPage = "",
  ) {
    const { terminal, controls, narration, notice, cover, root } = this;
    const { signal } = this.disposal;
    root.append(terminal.element, cover, notice.element, controls.element, narration.element);
    element.replaceChildren(root);
    followTheme((theme) => this.applyTheme(theme), signal);
    terminal.open();
    // After a click on a button, keys still go to the stepper.
    controls.element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    addEventListener("beforeunload", (event) => this.warnOfLoss(event), { signal });
  }

  /** Whether the user has acted on the run, and has not saved it. */
  get isUnsaved(): boolean {
    return this.status?.isUnsaved ?? false;
  }

  /** Shows something new, in a new worker. */
  open(subject: Subject): void {
    this.stopWorker();
    this.showCover(createElement("p", {}, "Starting the machines…"));
    try {
      this.worker = startWorker();
    } catch (error) {
      return this.crash(String(error));
    }
    this.worker.onmessage = ({ data }: MessageEvent<StepperReport>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.crash(event.message || "This page is not allowed to start a Web Worker.");
    };
    this.send({ kind: "open", subject, size: this.terminal.size });
  }

  /** Shows a message in place of the stepper. */
  fail(heading: string, ...details: string[]): void {
    this.stopWorker();
    const paragraphs = details.map((text) => createElement("p", {}, text));
    const title = createElement("h2", {}, heading);
    this.showCover(createElement("div", { role: "alert" }, title, ...paragraphs));
    this.narration.show("");
    this.root.dataset.state = "failed";
  }

  focus(): void {
    this.terminal.focus();
  }

  dispose(): void {
    this.stopWorker();
    this.disposal.abort();
    this.terminal.dispose();
    this.root.remove();
  }

  private send(request: StepperRequest): void {
    this.worker?.postMessage(request);
  }

  private receive(report: StepperReport): void {
    switch (report.kind) {
      case "frame":
        return this.showFrame(report.text, report.status);
      case "narration":
        return this.narration.show(report.text);
      case "place":
        return this.onPlace?.(report.fragment);
      case "notice":
        return this.notice.add(report.text);
      case "download":
        return download(report.name, report.text, this.notice);
      case "link":
        copyLink(this.linkTo(report.fragment), report.givenAway, this.notice);
        return;
      case "cannot-link":
        return this.notice.show(`No link can be made: ${report.problem}`);
      case "cannot-open":
        return this.fail("This cannot be opened", report.problem);
    }
  }

  private showFrame(text: string, status: Status): void {
    this.status = status;
    this.terminal.dialog = status.dialog;
    this.terminal.write(text);
    this.controls.show(status);
    this.root.ariaLabel = status.title;
    this.root.dataset.state = "running";
  }

  private showCover(content: Node): void {
    this.cover.replaceChildren(content);
    this.root.dataset.state = "starting";
  }

  private crash(reason: string): void {
    this.fail("The stepper has stopped", reason, "Reload the page to start again.");
  }

  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.notice.clear();
    this.status = undefined;
    this.terminal.dialog = undefined;
  }

  private linkTo(fragment: string): string {
    const link = new URL(this.linkedPage || location.href, location.href);
    link.hash = fragment;
    return link.href;
  }

  private applyTheme(name: ThemeName): void {
    const theme = THEMES[name];
    this.terminal.setTheme(theme);
    this.controls.showTheme(name);
    const { style } = this.root;
    style.colorScheme = name;
    style.setProperty("--stepper-back", theme.back);
    style.setProperty("--stepper-fore", theme.fore);
    style.setProperty("--stepper-dim", theme.dim);
  }

  /** The browser then asks before the page is left. A frame is not allowed to hold up its page. */
  private warnOfLoss(event: BeforeUnloadEvent): void {
    if (this.isUnsaved && !isFramed) event.preventDefault();
  }
}
