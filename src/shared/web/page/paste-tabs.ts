import { createElement } from "./elements.ts";

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Tab {
  readonly name: string;
  readonly label: string;
  readonly panel: HTMLElement;
}

/** A row of tabs, and their panels, which show one at a time. */
export class Tabs {
  readonly element: HTMLElement;
  chosen = "";
  private readonly tabs: readonly (Tab & { readonly button: HTMLElement })[];

  constructor(tabs: readonly Tab[], onChoose: () => void) {
    this.tabs = tabs.map(({ name, label, panel }, index) => {
      panel.role = "tabpanel";
      panel.ariaLabel = label;
      const button = createElement("button", { type: "button", role: "tab" }, label);
      button.onclick = () => {
        this.show(name);
        onChoose();
      };
      button.onkeydown = ({ key }) => {
        const step = ARROW_STEPS[key];
        if (step === undefined) return;
        const neighbour = this.tabs.at((index + step) % tabs.length)?.button;
        neighbour?.focus();
        neighbour?.click();
      };
      return { name, label, panel, button };
    });
    const row = createElement("div", { role: "tablist" }, ...this.tabs.map(({ button }) => button));
    const panels = tabs.map(({ panel }) => panel);
    this.element = createElement("div", { className: "paste-tabs" }, row, ...panels);
    this.show(undefined);
  }

  /** Shows the tab that has this name, or else the first. */
  show(wanted: string | undefined): void {
    const chosen = this.tabs.find(({ name }) => name === wanted) ?? this.tabs[0];
    this.chosen = chosen?.name ?? "";
    for (const tab of this.tabs) {
      tab.button.ariaSelected = String(tab === chosen);
      tab.panel.hidden = tab !== chosen;
    }
  }
}
