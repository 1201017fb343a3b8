import type { ReadStream } from "node:tty";
import type { Declared } from "../../debugger/source.ts";
import { loadInk } from "../../ui/adapter/load-ink.ts";
import { Browser } from "../../ui/browser/browser.ts";
import { wantsColor } from "../output.ts";

/** Shows an engine's source on the whole terminal, beginning at the declaration `first`. */
export async function openSourceBrowser(
  keyboard: ReadStream,
  title: string,
  declarations: readonly Declared[],
  first: Declared | undefined,
): Promise<void> {
  await loadInk(wantsColor());
  const { createElement } = await import("react");
  const { Terminal } = await import("../../ui/adapter/terminal.ts");
  const { BrowserApp } = await import("../../ui/browser/BrowserApp.tsx");

  const browser = new Browser(title, declarations, first, () => process.exit(0));
  await new Terminal(keyboard, process.stdout).run(createElement(BrowserApp, { browser }));
}
