/** The script of every page that has a stepper in it. */
import type { CourseLinks } from "../course-links.ts";
import { PastePage } from "./paste.ts";
import { PlaceKeeper } from "./place.ts";
import { isFramed } from "./sharing.ts";
import { PageStepper } from "./stepper.ts";
import { restoreTheme } from "./theme.ts";

/** Whether the fragment is an ordinary one, which names a place in the page. */
function isAnchor(fragment: string): boolean {
  return document.getElementById(fragment) !== null;
}

function jsonIn(id: string): string | undefined {
  return document.getElementById(id)?.textContent;
}

/** Opens what the address says, or else what the page came with, where the reader left it. */
function openAddress(stepper: PageStepper, course: CourseLinks | undefined): void {
  const fragment = location.hash.slice(1);
  const isLink = fragment !== "" && !isAnchor(fragment);
  const origin = isLink ? fragment : jsonIn("link-target");
  if (!origin) {
    stepper.fail("There is nothing to show", "This page needs a link to a lesson or a moment.");
    return;
  }
  const start = isLink ? { fragment } : { target: JSON.parse(origin) };
  const place = new PlaceKeeper(origin, isLink ? undefined : course?.name);
  stepper.onPlace = (reached) => place.keep(reached);
  stepper.onRestart = () => {
    place.forget();
    stepper.open(start);
  };
  const left = place.fragment;
  stepper.open(left ? { fragment: left } : start);
}

/** A page that is one stepper. */
function mountStepperPage(element: Element): void {
  const course: CourseLinks | undefined = JSON.parse(jsonIn("course") ?? "null") ?? undefined;
  const stepper = new PageStepper(element, "", course);
  function open(): void {
    openAddress(stepper, course);
    // A frame that took the focus would scroll its page.
    if (!isFramed) stepper.focus();
  }
  addEventListener("hashchange", () => {
    if (!isAnchor(location.hash.slice(1))) open();
  });
  stepper.keepKeysWithin(document.documentElement);
  open();
}

function mount(): void {
  const stepper = document.getElementById("stepper");
  if (stepper) mountStepperPage(stepper);
  const paste = document.getElementById("paste");
  if (paste) new PastePage(paste).examine();
}

restoreTheme();
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
else mount();
