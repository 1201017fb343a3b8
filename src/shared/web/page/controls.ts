import type { KeyButton, Status } from "../worker/messages.ts";
import { createButton, createElement } from "./elements.ts";
import { switchTheme, type ThemeName } from "./theme.ts";

export interface ControlActions {
  press(key: string): void;
  focusTerminal(): void;
  copyLink(): void;
  showKeyboard(): void;
  setLargeType(isLarge: boolean): void;
}

function createGroup(className: string, ariaLabel: string, ...buttons: Node[]): HTMLElement {
  return createElement("div", { className, role: "group", ariaLabel }, ...buttons);
}

/** The buttons under the terminal. */
export class Controls {
  readonly element: HTMLElement;
  private readonly back = createElement("button", { type: "button", disabled: true }, "Back");
  private readonly play = createElement("button", { type: "button", disabled: true }, "Play");
  private readonly next = createElement("button", { type: "button", disabled: true }, "Next");
  private readonly choices = createGroup("stepper-choices", "Choices");
  private readonly theme = createButton("", "Change between light and dark", switchTheme);
  private readonly save: HTMLButtonElement;
  private readonly help: HTMLButtonElement;
  private shownChoices = "";

  constructor(private readonly actions: ControlActions) {
    this.next.className = "stepper-next";
    this.save = createButton("Save", "Download this as a scenario", () => this.openDialog("o"));
    this.help = createButton("Help", "List the keys", () => this.openDialog("?"));
    const link = createButton("Copy link", "Copy a link to this moment", actions.copyLink);
    const keyboard = createButton("Keyboard", "Bring up the keyboard", actions.showKeyboard);
    keyboard.className = "stepper-keyboard";
    const tools = [keyboard, link, this.save, this.largeTypeButton(), this.theme, this.help];
    this.element = createElement(
      "div",
      { className: "stepper-controls" },
      createGroup("stepper-moves", "Moving", this.back, this.play, this.next),
      this.choices,
      createGroup("stepper-tools", "Tools", ...tools),
    );
  }

  show({ back, play, next, choices, dialog }: Status): void {
    this.assign(this.back, back);
    this.assign(this.play, play);
    this.assign(this.next, next);
    this.showChoices(choices);
    this.save.disabled = dialog !== undefined;
    this.help.disabled = dialog !== undefined;
  }

  showTheme(theme: ThemeName): void {
    this.theme.textContent = theme === "dark" ? "Light" : "Dark";
  }

  private openDialog(key: string): void {
    this.actions.press(key);
    this.actions.focusTerminal();
  }

  private largeTypeButton(): HTMLButtonElement {
    const button = createButton("Large type", "Fill the window, for a projector", () => {
      const isLarge = button.ariaPressed !== "true";
      button.ariaPressed = String(isLarge);
      this.actions.setLargeType(isLarge);
    });
    button.ariaPressed = "false";
    return button;
  }

  private assign(button: HTMLButtonElement, { label, key }: KeyButton): void {
    if (button.textContent !== label) button.textContent = label;
    button.disabled = key === undefined;
    button.onclick = key === undefined ? null : () => this.actions.press(key);
  }

  /** The focus must not be lost with the button that had it. */
  private showChoices(choices: readonly KeyButton[]): void {
    const wanted = JSON.stringify(choices);
    if (wanted === this.shownChoices) return;
    this.shownChoices = wanted;
    if (this.choices.contains(document.activeElement)) this.next.focus();
    const buttons = choices.map((choice) => {
      const meaning = choice.meaning ?? choice.label;
      const button = createElement("button", {
        type: "button",
        title: meaning,
        ariaLabel: meaning,
      });
      this.assign(button, choice);
      return button;
    });
    this.choices.replaceChildren(...buttons);
  }
}
