/** The machine around the daemon, a tab for each part. */

import { TAB_NAMES, type TabName } from "../../course/panels.ts";

import type { FileView } from "../../replay/recorded-second.ts";
import type { Event } from "../../simulation/events.ts";
import { formatMode } from "../../userland/commands/ls.ts";
import { clockTime } from "../../words.ts";
import type { Facts } from "../facts.ts";
import { line, type StyledLine, span, wrap } from "../text.ts";
import { drawingLines } from "./parts.ts";

const LINES_OF_A_FILE = 12;

function processLines({ snapshot }: Facts): StyledLine[] {
  const rows = snapshot.processes.map(({ pid, user, depth, command, state, call }): StyledLine => {
    const doing = state === "zombie" ? "zombie" : state === "sleeping" ? call : state;
    const name = `${"  ".repeat(Math.max(0, depth - 1))}${depth > 0 ? "└ " : ""}${command.trim()}`;
    return [
      span(`${String(pid).padStart(6)} ${user.padEnd(7)} `, "dim"),
      span(`${doing.padEnd(8)} `, state === "zombie" ? "bad" : "plain"),
      span(name, pid === snapshot.pid ? "strong" : "plain"),
    ];
  });
  return rows;
}

const textLines = (text: string): string[] =>
  text === "" ? [] : text.replace(/\n$/, "").split("\n");

/** Tables first, then the rest by name, each with the last of its lines. */
function fileLines(facts: Facts): StyledLine[] {
  const rank = ({ path }: Pick<FileView, "path">): number =>
    /cron(tab|\.d\/|\/tabs)|spool\/cron/.test(path) ? 0 : path === "/etc/passwd" ? 2 : 1;
  const files = facts.snapshot.files.toSorted(
    (a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1),
  );
  return files.flatMap(({ path, stat, owner, text }) => {
    const lines = textLines(text);
    const shown = rank({ path }) === 0 ? lines.slice(0, 200) : lines.slice(-LINES_OF_A_FILE);
    const heading = [
      span(` ${clockTime(facts.wall(stat.mtime))} `),
      span(path, "strong"),
      span(` ${formatMode(stat)} ${owner}`, "dim"),
    ];
    return [
      heading,
      ...shown.map((each) => line(`   ${each}`)),
      ...(shown.length < lines.length
        ? [line(`   (${lines.length - shown.length} more lines)`, "dim")]
        : []),
    ];
  });
}

function logLines(event: Event): StyledLine[] {
  if (event.type === "log") return [line(` ${event.text}`)];
  if (event.type === "hang") return [line(` hang: ${event.reason}`, "bad")];
  if (event.type === "notice")
    return [
      line(` (${event.kind === "unsimulated" ? "not simulated: " : ""}${event.text})`, "dim"),
    ];
  if (event.type !== "output") return [];
  const printed = textLines(event.stdout + event.stderr)
    .slice(0, 200)
    .map((text) => line(` ${text}`));
  return [
    line(` ${event.user}$ ${event.command}`, "strong"),
    ...printed,
    ...(event.status === 0 ? [] : [line(` (status ${event.status})`, "bad")]),
  ];
}

export function outputLines(events: readonly Event[]): StyledLine[] {
  return events.flatMap(logLines);
}

function mailLines(facts: Facts, event: Event): StyledLine[] {
  if (event.type !== "mail") return [];
  const heading = [
    span(` ${clockTime(facts.wall(event.clock))} to ${event.to}: `, "dim"),
    span(event.subject || "(no subject)", "strong"),
  ];
  return [heading, ...textLines(event.body.slice(0, 4000)).map((text) => line(`   ${text}`))];
}

const EMPTY: Readonly<Record<TabName, string>> = {
  drawing: "nothing to draw",
  processes: "",
  files: "",
  calls: "no system call has been made in this second",
  log: "nothing has been logged or printed",
  mail: "no mail",
  lifelines: "",
  costs: "",
  ran: "",
};

function linesOf(facts: Facts, tab: TabName, width: number): StyledLine[] {
  if (tab === "drawing") return drawingLines(facts, width);
  if (tab === "processes") return processLines(facts);
  if (tab === "files") return fileLines(facts);
  if (tab === "calls")
    return facts.calls
      .slice(-500)
      .map(({ process, text }) => [span(`${String(process.pid).padStart(6)} `, "dim"), span(text)]);
  const lines = facts.snapshot.recent.flatMap((event) =>
    tab === "log" ? logLines(event) : mailLines(facts, event),
  );
  return lines.slice(-500).flatMap((each) => wrap(each, width, 3));
}

/** The part of a tab that is in view. Those that grow with time start from their end. */
export function tabLines(
  facts: Facts,
  tab: TabName,
  scroll: number,
  width: number,
  height: number,
): StyledLine[] {
  const lines = linesOf(facts, tab, width);
  if (lines.length === 0) return [line(` ${EMPTY[tab]}`, "dim")];
  const last = Math.max(0, lines.length - height);
  const first = Math.max(
    0,
    Math.min(
      last,
      (tab === "calls" || tab === "log" || tab === "mail" ? last : 0) +
        scroll * Math.max(1, height - 1),
    ),
  );
  const shown = lines.slice(first, first + height);
  const hidden = lines.length - first - height + 1;
  return hidden > 1 && tab !== "drawing"
    ? shown.with(-1, line(` … ${hidden} more lines: PgDn scrolls, m enlarges`, "dim"))
    : shown;
}

export function tabBar(current: TabName): StyledLine {
  return TAB_NAMES.map((tab) =>
    span(tab === current ? `[${tab}]` : ` ${tab} `, tab === current ? "accent" : "dim"),
  );
}
