/** This file imports Ink, so `loadInk` must come before it. */

import type { ReadStream } from "node:tty";
import type { Declared } from "../../debugger/source.ts";
import { Terminal } from "../../ui/adapter/terminal.ts";
import { BrowserApp } from "../../ui/browser/BrowserApp.tsx";
import { Browser } from "../../ui/browser/browser.ts";

/** Shows an engine's source on the whole terminal, beginning at the declaration `first`. */
export async function openSourceBrowser(
  keyboard: ReadStream,
  title: string,
  declarations: readonly Declared[],
  first: Declared | undefined,
): Promise<void> {
  const browser = new Browser(title, declarations, first, () => process.exit(0));
  await new Terminal(keyboard, process.stdout).run(<BrowserApp browser={browser} />);
}
