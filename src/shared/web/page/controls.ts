import { LARGE_TYPE_KEY } from "../storage-keys.ts";
import type { KeyButton, Status } from "../worker/messages.ts";
import { createButton, createElement } from "./elements.ts";
import { recall, remember } from "./storage.ts";
import { switchTheme, type ThemeName } from "./theme.ts";

export interface ControlActions {
  press(key: string): void;
  restart(): void;
  focusTerminal(): void;
  copyLink(): void;
  showKeyboard(): void;
  setLargeType(isLarge: boolean): void;
}

function createGroup(className: string, ariaLabel: string, ...buttons: Node[]): HTMLElement {
  return createElement("div", { className, role: "group", ariaLabel }, ...buttons);
}

/** A button that is `disabled` would lose the focus, and swallow clicks. */
function enable(button: HTMLButtonElement, onclick: (() => void) | undefined): void {
  button.ariaDisabled = String(!onclick);
  button.onclick = onclick ?? null;
}

/** The buttons under the terminal. */
export class Controls {
  readonly element: HTMLElement;
  private readonly back = createElement("button", { type: "button" }, "Back");
  private readonly play = createElement("button", { type: "button" }, "Play");
  private readonly next = createElement("button", { type: "button" }, "Next");
  private readonly arrows = createGroup("stepper-arrows", "Arrows");
  private readonly theme = createButton("", "Change between light and dark", switchTheme);
  private readonly save = createElement("button", { title: "Download this as a scenario" }, "Save");
  private readonly help = createElement("button", { title: "List the keys" }, "Help");
  private readonly restart: HTMLButtonElement;
  private readonly largeType = createButton("Large type", "Make everything larger", () =>
    this.setLargeType(this.largeType.ariaPressed !== "true"),
  );

  constructor(private readonly actions: ControlActions) {
    this.next.className = "stepper-next";
    this.restart = createButton("Start again", "Forget your place and answers", actions.restart);
    this.restart.className = "stepper-restart";
    const link = createButton("Copy link", "Copy a link to this moment", actions.copyLink);
    const keyboard = createButton("Keyboard", "Bring up the keyboard", actions.showKeyboard);
    keyboard.className = "stepper-keyboard";
    const tools = [keyboard, this.restart, link, this.save, this.largeType, this.theme, this.help];
    this.element = createElement(
      "div",
      { className: "stepper-controls" },
      createGroup("stepper-moves", "Moving", this.back, this.play, this.next),
      this.arrows,
      createGroup("stepper-tools", "Tools", ...tools),
    );
  }

  show({ back, play, next, arrows, dialog }: Status): void {
    this.assign(this.back, back);
    this.assign(this.play, play);
    this.assign(this.next, next);
    this.showArrows(arrows);
    enable(this.save, dialog ? undefined : () => this.openDialog("o"));
    enable(this.help, dialog ? undefined : () => this.openDialog("?"));
  }

  showTheme(theme: ThemeName): void {
    this.theme.textContent = theme === "dark" ? "Light" : "Dark";
  }

  offerRestart(isOffered: boolean): void {
    this.restart.hidden = !isOffered;
  }

  restoreLargeType(): void {
    this.setLargeType(recall(LARGE_TYPE_KEY) === "true");
  }

  private setLargeType(isLarge: boolean): void {
    this.largeType.ariaPressed = String(isLarge);
    remember(LARGE_TYPE_KEY, isLarge ? "true" : undefined);
    this.actions.setLargeType(isLarge);
  }

  private openDialog(key: string): void {
    this.actions.press(key);
    this.actions.focusTerminal();
  }

  private assign(button: HTMLButtonElement, { label, key }: KeyButton): void {
    if (button.textContent !== label) button.textContent = label;
    enable(button, key === undefined ? undefined : () => this.actions.press(key));
  }

  /** The focus must not be lost with the button that had it. */
  private showArrows(arrows: readonly KeyButton[]): void {
    if (arrows.length === this.arrows.childElementCount) return;
    if (this.arrows.contains(document.activeElement)) this.next.focus();
    const buttons = arrows.map((arrow) => {
      const button = createElement("button", { type: "button", ariaLabel: arrow.meaning ?? null });
      this.assign(button, arrow);
      return button;
    });
    this.arrows.replaceChildren(...buttons);
  }
}
