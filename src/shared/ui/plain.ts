/**
 * The stepper as a conversation, for screen readers: a line of keys in, a few plain sentences out.
 */
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { formatStatement } from "../debugger/source.ts";
import { formatDuration } from "../words.ts";
import type { Controller } from "./controller.ts";
import { Facts } from "./facts.ts";
import { BINDINGS, type Binding } from "./keys.ts";
import { outcomeLine } from "./outcome.ts";
import { plain } from "./text.ts";
import { currentDisagreement, currentStop } from "./views/notes.ts";
import { tabLines } from "./views/tabs.ts";
import { visible } from "./visible.ts";

const WIDTH = 75;
const ALL: readonly Binding[] = BINDINGS;
const NAMED = ALL.flatMap(({ keys, reverse = [] }) => [...keys, ...reverse]).filter(
  (key) => key.length > 1,
);

function describeEngine(controller: Controller, engineIndex: number): string[] {
  const facts = new Facts(controller.session, engineIndex);
  const close = controller.session.zoomed !== undefined;
  const statement = facts.statement(close);
  const values = [...facts.watched, ...(close ? facts.variables : [])].map(
    ({ name, text, changed }) => `${name} ${changed ? "is now" : "is"} ${text}`,
  );
  const where =
    statement && (close || !facts.resting)
      ? ` In ${statement.function}, ${formatStatement(statement)}: ${statement.code}`
      : "";
  const lines = [
    `${facts.engine.name}: ${facts.status}.${where}`,
    ...(facts.resting && !close
      ? []
      : [facts.sentence, statement?.annotation ?? "", values.join(", ")]),
  ];
  const tab =
    close && controller.tab !== "drawing"
      ? [
          `${controller.tab}:`,
          ...tabLines(facts, controller.tab, controller.scroll, 200, 20).map(plain),
        ]
      : [];
  return [...lines, ...tab].filter(Boolean).map((text, index) => (index > 0 ? `  ${text}` : text));
}

function describe(controller: Controller): string[] {
  const { dialog, message, session } = controller;
  if (dialog)
    return [
      `${dialog.title}.`,
      ...dialog
        .body(WIDTH, 100)
        .map(plain)
        .filter((text) => text.trim()),
      "Type escape to go back.",
    ];
  const disagreement = currentDisagreement(controller);
  return [
    ...(message ? [message] : []),
    `${new Facts(session, controller.focus).clock}, ` +
      `${formatDuration(session.cursor.elapsed)} from the start.`,
    ...session.active.flatMap((engineIndex) => describeEngine(controller, engineIndex)),
    ...(disagreement
      ? [
          `They disagree on ${disagreement.line.origin.text}.`,
          ...disagreement.outcomes.map((outcome) => `  ${plain(outcomeLine([outcome]))}`),
        ]
      : []),
    ...(currentStop(controller)?.text.split("\n") ?? []),
  ];
}

/**
 * A line is a key's name, or text for a prompt, or else keys one after another. An empty line is
 * Enter.
 */
function keysIn(controller: Controller, text: string): string[] {
  const word = text.trim().toLowerCase();
  if (word === "" || NAMED.includes(word)) return [word || "enter"];
  const characters = [...text].map((ch) => (ch === " " ? "space" : ch));
  return controller.dialog?.typing
    ? [...characters, "enter"]
    : characters.filter((key) => key !== "space");
}

export async function converse(
  controller: Controller,
  input: Readable,
  output: Writable,
): Promise<void> {
  const settle = (): void => {
    controller.work(Infinity);
    // Nothing moves by itself here, so play is one second's worth.
    controller.tick(1);
    controller.work(Infinity);
    controller.play(0);
  };
  const speak = (): unknown => output.write(`${describe(controller).map(visible).join("\n")}\n> `);
  output.write(
    `${visible(controller.title)}. Type a key and Enter: n steps, w goes to the next ` +
      `wake-up, d to the next disagreement, ? lists the keys, q quits.\n`,
  );
  settle();
  speak();
  for await (const text of createInterface({ input })) {
    for (const key of keysIn(controller, text)) {
      controller.press(key);
      settle();
    }
    speak();
  }
  output.write("\n");
}
