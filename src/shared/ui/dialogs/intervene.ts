import type { Intervention } from "../../replay/session.ts";
import { parseWallTime } from "../../scenario/parse-date.ts";
import { formatDuration } from "../../words.ts";
import type { DialogContext } from "../state/dialog-context.ts";
import { EngineAtCursor } from "../state/engine-at-cursor.ts";
import { act } from "./act.ts";
import { Menu, type MenuChoice } from "./kinds/menu.ts";
import { Prompt } from "./kinds/prompt.ts";
import { askCommand } from "./shell.ts";
import { editTable } from "./table-editor.ts";

/** An act that needs one answer from the user. */
interface Act {
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly suggestion: string;
  event(answer: string, context: DialogContext): Intervention;
}

const ACTS: readonly Act[] = [
  {
    key: "c",
    label: "Set the clock",
    help: "A step, such as +1h or -30m, or a time, such as 02:55.",
    suggestion: "+1h",
    event: (answer, context) => ({ clock: clockStep(context, answer) }),
  },
  {
    key: "s",
    label: "Stall the daemon",
    help: "How long it gets no processor.",
    suggestion: "4m",
    event: (stall) => ({ stall }),
  },
  {
    key: "b",
    label: "Reboot",
    help: "How long until the daemon starts again.",
    suggestion: "2m",
    event: (reboot) => ({ reboot }),
  },
  {
    key: "r",
    label: "Restart the daemon",
    help: "How long until it starts again. Running jobs go on.",
    suggestion: "0s",
    event: (restart) => ({ restart }),
  },
  {
    key: "k",
    label: "Send the daemon a signal",
    help: "A signal's name, such as HUP, TERM, KILL, STOP or CONT.",
    suggestion: "HUP",
    event: (signal) => ({ signal }),
  },
  {
    key: "p",
    label: "Suspend the machine",
    help: "For how long.",
    suggestion: "1h",
    event: (suspend) => ({ suspend }),
  },
  {
    key: "z",
    label: "Change the zone",
    help: "An IANA name.",
    suggestion: "America/New_York",
    event: (zone) => ({ zone }),
  },
  {
    key: "f",
    label: "Make forks fail",
    help: "For how long.",
    suggestion: "5m",
    event: (nofork) => ({ nofork }),
  },
];

/** The step that an answer asks for. The answer is a step already, or a time to set. */
function clockStep(context: DialogContext, answer: string): string {
  if (answer.startsWith("+") || answer.startsWith("-")) return answer;
  const now = new EngineAtCursor(context.session, context.focus).wall();
  const seconds = parseWallTime(answer, now).wall - now;
  return (seconds < 0 ? "" : "+") + formatDuration(seconds);
}

export function askIntervention(context: DialogContext): void {
  function choiceFor({ key, label, help, suggestion, event }: Act): MenuChoice {
    const prompt = new Prompt({
      title: label,
      help,
      suggestion,
      accept: (answer) => act(context, [event(answer, context)]),
      cancel: () => askIntervention(context),
    });
    return { key, label, choose: () => context.show(prompt) };
  }

  const menu = new Menu({
    title: "Act",
    introduction:
      "This happens on every machine, at the start of the present second. What you did " +
      "later than that is dropped.",
    choices: [
      ...ACTS.map(choiceFor),
      { key: "!", label: "Type a command", choose: () => askCommand(context) },
      { key: "e", label: "Edit a table", choose: () => editTable(context) },
    ],
    cancel: () => context.show(undefined),
  });
  context.show(menu);
}
