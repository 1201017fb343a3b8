import { createElement } from "./elements.ts";

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row of tabs, and their panels, which show one at a time. Each key is a label. */
export function createTabs(
  panels: Readonly<Record<string, HTMLElement>>,
  onChoose: () => void,
): HTMLElement {
  const tabs = Object.entries(panels).map(([label, panel], index) => {
    panel.role = "tabpanel";
    panel.ariaLabel = label;
    const button = createElement("button", { type: "button", role: "tab" }, label);
    button.onclick = () => {
      show(index);
      onChoose();
    };
    button.onkeydown = ({ key }) => {
      const step = ARROW_STEPS[key];
      if (step === undefined) return;
      const neighbour = tabs.at((index + step) % tabs.length)?.button;
      neighbour?.focus();
      neighbour?.click();
    };
    return { button, panel };
  });

  function show(chosen: number): void {
    for (const [index, { button, panel }] of tabs.entries()) {
      button.ariaSelected = String(index === chosen);
      panel.hidden = index !== chosen;
    }
  }

  show(0);
  const row = createElement("div", { role: "tablist" }, ...tabs.map(({ button }) => button));
  return createElement("div", { className: "paste-tabs" }, row, ...Object.values(panels));
}
