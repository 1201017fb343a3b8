/** Acting on all the machines at once. Each act is one more scenario event. */

import { InputError } from "../../errors.ts";
import { grouped } from "../../grouped.ts";
import { SIGNALS } from "../../kernel/syscalls.ts";
import type { Intervention } from "../../replay/session.ts";
import { parseWallTime } from "../../scenario/parse-date.ts";
import { planScenario } from "../../scenario/plan.ts";
import { formatDuration } from "../../words.ts";
import type { DialogContext } from "../dialog-context.ts";
import { Facts } from "../facts.ts";
import { line, plain, type StyledLine, wrap } from "../text.ts";
import { outputLines } from "../views/tabs.ts";
import { menu, page, prompt } from "./basic.ts";

/** Checks the events first, so that a prompt can show what is wrong and stay open. */
export function act(
  context: DialogContext,
  events: readonly Intervention[],
  after: () => void = () => {},
): void {
  const { session } = context;
  planScenario({ ...session.scenario, events: events.map((event) => ({ after: "0", ...event })) });
  context.show(undefined);
  context.begin(session.intervene(...events), () => {
    context.tell("Done, on every machine. u undoes it, and o saves.");
    after();
  });
}

/** `+1h`, or a time to set the clock to. */
function clockStep(context: DialogContext, text: string): string {
  if (/^[+-]/.test(text)) return text;
  const now = new Facts(context.session, context.focus).wall();
  const seconds = parseWallTime(text, now).wall - now;
  return (seconds < 0 ? "" : "+") + formatDuration(seconds);
}

/** What the last command printed on each machine, with equal answers together. */
function showOutput(context: DialogContext, user: string, command: string): void {
  const { engines, cursor } = context.session;
  const answers = engines.map(({ name }, engineIndex) => {
    const now =
      cursor.positions[engineIndex]?.second.atRest.recent.filter(
        ({ elapsed }) => elapsed === cursor.elapsed,
      ) ?? [];
    const output = now.findLast(
      (event) => event.type === "output" && event.command === command && event.user === user,
    );
    const remarks = now.filter(({ type }) => type === "notice" || type === "hang");
    const printed = output
      ? outputLines([output]).slice(1)
      : [line(" still running: its output will be in the log tab", "dim")];
    return { name, lines: [...printed, ...outputLines(remarks)] };
  });
  const lines = (width: number): StyledLine[] =>
    grouped(answers, (answer) => answer.lines.map(plain).join("\n")).flatMap((group) => [
      line(group.map(({ name }) => name).join(", "), "accent"),
      ...(group[0].lines.length > 0
        ? group[0].lines.flatMap((each) => wrap(each, width, 3))
        : [line(" (no output)", "dim")]),
    ]);
  context.show(
    page(
      `${user}$ ${command}`,
      lines,
      (key) => (key === "!" ? askCommand(context) : context.show(undefined)),
      "! another command   ↑ ↓ scroll   any other key closes",
    ),
  );
}

export function askCommand(context: DialogContext): void {
  const help =
    "A command for the simulated shell, such as ps or crontab -l. It runs as root; begin " +
    "with alice$ to be another user.";
  const run = (text: string): void => {
    const [, user = "root", command = ""] = /^(?:([\w.-]+)\$ +)?(.*)$/s.exec(text) ?? [];
    if (command === "") throw new InputError("type a command, or press Esc");
    act(context, [{ run: { user, command } }], () => showOutput(context, user, command));
  };
  context.show(prompt("Shell", help, "", run, () => context.show(undefined)));
}

export function askIntervention(context: DialogContext, editTable: () => void): void {
  const back = (): void => askIntervention(context, editTable);
  const asking = (
    key: string,
    label: string,
    help: string,
    initial: string,
    event: (text: string) => Intervention,
  ): { key: string; label: string; choose(): void } => ({
    key,
    label,
    choose: () =>
      context.show(prompt(label, help, initial, (text) => act(context, [event(text)]), back)),
  });
  const choices = [
    asking(
      "c",
      "Set the clock",
      "A step, such as +1h or -30m, or a time, such as 02:55.",
      "+1h",
      (text) => ({
        clock: clockStep(context, text),
      }),
    ),
    asking("s", "Stall the daemon", "How long it gets no processor.", "4m", (stall) => ({ stall })),
    asking("b", "Reboot", "How long until the daemon starts again.", "2m", (reboot) => ({
      reboot,
    })),
    asking(
      "r",
      "Restart the daemon",
      "How long until it starts again. Running jobs go on.",
      "0s",
      (restart) => ({
        restart,
      }),
    ),
    asking(
      "k",
      "Send the daemon a signal",
      `One of ${Object.keys(SIGNALS).join(", ")}.`,
      "HUP",
      (signal) => ({
        signal,
      }),
    ),
    asking("p", "Suspend the machine", "For how long.", "1h", (suspend) => ({ suspend })),
    asking("z", "Change the zone", "An IANA name.", "America/New_York", (zone) => ({ zone })),
    asking("f", "Make forks fail", "For how long.", "5m", (nofork) => ({ nofork })),
    { key: "!", label: "Type a command", choose: () => askCommand(context) },
    { key: "e", label: "Edit a table", choose: editTable },
  ];
  context.show(
    menu(
      "Act",
      choices,
      () => context.show(undefined),
      "This happens on every machine, at the start of the present second. What you did " +
        "later than that is dropped.",
    ),
  );
}
