import { decodeFragment } from "../link/fragment.ts";
import type { LinkTarget } from "../link/target.ts";
import { createButton, createElement } from "./elements.ts";
import { PageStepper } from "./stepper.ts";

/** The page that opens the stepper's links. */
const STEPPER_PAGE = "stepper.html";

/** The same second and the same acts, under other engines. One that stays keeps its step. */
function withEngines(place: LinkTarget, engines: readonly string[]): LinkTarget {
  const exact = place.moment?.exact;
  if (!exact) return { ...place, engines };
  const before = place.engines ?? [];
  const indexes = engines.map((name) => exact.cursor?.indexes[before.indexOf(name)] ?? 0);
  const cursor = exact.cursor && { ...exact.cursor, indexes };
  const unfocused = { zoomed: undefined, focus: 0, process: undefined };
  return { ...place, engines, moment: { exact: { ...exact, ...unfocused, cursor } } };
}

/** The stepper on the paste page. It follows the form, but never drops the user's acts unasked. */
export class StepperPanel {
  private readonly offer = createElement("p", { className: "paste-row", role: "status" });
  private readonly frame = createElement("div", { className: "paste-stepper" });
  readonly element = createElement("div", {}, this.offer, this.frame);
  private stepper: PageStepper | undefined = undefined;
  /** Where the stepper last came to rest. */
  private place: LinkTarget | undefined = undefined;
  private followed: { readonly settings: string; readonly run: LinkTarget } | undefined = undefined;

  /** `settings` is the form apart from its engines. A run from now differs each time it is made. */
  follow(settings: string, run: LinkTarget): void {
    const { followed, place } = this;
    const { engines = [] } = run;
    this.followed = { settings, run };
    if (!place || settings !== followed?.settings) return this.show(undefined);
    if (String(engines) === String(followed.run.engines)) return;
    // A run that is too large for a link reports no place, so its acts cannot be carried over.
    if (this.stepper?.isUnsaved && !place.moment?.exact) return this.show(undefined);
    this.open(withEngines(place, engines));
  }

  /** Shows the step that decided one of Why's answers, or else the form's own run. */
  show(step: LinkTarget | undefined): void {
    const acts = this.place?.moment?.exact?.added ?? [];
    if (acts.length === 0 && !this.stepper?.isUnsaved) return this.replace(step);
    const words = "The stepper holds your acts, so it still shows the earlier run.";
    this.propose(words, "Drop them, and show the new run", () => this.replace(step));
  }

  clear(): void {
    this.stepper?.dispose();
    this.stepper = undefined;
    this.place = undefined;
    this.followed = undefined;
    this.offer.replaceChildren();
  }

  private replace(step: LinkTarget | undefined): void {
    const target = step ?? this.followed?.run;
    if (target) this.open(target);
    this.offer.replaceChildren();
    if (!step) return;
    const words = "This is the run that Why was asked about.";
    this.propose(words, "Show Compare's run", () => this.show(undefined));
    this.stepper?.focus();
  }

  private propose(words: string, label: string, act: () => void): void {
    this.offer.replaceChildren(createElement("span", {}, words), createButton(label, "", act));
  }

  private open(target: LinkTarget): void {
    this.place = target;
    this.stepper ??= new PageStepper(this.frame, STEPPER_PAGE);
    this.stepper.onPlace = async (fragment) => {
      this.place = await decodeFragment(fragment);
    };
    this.stepper.open({ target });
  }
}
