/** An answer of one of the commands, as elements. */
import type { StyledLine } from "../../text/styled-line.ts";
import type { LinkTarget } from "../link/target.ts";
import type { AnswerPart, PasteAnswer } from "../worker/paste-messages.ts";
import { createButton, createElement } from "./elements.ts";
import { FloatingNotice } from "./notice.ts";
import { linkTo } from "./paste-places.ts";
import { copyLink } from "./sharing.ts";

/** Laying out many thousands of lines at once would hold up the page. */
const LINES_AT_A_TIME = 500;

export function createSpans(spans: StyledLine): (Node | string)[] {
  return spans.map(({ text, style }) =>
    style === "plain" ? text : createElement("span", { className: style }, text),
  );
}

/** A long text is shown a part at a time. */
function createLines(all: readonly StyledLine[]): HTMLElement {
  const lines = all.slice(all.findIndex((each) => each.length > 0));
  const text = createElement("pre", { className: "paste-lines" });
  const more = createButton("", "Show more of this answer", showMore);
  let shown = 0;

  function showMore(): void {
    const part = lines.slice(shown, shown + LINES_AT_A_TIME);
    text.append(createElement("div", {}, ...part.flatMap((line) => [...createSpans(line), "\n"])));
    shown += part.length;
    more.textContent = `Show more (${lines.length - shown} lines are left)`;
    more.hidden = shown === lines.length;
  }

  showMore();
  return createElement("div", {}, text, more);
}

type OpenStep = (target: LinkTarget) => void;

function createPart({ lines, steps = [] }: AnswerPart, openStep: OpenStep): HTMLElement[] {
  if (steps.length === 0) return [createLines(lines)];
  const buttons = steps.map(({ label, target }) =>
    createButton(label, "Open the stepper at the step that decided this", () => openStep(target)),
  );
  const row = createElement("p", { className: "paste-row" }, "See it in the stepper:", ...buttons);
  return [createLines(lines), row];
}

function createSharing({ name, link, givenAway }: PasteAnswer): HTMLElement {
  const notice = new FloatingNotice(() => button.focus());
  const button = createButton("Copy link", "Copy a link to this answer", () => {
    linkTo({ tab: name, paste: link }).then(
      (address) => copyLink(address, givenAway, notice),
      (error: Error) => notice.show(`No link can be made: ${error.message}`),
    );
  });
  return createElement("div", { className: "paste-sharing" }, button, notice.element);
}

export function createAnswer(answer: PasteAnswer, openStep: OpenStep): HTMLElement[] {
  return [createSharing(answer), ...answer.parts.flatMap((part) => createPart(part, openStep))];
}

export function createProblem(text: string): HTMLElement {
  return createElement("p", { className: "paste-problem" }, text);
}
