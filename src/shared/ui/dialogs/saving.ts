import { InputError } from "../../errors.ts";
import { formatScenario } from "../../scenario/file.ts";
import type { DialogContext } from "../dialog-context.ts";
import { menu, prompt } from "./basic.ts";

export function askSave(context: DialogContext, after: () => void = () => {}): void {
  const close = (): void => context.show(undefined);
  function save(path: string, overwrite: boolean): void {
    if (!/\.(ya?ml|json)$/i.test(path))
      throw new InputError(
        "end the name with .yaml, .yml or .json, or it will be read as a crontab",
      );
    if (
      !context.host.save(
        path,
        formatScenario(context.session.scenario, /\.json$/i.test(path)),
        overwrite,
      )
    ) {
      const choices = [
        { key: "n", label: "No, choose another name", choose: () => askSave(context, after) },
        { key: "y", label: "Yes, overwrite it", choose: () => save(path, true) },
      ];
      return context.show(menu(`${path} exists. Overwrite it?`, choices, close));
    }
    context.session.markSaved();
    close();
    context.tell(`saved as ${path}`);
    after();
  }
  context.show(
    prompt(
      "Save",
      "A file for the scenario, with all that you have done. It replays exactly.",
      "scenario.yaml",
      (path) => save(path, false),
      close,
    ),
  );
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
