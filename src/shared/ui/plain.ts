/**
 * The stepper as a conversation, for screen readers: a line of keys in, a few plain sentences out.
 */

import { BINDINGS } from "../course/keys.ts";
import { visible } from "../text/visible.ts";
import { describe } from "./description.tsx";
import type { Dialog } from "./dialogs/dialog.ts";
import type { Controller } from "./state/controller.ts";
import { KeyQueue } from "./state/key-queue.ts";

const ALL_KEYS = BINDINGS.flatMap(({ keys, reverse = [] }) => [...keys, ...reverse]);
const KEY_NAMES = ALL_KEYS.filter((key) => key.length > 1);

/**
 * A line is a key's name, or text for a prompt, or else keys one after another. An empty line is
 * Enter.
 */
function keysIn(text: string, dialog: Dialog | undefined): string[] {
  const word = text.trim().toLowerCase();
  if (word === "") return ["enter"];
  if (KEY_NAMES.includes(word)) return [word];
  const keys = [...text].map((character) => (character === " " ? "space" : character));
  const isTyping = dialog?.kind === "prompt" || dialog?.kind === "form";
  return isTyping ? [...keys, "enter"] : keys.filter((key) => key !== "space");
}

/** Finishes all work. Nothing moves by itself here, so play is one second's worth. */
function settle(controller: Controller): void {
  controller.work(Infinity);
  controller.tick(1);
  controller.work(Infinity);
  controller.play(0);
}

export async function converse(
  controller: Controller,
  lines: AsyncIterable<string>,
  write: (text: string) => void,
): Promise<void> {
  const keys = new KeyQueue(controller);
  write(
    `${visible(controller.title)}. Type a key and Enter: n steps, w goes to the next ` +
      "wake-up, d to the next disagreement, ? lists the keys, q quits.\n",
  );
  settle(controller);
  write(`${describe(controller)}\n> `);
  for await (const text of lines) {
    for (const key of keysIn(text, controller.dialog)) {
      keys.press(key);
      settle(controller);
    }
    write(`${describe(controller)}\n> `);
  }
  write("\n");
}
