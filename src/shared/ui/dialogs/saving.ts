/** The dialogs for saving and quitting. What is saved, and when to ask, is up to the Saver. */
import type { PendingSave } from "../../replay/saver.ts";
import type { DialogContext } from "../dialog-context.ts";
import { paragraphs } from "../text.ts";
import { menu, page, prompt } from "./basic.ts";

const SAVE_HELP = "A file for the scenario, with all that you have done. It replays exactly.";

/** `after` waits until any notes have been read, since it may end the program. */
function write(context: DialogContext, save: PendingSave, after: () => void): void {
  context.saver.write(save);
  context.show(undefined);
  context.begin(context.saver.review(save), (notes) => {
    context.tell(`saved as ${save.path}`);
    if (notes.length === 0) return after();
    const text = notes.join("\n\n");
    const close = (key: string): void => {
      context.show(undefined);
      if (key === "q") askQuit(context);
      else after();
    };
    context.show(page(`Saved as ${save.path}`, (width) => paragraphs(text, width), close));
  });
}

export function askSave(context: DialogContext, after: () => void = () => {}): void {
  const close = (): void => context.show(undefined);
  function accept(path: string): void {
    const save = context.saver.prepare(path);
    if (save.warning === undefined) return write(context, save, after);
    const choices = [
      { key: "n", label: "No, choose another name", choose: () => askSave(context, after) },
      { key: "y", label: "Yes, overwrite it", choose: () => write(context, save, after) },
    ];
    context.show(menu(`${path} exists. Overwrite it?`, choices, close, save.warning));
  }
  context.show(prompt("Save", SAVE_HELP, context.saver.suggestedName, accept, close));
}

export function askQuit(context: DialogContext): void {
  const quit = (): void => context.host.quit();
  if (!context.session.unsaved) return quit();
  const choices = [
    { key: "s", label: "Save, then quit", choose: () => askSave(context, quit) },
    { key: "y", label: "Quit without saving", choose: quit },
    { key: "n", label: "Stay", choose: () => context.show(undefined) },
  ];
  context.show(menu("You have unsaved changes. Quit?", choices, () => context.show(undefined)));
}
