import type { ReadStream } from "node:tty";
import type { Declared } from "../../debugger/source.ts";
import { Browser } from "../../ui/browser.ts";
import { openTerminal } from "./tty.ts";

/** Shows an engine's source on the whole terminal, beginning at the declaration `first`. */
export async function openSourceBrowser(
  keyboard: ReadStream,
  title: string,
  declarations: readonly Declared[],
  first: Declared | undefined,
): Promise<void> {
  const browser = new Browser(title, declarations, first, () => process.exit(0));
  const redraw = (): void => terminal.draw(browser.draw(terminal.width, terminal.height));
  let pendingRedraw: NodeJS.Immediate | undefined;
  const terminal = await openTerminal(keyboard, {
    redraw,
    key(key) {
      browser.press(key);
      // Keys that arrive together get one frame.
      clearImmediate(pendingRedraw);
      pendingRedraw = setImmediate(redraw);
    },
  });
  redraw();
}
