/** What the daemon has logged, and what typed commands have printed. */
import type { Event, OutputEvent } from "../../simulation/events.ts";
import { isAbout } from "../about.ts";
import { Facts } from "../facts.ts";
import { line, plain, type StyledLine } from "../text.ts";
import type { Panel, PanelPlace } from "./panel.ts";
import { listPanel } from "./parts/ScrollingLines.tsx";
import { textLines } from "./parts/text-lines.ts";

const LINES_OF_A_COMMAND = 200;

function commandLines({ user, command, stdout, stderr, status }: OutputEvent): StyledLine[] {
  const printed = textLines(stdout + stderr).slice(0, LINES_OF_A_COMMAND);
  const lines = [line(`${user}$ ${command}`, "strong"), ...printed.map((text) => line(text))];
  return status === 0 ? lines : [...lines, line(`(status ${status})`, "bad")];
}

export function eventLines(event: Event): StyledLine[] {
  switch (event.type) {
    case "log":
      return [line(event.text)];
    case "hang":
      return [line(`hang: ${event.reason}`, "bad")];
    case "notice":
      return [
        line(`(${event.kind === "unsimulated" ? "not simulated: " : ""}${event.text})`, "dim"),
      ];
    case "output":
      return commandLines(event);
    default:
      return [];
  }
}

function linesOf({ view, engine }: PanelPlace): StyledLine[] {
  const events = new Facts(view.session, engine).snapshot.recent.map(eventLines);
  return events.filter((lines) => isAbout(view, plain(lines.flat()))).flat();
}

export const logPanel: Panel = listPanel({
  title: "log and terminal",
  empty: "nothing has been logged or printed",
  grows: true,
  linesOf,
});
