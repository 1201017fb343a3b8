/** The kinds of dialog from which the others are made. */
import { InputError } from "../../errors.ts";
import { around, clip, line, paragraphs, type StyledLine, slice, span } from "../text.ts";
import { widthOf } from "../width.ts";
import type { Dialog } from "./dialog.ts";

export const isCharacter = (key: string): boolean => [...key].length === 1 || key === "space";

/** What a key does to a line that is being typed. */
export function typed(text: string, key: string): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  if (key === "ctrl-u") return "";
  if (key === "ctrl-w") return text.replace(/\S*\s*$/, "");
  return isCharacter(key) ? text + (key === "space" ? " " : key) : text;
}

/** The end of a line that is being typed, with a cursor. */
export function entry(text: string, width: number): StyledLine {
  const from = Math.max(0, widthOf(text) - width + 2);
  return [...slice(line(text, "strong"), from, from + width), span("_", "marked")];
}

export interface Choice {
  readonly label: string;
  /** The key that chooses it at once. The first nine have their numbers. */
  readonly key?: string;
  choose(): void;
}

export function menu(
  title: string,
  choices: readonly Choice[],
  cancel: () => void,
  intro = "",
  start = 0,
): Dialog {
  let index = start;
  const keyOf = (choice: Choice, at: number): string =>
    choice.key ?? (at < 9 ? String(at + 1) : " ");
  return {
    title,
    hint: "↑ ↓ and Enter, or a key, to choose   Esc back",
    body(width, height) {
      const above = intro ? [...paragraphs(intro, width), []] : [];
      const rows = choices.map((choice, at) =>
        clip(
          [
            span(at === index ? "▶ " : "  ", "accent"),
            span(`${keyOf(choice, at)}  `, "strong"),
            span(choice.label, at === index ? "accent" : "plain"),
          ],
          width,
        ),
      );
      return [...above, ...around(rows, index, height - above.length)];
    },
    press(key) {
      const move = { down: 1, tab: 1, up: -1, pagedown: 10, pageup: -10 }[key];
      const chosen =
        key === "enter" ? choices[index] : choices.find((choice, at) => keyOf(choice, at) === key);
      if (move) index = Math.max(0, Math.min(choices.length - 1, index + move));
      else if (chosen) chosen.choose();
      else if (key === "escape" || key === "q") cancel();
    },
  };
}

/**
 * Asks for a line. If `accept` throws an InputError, the message is shown and the text stays to be
 * mended.
 */
export function prompt(
  title: string,
  help: string,
  initial: string,
  accept: (text: string) => void,
  cancel: () => void,
): Dialog {
  let [text, problem, untouched] = [initial, "", true];
  return {
    title,
    hint: "Enter to accept   Ctrl-U to clear   Esc back",
    typing: true,
    body: (width) => [
      ...paragraphs(help, width),
      [],
      [span("> ", "accent"), ...entry(text, width - 2)],
      [],
      ...paragraphs(problem, width, "bad"),
    ],
    press(key) {
      if (key === "escape") return cancel();
      if (key !== "enter") {
        // What is offered at first is replaced by typing, and kept by editing.
        text = typed(untouched && isCharacter(key) ? "" : text, key);
        untouched = false;
        return;
      }
      try {
        accept(text.trim());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problem = error.problem;
      }
    },
  };
}

/** Text to read. Arrows scroll it, and any other key closes it. */
export function page(
  title: string,
  lines: (width: number) => readonly StyledLine[],
  close: (key: string) => void,
  hint = "↑ ↓ scroll   any other key closes",
): Dialog {
  let first = 0;
  return {
    title,
    hint,
    body(width, height) {
      const all = lines(width);
      first = Math.max(0, Math.min(first, all.length - height));
      return all.slice(first, first + height);
    },
    press(key) {
      const move = { down: 1, up: -1, pagedown: 15, pageup: -15 }[key];
      if (move) first += move;
      else close(key);
    },
  };
}
