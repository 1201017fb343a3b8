import type { OfferedEngine, Paste } from "../worker/paste-messages.ts";
import { createButton, createElement } from "./elements.ts";
import { doesOwnClockChange, ownZone, zoneNames } from "./paste-zones.ts";

const EXAMPLE = `# Replace this example with your own table.
MAILTO=ops@example.com
30 2 * * * /usr/local/bin/backup
30 1 * * * /usr/local/bin/send-invoices
0 6 * * * tar czf /tmp/etc-$(date +%F).tgz /etc
0 9 1-7 * 1 /usr/local/bin/first-monday
*/45 * * * * /usr/local/bin/poll
`;

const IS_SYSTEM: Readonly<Record<string, boolean>> = { user: false, system: true };

/** A menu of labels, by their values. */
function createSelect(labels: Readonly<Record<string, string>>): HTMLSelectElement {
  const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
  return createElement("select", {}, ...options);
}

/** A link may hold a value that the menu lacks, such as a start on some date. */
function choose(select: HTMLSelectElement, value: string): void {
  const isOffered = [...select.options].some((option) => option.value === value);
  if (!isOffered) select.add(new Option(value));
  select.value = value;
}

export function createField(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return createElement("label", { className: "paste-field" }, label, control);
}

/** The text, and how it is to be run. It is not a `form` element, so nothing can submit it. */
export class PasteForm {
  readonly element: HTMLElement;
  readonly text = createElement("textarea", {
    wrap: "off",
    // Some browsers check spelling on a server.
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
  });
  private readonly zone = createElement(
    "select",
    {},
    ...zoneNames().map((name) => new Option(name)),
  );
  private readonly start = createSelect({ now: "Now", "next-dst": "Clock change" });
  private readonly length = createSelect({ "1d": "A day", "7d": "A week", "31d": "A month" });
  private readonly table = createSelect({
    unknown: "Not sure",
    user: "A user's table",
    system: "A system table",
  });
  private readonly settings = createElement("fieldset", { className: "paste-settings" });
  private readonly engines = createElement("fieldset", { className: "paste-engines" });
  private readonly boxes: HTMLInputElement[] = [];
  /** Undefined until the user chooses some. */
  private chosenEngines: readonly string[] | undefined = undefined;

  /** `keeping` says where the text is kept, and stands below it. */
  constructor(
    keeping: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.settings.append(
      createField("Time zone", this.zone),
      createField("Kind of table", this.table),
      createField("Compare from", this.start),
      createField("Compare for", this.length),
    );
    this.engines.append(createElement("legend", {}, "Engines"));
    this.engines.addEventListener("input", () => {
      this.chosenEngines = this.boxes.filter(({ checked }) => checked).map(({ value }) => value);
    });
    this.element = createElement(
      "div",
      { className: "paste-form", oninput: onChange },
      createField("A crontab, or a scenario", this.text),
      keeping,
      this.settings,
      this.engines,
    );
  }

  get paste(): Paste {
    const options = {
      zone: this.zone.value,
      start: this.start.value,
      for: this.length.value,
      system: IS_SYSTEM[this.table.value],
    };
    const input = { name: "crontab", kind: "crontab", text: this.text.value, options } as const;
    return { input, engines: this.chosenEngines };
  }

  /** With nothing to show, the form holds the example. */
  show(paste: Paste | undefined): void {
    const { zone, start, for: length, system } = paste?.input.options ?? {};
    this.text.value = paste?.input.text ?? EXAMPLE;
    choose(this.zone, zone ?? ownZone());
    choose(this.start, start ?? (doesOwnClockChange() ? "next-dst" : "now"));
    choose(this.length, length ?? "1d");
    this.table.value = Object.keys(IS_SYSTEM).find((key) => IS_SYSTEM[key] === system) ?? "unknown";
    this.chosenEngines = paste?.engines;
  }

  /** A scenario has its own zone, start and length. */
  showChoices(engines: readonly OfferedEngine[], isScenario: boolean): void {
    this.settings.disabled = isScenario;
    if (this.boxes.length === 0) this.offerEngines(engines);
    if (this.chosenEngines) this.tickEngines(this.chosenEngines);
  }

  tickEngines(names: readonly string[]): void {
    for (const box of this.boxes) box.checked = names.includes(box.value);
  }

  private offerEngines(engines: readonly OfferedEngine[]): void {
    for (const { name, label } of engines) {
      const box = createElement("input", { type: "checkbox", value: name });
      this.boxes.push(box);
      this.engines.append(createElement("label", {}, box, label));
    }
    const onlyCurrent = createButton("Only today's", "Untick the historical crons", () => {
      this.chosenEngines = engines.filter(({ isCurrent }) => isCurrent).map(({ name }) => name);
      this.onChange();
    });
    this.engines.append(onlyCurrent);
  }
}
