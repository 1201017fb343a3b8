import type { View } from "./view.ts";

/** Whether some text is among what the lesson's stop is about. With no such choice, all is. */
export function isAbout({ about }: View, text: string): boolean {
  return about.length === 0 || about.some((wanted) => text.includes(wanted));
}
