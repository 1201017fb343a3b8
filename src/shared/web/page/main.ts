/** The script of every page that has a stepper in it. */
import { mountPastePage } from "./paste.ts";
import { mountStepperPage } from "./stepper-page.ts";
import { restoreTheme } from "./theme.ts";

function mount(): void {
  const stepper = document.getElementById("stepper");
  if (stepper) mountStepperPage(stepper);
  const paste = document.getElementById("paste");
  if (paste) mountPastePage(paste);
}

restoreTheme();
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
else mount();
