/** Which keys the stepper takes, and which are left to the browser. */
import type { Status } from "../worker/messages.ts";

const FUNCTION_KEY = /^F\d+$/;

/**
 * Tab leaves the stepper, except in a form, where it goes to the next field. Ctrl-U clears a line
 * that is being typed. Every other shortcut is the browser's.
 */
export function isStepperKey(event: KeyboardEvent, dialog: Status["dialog"]): boolean {
  // A character that was typed with AltGr or Option comes as this event.
  if (event.type === "keypress") return true;
  if (event.key === "Tab" && dialog !== "form") return false;
  const isTyping = dialog === "prompt" || dialog === "form";
  if (isTyping && event.ctrlKey && event.key === "u") return true;
  return !(event.ctrlKey || event.metaKey || event.altKey || FUNCTION_KEY.test(event.key));
}
