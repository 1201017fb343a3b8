import { THEMES } from "../../text/picture/themes.ts";
import type { CourseLinks } from "../course-links.ts";
import { DONE_KEY } from "../storage-keys.ts";
import {
  ENTER,
  type LessonStatus,
  type Status,
  type StepperReport,
  type StepperRequest,
  type Subject,
} from "../worker/messages.ts";
import { Controls } from "./controls.ts";
import { createElement } from "./elements.ts";
import { LessonPane } from "./lesson-pane.ts";
import { FloatingNotice } from "./notice.ts";
import { PageTerminal } from "./page-terminal.ts";
import { copyLink, download, isFramed } from "./sharing.ts";
import { startWorker } from "./start-worker.ts";
import { remember } from "./storage.ts";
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
  /** If this is set, there is a button for it: Start again. */
  onRestart: (() => void) | undefined = undefined;
  private readonly terminal = new PageTerminal(
    (text) => this.send({ kind: "keys", text }),
    (size) => this.send({ kind: "resize", size }),
  );
  private readonly controls = new Controls({
    press: (key) => this.press(key),
    restart: () => this.restart(),
    focusTerminal: () => this.focus(),
    copyLink: () => this.send({ kind: "link" }),
    showKeyboard: () => this.terminal.showKeyboard(),
    setLargeType: (isLarge) => {
      this.root.classList.toggle("stepper-large", isLarge);
      this.terminal.setLargeType(isLarge);
    },
  });
  private readonly lesson: LessonPane;
  private readonly narration = new Narration();
  private readonly notice = new FloatingNotice(() => this.focus());
  /** Hides the terminal until its first frame, and when there can be no more. */
  private readonly cover = createElement("div", { className: "stepper-cover" });
  private readonly root = createElement("section", { className: "stepper" });
  private readonly disposal = new AbortController();
  private worker: Worker | undefined = undefined;
  /** Whether what is shown has been stored, as a lesson of the site is. */
  private isKept = false;
  private status: Status | undefined = undefined;

  /** Links lead to `linkedPage`, which is an address relative to this page's. */
  constructor(
    element: Element,
    private readonly linkedPage = "",
    private readonly course: CourseLinks | undefined = undefined,
  ) {
    this.lesson = new LessonPane((key) => this.press(key), course);
    const { terminal, controls, narration, notice, cover, root } = this;
    const { signal } = this.disposal;
    root.append(terminal.element, cover, notice.element, this.lesson.element);
    root.append(controls.element, narration.element);
    element.replaceChildren(root);
    followTheme((theme) => this.applyTheme(theme), signal);
    terminal.open();
    controls.restoreLargeType();
    this.keepKeysWithin(root);
    addEventListener("beforeunload", (event) => this.warnOfLoss(event), { signal });
  }

  /** Whether the user has acted on the run, and has not saved it. */
  get isUnsaved(): boolean {
    return this.status?.isUnsaved ?? false;
  }

  /** After a click on anything in this element that takes no keys, they go to the stepper. */
  keepKeysWithin(element: HTMLElement): void {
    const onClick = ({ target, detail }: MouseEvent): void => {
      const isByKeyboard = detail === 0;
      const takesKeys = target instanceof Element && target.closest("a, input") !== null;
      const isSelecting = getSelection()?.isCollapsed === false;
      if (!isByKeyboard && !takesKeys && !isSelecting) this.focus();
    };
    element.addEventListener("click", onClick, { capture: true, signal: this.disposal.signal });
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
    this.controls.offerRestart(this.onRestart !== undefined);
    const nextLesson = this.course?.next?.title;
    this.send({ kind: "open", subject, size: this.terminal.size, nextLesson });
  }

  /** Shows a message in place of the stepper. */
  fail(heading: string, ...details: string[]): void {
    this.stopWorker();
    const paragraphs = details.map((text) => createElement("p", {}, text));
    const title = createElement("h2", {}, heading);
    this.showCover(createElement("div", { role: "alert" }, title, ...paragraphs));
    this.narration.show("");
    this.lesson.show(undefined);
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

  private press(key: string): void {
    const { lesson, dialog } = this.status ?? {};
    const turnsPage = key === ENTER && lesson && !dialog;
    this.send(turnsPage ? { kind: "turn-page", from: lesson.index } : { kind: "keys", text: key });
  }

  private restart(): void {
    if (!this.isUnsaved || confirm("Start again, and lose your changes?")) this.onRestart?.();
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
        this.isKept = this.course !== undefined && location.hash === "";
        return this.onPlace?.(report.fragment);
      case "next-lesson":
        return location.assign(this.course?.next?.href ?? "");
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
    this.isKept = false;
    this.terminal.dialog = status.dialog;
    this.terminal.write(text);
    this.controls.show(status);
    this.showLesson(status.lesson);
    this.root.ariaLabel = status.title;
    this.root.dataset.state = "running";
  }

  /** The focus must not be lost with a button that had it. */
  private showLesson(lesson: LessonStatus | undefined): void {
    const hadFocus = this.lesson.element.contains(document.activeElement);
    this.lesson.show(lesson);
    if (hadFocus && !this.lesson.element.contains(document.activeElement)) this.focus();
    const isDone = lesson && lesson.index === lesson.pageCount - 1;
    if (isDone && this.course) remember(DONE_KEY + this.course.name, "yes");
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
    if (this.isUnsaved && !this.isKept && !isFramed) event.preventDefault();
  }
}
