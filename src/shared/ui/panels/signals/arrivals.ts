/** The latest signals, each with where it came from and what it did. */

import { hasSignal } from "../../../kernel/signal-set.ts";
import { defaultAction } from "../../../kernel/signals.ts";
import { SIGCONT } from "../../../kernel/syscalls.ts";
import { strftime } from "../../../libc/strftime.ts";
import {
  eventsIn,
  isInvolved,
  type LifeEvent,
  type ProcessAction,
} from "../../../replay/life-events.ts";
import { programName, programWords } from "../../../simulation/strace.ts";
import { showSignal } from "../../../simulation/strace-format.ts";
import { line, type Span, type StyledLine, span } from "../../../text/styled-line.ts";
import { cell } from "../parts/fitting.ts";
import type { ProcessTree } from "../processes/tree.ts";
import { signalsNamedIn } from "./sessions.ts";

type SentSignal = Extract<ProcessAction, { kind: "signal" }>;

/** A signal is listed for this many seconds, if it is among so many of the latest. */
const LISTED = { seconds: 15, most: 6 };
const WIDTHS = { sender: 10, target: 25, arrow: "──SIGCHLD──".length };

const DEFAULT_OUTCOMES = {
  nothing: span("no effect"),
  stop: span("stopped", "accent"),
  die: span("killed", "bad"),
};

function outcomeOf({ life }: LifeEvent, { effect, signal }: SentSignal, tree: ProcessTree): Span {
  switch (effect) {
    case "ignored":
      return span("ignored", "good");
    case "merged":
      return span("pending already", "accent");
    case "caught": {
      const pending = tree.processes.find((each) => each.life === life)?.pending ?? 0;
      return span(hasSignal(pending, signal) ? "now pending" : "handler called", "good");
    }
    case "blocked":
      return span("blocked, so pending", "accent");
    case "default":
      return signal === SIGCONT
        ? span("continued", "good")
        : DEFAULT_OUTCOMES[defaultAction(signal)];
  }
}

function senderOf({ sender }: SentSignal, events: readonly LifeEvent[]): string {
  if (!sender) return "somebody";
  const latest = events.findLast(({ life }) => life === sender);
  return `${sender.pid} ${latest ? programName(latest) : ""}`;
}

export function arrivalLines(tree: ProcessTree): StyledLine[] {
  const { about } = tree.view;
  const named = signalsNamedIn(about);
  const events = eventsIn(tree.snapshot.past);
  const lines: StyledLine[] = [];
  for (const event of events) {
    const { action, life, elapsed, zone, clock } = event;
    const isRecent = tree.elapsed - elapsed <= LISTED.seconds;
    if (action.kind !== "signal" || !isRecent || !isInvolved(life, about, tree.elapsed)) continue;
    if (named.length > 0 && !named.includes(action.signal)) continue;
    const target = [life.pid, programName(event), ...programWords(event).slice(1)].join(" ");
    const arrow = `──${showSignal(action.signal)}`.padEnd(WIDTHS.arrow, "─");
    lines.push([
      span(` ${strftime("%T", zone.localtime(clock))}  `, "dim"),
      ...cell(line(senderOf(action, events)), WIDTHS.sender),
      span(`${arrow}→ `, "name"),
      ...cell(line(target), WIDTHS.target),
      outcomeOf(event, action, tree),
    ]);
  }
  const earlier = lines.length - LISTED.most;
  if (earlier <= 0) return lines;
  return [line(` ${earlier} earlier`, "dim"), ...lines.slice(earlier)];
}
