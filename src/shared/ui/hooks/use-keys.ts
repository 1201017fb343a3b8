import { type Key, useInput } from "ink";

/** Ink's flags for keys, and the names that keys.ts knows them by. */
const NAMES: readonly (readonly [keyof Key, string])[] = [
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["pageUp", "pageup"],
  ["pageDown", "pagedown"],
  ["home", "home"],
  ["end", "end"],
  ["return", "enter"],
  ["escape", "escape"],
  ["tab", "tab"],
  ["backspace", "backspace"],
  // Ink reports the code that most terminals send for Backspace as Delete.
  ["delete", "backspace"],
];

function nameOf(input: string, key: Key): string {
  if (key.tab && key.shift) return "shift-tab";
  const named = NAMES.find(([flag]) => key[flag]);
  if (named) return named[1];
  if (key.ctrl) return `ctrl-${input}`;
  if (input === "\n") return "enter";
  return input === " " ? "space" : input;
}

/** Calls `onKey` with each key's name, such as `pagedown`, or with the character that was typed. */
export function useKeys(onKey: (key: string) => void): void {
  useInput((input, key) => onKey(nameOf(input, key)));
}
