import { InputError } from "../../errors.ts";
import { formatScenario } from "../../scenario/file.ts";
import type { DialogContext } from "../dialog-context.ts";
import { menu, prompt } from "./basic.ts";

export function askSave(desk: DialogContext, after: () => void = () => {}): void {
  const close = (): void => desk.show(undefined);
  function save(path: string, overwrite: boolean): void {
    if (!/\.(ya?ml|json)$/i.test(path))
      throw new InputError(
        "end the name with .yaml, .yml or .json, or it will be read as a crontab",
      );
    if (
      !desk.host.save(path, formatScenario(desk.session.scenario, /\.json$/i.test(path)), overwrite)
    ) {
      const choices = [
        { key: "n", label: "No, choose another name", choose: () => askSave(desk, after) },
        { key: "y", label: "Yes, overwrite it", choose: () => save(path, true) },
      ];
      return desk.show(menu(`${path} exists. Overwrite it?`, choices, close));
    }
    desk.session.markSaved();
    close();
    desk.tell(`saved as ${path}`);
    after();
  }
  desk.show(
    prompt(
      "Save",
      "A file for the scenario, with all that you have done. It replays exactly.",
      "scenario.yaml",
      (path) => save(path, false),
      close,
    ),
  );
}

export function askQuit(desk: DialogContext): void {
  const quit = (): void => desk.host.quit();
  if (!desk.session.unsaved) return quit();
  const choices = [
    { key: "s", label: "Save, then quit", choose: () => askSave(desk, quit) },
    { key: "y", label: "Quit without saving", choose: quit },
    { key: "n", label: "Stay", choose: () => desk.show(undefined) },
  ];
  desk.show(menu("You have unsaved changes. Quit?", choices, () => desk.show(undefined)));
}
