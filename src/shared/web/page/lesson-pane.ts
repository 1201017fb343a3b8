/** A lesson's words and choices as ordinary HTML, in the reader's own size of type. */
import { COMMAND_IN_TEXT, type CourseLinks, type PageLink } from "../course-links.ts";
import { BACKSPACE, ENTER, type LessonStatus } from "../worker/messages.ts";
import { createElement } from "./elements.ts";

function createLink(lead: string, link: PageLink | undefined): HTMLElement[] {
  return link
    ? [createElement("p", {}, lead, createElement("a", { href: link.href }, link.title))]
    : [];
}

export class LessonPane {
  readonly element = createElement("div", { className: "stepper-lesson" });
  private readonly words = createElement("div", { ariaLive: "polite" });
  private readonly buttons = createElement("div", { className: "stepper-choices" });
  private readonly onward = createElement("nav", { ariaLabel: "The course" });
  private readonly returner = this.createButton("Return the picture to this page", BACKSPACE);
  private shown = "";

  constructor(
    private readonly press: (key: string) => void,
    private readonly course: CourseLinks | undefined,
  ) {
    this.element.append(this.words, this.buttons, this.returner);
    if (course) this.element.append(this.onward);
    this.element.hidden = !course;
    this.returner.hidden = true;
  }

  /** Words that have not changed are left in place, and so are not read out again. */
  show(lesson: LessonStatus | undefined): void {
    this.element.hidden = !lesson;
    if (!lesson) return;
    const { hasStrayed, ...page } = lesson;
    this.returner.hidden = !hasStrayed;
    const wanted = JSON.stringify(page);
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.showWords(lesson);
    this.showButtons(lesson);
    this.showWaysOn(lesson);
    this.element.scrollTop = 0;
  }

  private showWords({ index, pageCount, paragraphs, asks, verdict }: LessonStatus): void {
    const place = `${asks ? "Question" : "Lesson"}, ${index + 1} of ${pageCount}`;
    const prose = paragraphs.map((text) => createElement("p", {}, ...this.withLinks(text)));
    if (asks) prose.at(-1)?.classList.add("stepper-question");
    if (verdict) {
      const className = `stepper-verdict ${verdict.style}`;
      prose.unshift(createElement("p", { className }, verdict.text));
    }
    this.words.replaceChildren(createElement("h2", {}, place), ...prose);
  }

  private showButtons({ buttons, asks }: LessonStatus): void {
    const offered = buttons.map(({ label, key = "" }) => this.createButton(label, key));
    if (asks) offered.push(this.createButton("Show the answer", ENTER, "stepper-reveal"));
    this.buttons.replaceChildren(...offered);
  }

  private showWaysOn({ index, pageCount }: LessonStatus): void {
    const { course } = this;
    if (!course) return;
    const isLast = index === pageCount - 1;
    this.onward.replaceChildren(
      ...createLink("Next lesson: ", isLast ? course.next : undefined),
      ...createLink("In the book: ", course.chapter),
      ...createLink("", course.list),
    );
  }

  /** Splitting leaves the name of a command at each odd place. */
  private withLinks(text: string): (Node | string)[] {
    return text.split(COMMAND_IN_TEXT).map((part, index) => {
      if (index % 2 === 0) return part;
      const href = this.course?.commands[part];
      return href ? createElement("a", { href }, `cronology ${part}`) : `cronology ${part}`;
    });
  }

  private createButton(label: string, key: string, className = ""): HTMLButtonElement {
    const onclick = (): void => this.press(key);
    return createElement("button", { type: "button", className, onclick }, label);
  }
}
