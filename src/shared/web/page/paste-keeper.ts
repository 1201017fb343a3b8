import { CRONTAB_KEY } from "../storage-keys.ts";
import { createButton, createElement } from "./elements.ts";
import { type PastePlace, storePlace } from "./paste-places.ts";

/** Where the text in the form is from, and what the reader is told of that. */
const WORDS = {
  unkept: "What you paste is kept in this browser only.",
  kept: "Your table is kept in this browser only.",
  refused: "This browser would not keep your table, so a reload will lose it.",
  linked: "This table came from a link. If you edit its text, it replaces your own.",
} as const;

/** Decides when the form is stored, and tells the reader. */
export class TableKeeper {
  private readonly words = createElement("span");
  private readonly clear = createButton("Clear my table", "Remove it from this browser", () => {
    storePlace(undefined);
    this.reopen();
  });
  private readonly leave = createButton("Back to my table", "Leave the link's table", () => {
    location.hash = "";
  });
  readonly element = createElement("p", { className: "paste-row" });
  private state: keyof typeof WORDS = "unkept";

  constructor(private readonly reopen: () => void) {
    this.element.append(this.words, this.clear, this.leave);
    // Another window has stored a table or cleared it. Only an edit here may undo that.
    addEventListener("storage", ({ key }) => {
      if (key === CRONTAB_KEY && this.state === "kept") this.enter("unkept");
    });
  }

  enter(state: keyof typeof WORDS): void {
    this.state = state;
    this.words.textContent = WORDS[state];
    this.clear.hidden = state === "linked";
    this.leave.hidden = state !== "linked";
  }

  /** A link's table becomes the reader's own when they edit its text. */
  adopt(): void {
    if (this.state !== "linked") return;
    history.replaceState(null, "", location.pathname + location.search);
    this.enter("unkept");
  }

  /** For a change to the form. */
  keep(place: PastePlace): void {
    if (this.state !== "linked") this.enter(storePlace(place) ? "kept" : "refused");
  }

  /** For another tab or question, which is stored only with a table that already is. */
  update(place: PastePlace): void {
    if (this.state === "kept") this.keep(place);
  }
}
