/** Turns events into the rows of the diagram. A row has at most one arrow, and a few words. */
import type { Life, LifeEvent, NamedPipe, ProcessAction } from "../../../replay/life-events.ts";
import { programName } from "../../../simulation/strace.ts";
import { showSignal } from "../../../simulation/strace-format.ts";
import { formatDuration } from "../../../words.ts";
import { briefName, fullName, quoteExcerpt } from "../../pipe-words.ts";
import { endOf } from "../processes/activity.ts";

export interface Arrow {
  readonly from: Life;
  readonly to: Life;
  /** Ways to label it, longest first. */
  readonly labels: readonly string[];
}

export interface LifelineRow {
  /** The first is the one that made the row. */
  readonly events: [LifeEvent, ...LifeEvent[]];
  arrow: Arrow | undefined;
  /** The process that the words are about. */
  readonly subject: Life;
  readonly words: string[];
}

/** What one event adds to the diagram. With neither part, it changes only the look of a line. */
interface Mark {
  readonly arrow?: Arrow;
  readonly words?: string;
  /** Whether the words are too slight for a row of their own. */
  readonly isSlight?: boolean;
}

const QUOTED_LENGTH = 14;
const NOT_ASCII = /[^ -~]/gu;

const BLOCKING: Readonly<Record<string, string>> = {
  wait: "waits",
  flock: "waits for a lock",
  poll: "sleeps in poll",
  pause: "waits for a signal",
  sigsuspend: "waits for a signal",
};

/** Makes each character take one column, so that the text can stand on an arrow. */
function narrow(text: string): string {
  return text.replace(NOT_ASCII, "·");
}

function namesOf(pipe: NamedPipe): { full: string; brief: string } {
  return { full: narrow(fullName(pipe)), brief: narrow(briefName(pipe)) };
}

function quoted(text: string): string {
  const start = narrow(quoteExcerpt(text.slice(0, QUOTED_LENGTH)));
  return text.length > QUOTED_LENGTH ? `${start}…` : start;
}

/**
 * Pairs each write with the read that took it, and each close with the read that found the end of
 * the file. An arrow can lead only to a reader that had been born.
 */
function pairUp(events: readonly LifeEvent[]): Map<LifeEvent, LifeEvent> {
  const pairs = new Map<LifeEvent, LifeEvent>();
  const nextRead = new Map<NamedPipe, LifeEvent>();
  const firstEnd = new Map<NamedPipe, LifeEvent>();
  for (const event of events.toReversed()) {
    const { action } = event;
    if (action.kind === "read") nextRead.set(action.pipe, event);
    if (action.kind === "end of file") firstEnd.set(action.pipe, event);
    if (action.kind !== "write" && action.kind !== "close") continue;
    const read = (action.kind === "write" ? nextRead : firstEnd).get(action.pipe);
    if (!read || read.life === event.life || read.life.born > event.number) continue;
    pairs.set(event, read);
    // A read that comes in a later second needs a row of its own.
    if (read.elapsed === event.elapsed) pairs.set(read, event);
  }
  return pairs;
}

function blockMark({ call, pipe }: Extract<ProcessAction, { kind: "block" }>): Mark {
  if (pipe && call === "open") return { words: `waits to open ${namesOf(pipe).brief}` };
  if (pipe && call !== "poll") return { words: `blocks on ${namesOf(pipe).full}` };
  const sleeps = call === "sleep" || call === "park";
  return { words: sleeps ? "sleeps" : (BLOCKING[call] ?? "blocks"), isSlight: true };
}

/** Words go on the right of a row, which is beside the writer only if that is the younger. */
function writeMark(from: Life, to: Life, pipe: NamedPipe, text: string): Mark {
  const { full, brief } = namesOf(pipe);
  const labels = [full, brief];
  if (from.born > to.born) return { arrow: { from, to, labels }, words: text };
  return { arrow: { from, to, labels: [`${full} ${text}`, ...labels] } };
}

/** A call with its texts, and without the flags and numbers: `open "lock": EEXIST`. */
function briefCall(text: string): string {
  const [name] = text.split("(");
  const texts = text.match(/"(?:[^"\\]|\\.)*"/g) ?? [];
  const error = /= -1 (E\w+)/.exec(text)?.[1];
  return [name, ...texts].join(" ") + (error ? `: ${error}` : "");
}

/** `other` is the process at the far end of the event's pipe, if the event has been paired. */
function markOf(event: LifeEvent, other: Life | undefined, gone: ReadonlySet<Life>): Mark {
  const { action, life } = event;
  switch (action.kind) {
    case "fork":
    case "thread":
      if (!action.parent) return { words: "started by init" };
      return { arrow: { from: action.parent, to: life, labels: [action.kind, "new"] } };
    case "exec":
      return { words: `exec ${programName(event)}` };
    case "setsid":
      return { words: "setsid" };
    case "call":
      return { words: narrow(briefCall(action.text)) };
    case "handover":
      return { arrow: { from: action.from, to: life, labels: ["processor", "CPU"] } };
    case "setuid":
      return { words: `setuid ${action.user}` };
    case "adopted":
      return { words: "adopted by init" };
    case "block":
      return blockMark(action);
    case "write": {
      const text = quoted(action.excerpt);
      if (!other) return { words: `writes ${text} to ${namesOf(action.pipe).brief}` };
      return writeMark(life, other, action.pipe, text);
    }
    case "close": {
      const { full, brief } = namesOf(action.pipe);
      if (!other) return { words: `closes ${full}` };
      const labels = [`end of file on ${brief}`, "end of file", `${brief} ends`, "ends"];
      return { arrow: { from: life, to: other, labels } };
    }
    case "read":
      return other ? {} : { words: `reads ${namesOf(action.pipe).full}` };
    case "end of file":
      return other ? {} : { words: `end of file on ${namesOf(action.pipe).brief}` };
    case "signal": {
      const { sender } = action;
      const name = showSignal(action.signal);
      const isIgnored = action.effect === "ignored";
      if (!sender || sender === life || gone.has(sender)) {
        return { words: `${isIgnored ? "ignores" : "gets"} ${name}` };
      }
      const arrow = { from: sender, to: life, labels: [name, name.slice("SIG".length)] };
      return isIgnored ? { arrow, words: "ignores it" } : { arrow };
    }
    case "exit":
      return { words: endOf(action.status, action.signal) };
    case "reaped":
      return action.parent ? { arrow: { from: life, to: action.parent, labels: ["wait"] } } : {};
  }
}

/** Adds an event to the latest row, if it belongs there. Returns whether it did. */
function addTo(row: LifelineRow, event: LifeEvent, mark: Mark, room: number): boolean {
  const { arrow, words } = mark;
  const isSameTime = row.events[0].elapsed === event.elapsed;
  const isSameProcess = row.subject === event.life;
  // The order of a program's calls is what a race is about, so each has a row to itself.
  const hasCall = [row.events[0], event].some(({ action }) => action.kind === "call");
  const fits = !hasCall && [...row.words, words].join(", ").length <= room;
  if (arrow) {
    // The arrow that tells of an exit starts from that exit.
    const hasExited = row.events.some(({ action }) => action.kind === "exit");
    if (row.arrow || !hasExited || !isSameTime || arrow.from !== row.subject) return false;
    row.arrow = arrow;
  } else if (words && isSameTime && isSameProcess && fits) {
    row.words.push(words);
  } else if (words && (!mark.isSlight || hasCall)) {
    return false;
  }
  row.events.push(event);
  return true;
}

/** The latest row. But if init collects a process at once, its line ends where it exited. */
function rowToJoin(
  rows: readonly LifelineRow[],
  { action, life }: LifeEvent,
): LifelineRow | undefined {
  if (action.kind !== "reaped" || action.parent) return rows.at(-1);
  const row = rows.findLast(({ events }) => events[0].action.kind !== "adopted");
  return row?.subject === life ? row : rows.at(-1);
}

/** `room` is how long the words of several events may be, to share a row. */
export function rowsOf(events: readonly LifeEvent[], room: number): LifelineRow[] {
  const pairs = pairUp(events);
  const gone = new Set<Life>();
  const exits = new Map<Life, number>();
  const rows: LifelineRow[] = [];
  for (const event of events) {
    const mark = markOf(event, pairs.get(event)?.life, gone);
    if (event.action.kind === "exit") exits.set(event.life, event.elapsed);
    if (event.action.kind === "reaped") gone.add(event.life);
    const latest = rowToJoin(rows, event);
    const isAdded = latest !== undefined && addTo(latest, event, mark, room);
    if (isAdded || !(mark.arrow || mark.words)) continue;
    const words = mark.words ? [mark.words] : [];
    const zombieSeconds = event.elapsed - (exits.get(event.life) ?? event.elapsed);
    if (event.action.kind === "reaped" && zombieSeconds > 0) {
      words.push(`a zombie for ${formatDuration(zombieSeconds)}`);
    }
    rows.push({ events: [event], arrow: mark.arrow, subject: event.life, words });
  }
  return rows;
}
