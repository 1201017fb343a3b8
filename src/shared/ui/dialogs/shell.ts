/** The dialogs that take a command for the simulated shell, and show what it printed. */

import { InputError } from "../../errors.ts";
import type { Cursor } from "../../replay/cursor.ts";
import { snapshotAt } from "../../replay/cursor.ts";
import type { Session } from "../../replay/session.ts";
import type { TypedCommand } from "../../scenario/types.ts";
import type { DialogContext } from "../state/dialog-context.ts";
import { LINE_END } from "../typing.ts";
import { act } from "./act.ts";
import { commandOutput } from "./command-output.ts";
import { TextPage } from "./kinds/page.ts";
import { Prompt } from "./kinds/prompt.ts";

/** A command, with or without a prompt such as `alice$ ` in front of it. */
const USER_AND_COMMAND = /^(?:([\w.-]+)\$ +)?(.*)$/s;

/** How far each engine has come in the cursor's second, so that a command can see just that. */
function momentOf({ cursor, engines }: Session): Pick<TypedCommand, "afterCalls"> {
  const counts = cursor.positions.flatMap((position, engine) => {
    const [first] = position.snapshots;
    if (!first) return [];
    const calls = snapshotAt(position).costs.syscalls - first.costs.syscalls;
    return [[engines[engine]?.name, calls]];
  });
  return counts.length > 0 ? { afterCalls: Object.fromEntries(counts) } : {};
}

function showOutput(context: DialogContext, before: Cursor, user: string, command: string): void {
  const page = new TextPage({
    title: `${user}$ ${command.replaceAll("\n", LINE_END)}`,
    hint: "! another command   ↑ ↓ scroll   any other key closes",
    columns: [commandOutput(context.session, before, user, command)],
    close: (key) => (key === "!" ? askCommand(context) : context.show(undefined)),
  });
  context.show(page);
}

export function askCommand(context: DialogContext): void {
  const prompt = new Prompt({
    title: "Shell",
    help:
      "A command for the simulated shell, such as ps or crontab -l. It runs as root; begin " +
      "with alice$ to be another user." +
      (context.session.isProgram ? " It runs once every process has blocked or ended." : ""),
    accept(text) {
      const lines = text.replaceAll(LINE_END, "\n");
      const [, user = "root", command = ""] = USER_AND_COMMAND.exec(lines) ?? [];
      if (command === "") throw new InputError("type a command, or press Esc");
      const before = context.session.cursor;
      const run = { user, command, ...momentOf(context.session) };
      act(context, [{ run }], () => showOutput(context, before, user, command));
    },
    cancel: () => context.show(undefined),
  });
  context.show(prompt);
}
