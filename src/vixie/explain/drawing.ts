/** TargetTime against the clock, one entry's bits against that minute, and the queue. */
import {
  bestRows,
  type CallStack,
  Canvas,
  type CopiedState,
  cell,
  type DrawingRow,
  fittingRow,
  gmtime,
  labelled,
  leadCell,
  leadOf,
  narrowText,
  rowWidth,
  sourceFile,
  strftime,
  type Tm,
  type time_t,
  type WallClock,
} from "../../shared/unix.ts";
import type { Entry } from "../entry.ts";
import { DOM, DOW, HOUR, MINUTE, MONTH } from "../field.ts";
import { drawDayRule, drawField, drawScale, drawVerdicts } from "./bits.ts";
import { asEntry, asJob, globalsOf } from "./objects.ts";
import { copyQueue, drawQueue, type SeenQueue } from "./queue.ts";

const FIELD_ROWS = [MINUTE, HOUR, DOM, MONTH, DOW];
/** TargetTime, the line's text, the day rule and the queue are always drawn. */
const FIXED_ROWS = 4;
/** The ruler reaches this many minutes to either side of the clock. */
const RULER_REACH = 100;
const RULER_START = "TargetTime 02:40:00 ".length;
const ROOM_FOR_RULER = 56;

const cronFile = sourceFile("vixie/cron.ts");
const entryFile = sourceFile("vixie/entry.ts");

interface Seen {
  /** It is 0 until the daemon has chosen its first minute. */
  readonly TargetTime: time_t;
  readonly lead: number;
  readonly e: Entry | undefined;
  /** The minute that `e` is tested against. One that is still being parsed has none. */
  readonly tm: Tm | undefined;
  readonly queue: SeenQueue;
  readonly clock: WallClock;
}

function drawTarget({ TargetTime, clock }: Seen): DrawingRow {
  if (TargetTime === 0) return labelled("TargetTime", "unset", "dim");
  return labelled("TargetTime", clock.formatMinute(clock.minuteOf(TargetTime)), "strong");
}

/** TargetTime, and as much of its distance from the clock as fits beside it. */
function drawTargetAndLead(seen: Seen, width: number): DrawingRow {
  const target = drawTarget(seen);
  if (seen.TargetTime === 0) return target;
  const withLead = [...target, cell("  "), leadCell(seen.lead)];
  return fittingRow(width, [[...withLead, cell("  "), ...drawClock(seen)], withLead, target]);
}

function drawClock({ clock }: Seen): DrawingRow {
  return labelled("clock", clock.formatTime(clock.now));
}

/** The clock stays in the middle of a ruler, and TargetTime moves along it. */
function drawRuler(seen: Seen, width: number): DrawingRow[] {
  const { lead, clock } = seen;
  const canvas = new Canvas(width);
  const half = Math.floor((width - RULER_START - 1) / 2);
  const middle = RULER_START + half;
  const columnOf = (minutes: number): number => {
    const distance = Math.min(half, Math.ceil((Math.abs(minutes) / RULER_REACH) * half));
    return middle + Math.sign(minutes) * distance;
  };
  canvas.writeRow(0, 0, labelled("clock     ", clock.formatTime(clock.now)));
  canvas.rule(middle - half, middle + half, 0, "─", "dim");
  canvas.write(columnOf(-60) - 3, 0, "-1h┬", "dim");
  canvas.write(columnOf(60), 0, "┬+1h", "dim");
  canvas.write(middle, 0, "▼", "strong");

  canvas.writeRow(0, 1, drawTarget(seen));
  if (seen.TargetTime === 0) return canvas.rows();
  const words = leadCell(seen.lead);
  const offRuler = lead > 0 ? "→" : "←";
  canvas.rule(middle, columnOf(lead), 1, "━", words.tone);
  canvas.write(middle, 1, lead > 0 ? "┗" : "┛", words.tone);
  canvas.write(columnOf(lead), 1, Math.abs(lead) > RULER_REACH ? offRuler : "▲", "strong");
  canvas.writeRow(lead > 0 ? middle - 1 - words.text.length : middle + 2, 1, [words]);
  return canvas.rows();
}

/** The line's text, and the minute that its bits are tested against. */
function drawLine({ origin }: Entry, tm: Tm | undefined, width: number): DrawingRow {
  const label = `line ${origin.line}`.padEnd("minute".length);
  const text = labelled(label, narrowText(origin.text, width - label.length - 1), "strong");
  if (!tm) return text;
  return fittingRow(width, [
    [...text, ...labelled("   against", strftime("%a %-d %b %R", tm))],
    text,
  ]);
}

/** The fields in `height` rows. Those that have no row of their own share the last. */
function drawFields(e: Entry, tm: Tm | undefined, width: number, height: number): DrawingRow[] {
  const count = height >= FIELD_ROWS.length ? FIELD_ROWS.length : Math.max(0, height - 1);
  const rows = FIELD_ROWS.slice(0, count).map((field) => drawField(e, field, tm, width));
  const others = FIELD_ROWS.slice(count);
  return others.length > 0 ? [...rows, drawVerdicts(e, others, tm)] : rows;
}

function drawPicture(seen: Seen, width: number, height: number, isBare = false): DrawingRow[] {
  const { e, tm } = seen;
  const fields = e ? drawFields(e, tm, width, height - FIXED_ROWS) : [];
  const spare = height - FIXED_ROWS - fields.length;
  const hasRuler = (spare > 0 || !e) && width >= ROOM_FOR_RULER;
  const times = hasRuler ? drawRuler(seen, width) : [drawTargetAndLead(seen, width)];
  const queue = drawQueue(seen.queue, width);
  if (!e) return [...times, [cell("no lines", "dim")], queue];
  const scale = spare > 1 ? drawScale(width) : [];
  const bits = [drawLine(e, tm, width), ...scale, ...fields, drawDayRule(e, tm, width)];
  return isBare ? bits : [...times, ...bits, queue];
}

function drawSummary(seen: Seen, width: number, height: number): DrawingRow[] {
  const { lead, queue, TargetTime } = seen;
  const target = drawTarget(seen);
  const queueRow = drawQueue(queue, width);
  if (TargetTime === 0) return [target, queueRow];
  const withLead = [...target, cell(" "), leadCell(seen.lead)];
  if (height === 2 && rowWidth(withLead) <= width) return [withLead, queueRow];
  const isLeadTheNews = lead !== 0 && queue.size === 0;
  const rows = [
    { rank: 1, row: target },
    { rank: isLeadTheNews ? 2 : 4, row: [leadCell(seen.lead)] },
    { rank: 5, row: drawClock(seen) },
    { rank: 3, row: queueRow },
  ];
  return bestRows(rows, height);
}

function captionsOf({ lead }: Seen): string[] {
  if (lead !== 0) {
    const side = lead > 0 ? "ahead of" : "behind";
    return [
      `TargetTime, the next minute to examine, is ${side} the clock.`,
      `TargetTime is ${side} the clock.`,
    ];
  }
  return [
    "A row of bits for each field: 1 allowed, · not. The tested bit is ✓ or ✗.",
    "One bit of each row is tested.",
  ];
}

/** The entry that the code is dealing with, or else the first of the first table. */
function copyEntry(stack: CallStack): { e: Seen["e"]; against: Tm | "TargetTime" | undefined } {
  // An entry that is still being parsed will have changed by the time that it is drawn.
  const { e: unfinished } = entryFile.variables(stack, "load_entry");
  if (unfinished) return { e: structuredClone({ ...unfinished, envp: {} }), against: undefined };
  // By the time that a job starts, TargetTime has moved on from the minute that it matched.
  const isTesting = cronFile.variables(stack, "cron_tick").cron !== undefined;
  const job = isTesting ? undefined : stack.innermost(asJob);
  if (job) {
    const minute = job.due.minutes.at(-1);
    return { e: job.e, against: minute === undefined ? undefined : gmtime(minute * 60) };
  }
  const e = stack.innermost(asEntry) ?? globalsOf(stack)?.db.users[0]?.crontab.at(-1);
  return { e, against: "TargetTime" };
}

export function draw(stack: CallStack): CopiedState | undefined {
  const { cron } = cronFile.variables(stack, "daemon");
  if (!cron) return undefined;
  const { TargetTime } = cron;
  const isSet = TargetTime !== 0;
  const { e, against } = copyEntry(stack);
  const queue = copyQueue(stack);
  return (clock) => {
    const target = isSet ? clock.localtime(TargetTime) : undefined;
    const tm = against === "TargetTime" ? target : against;
    const lead = isSet ? leadOf(TargetTime, clock.now) : 0;
    const seen: Seen = { TargetTime, lead, e, tm, queue, clock };
    return {
      title: "bits and queue",
      captions: () => captionsOf(seen),
      picture: (width, height, isBare) => drawPicture(seen, width, height, isBare),
      summary: (width, height) => drawSummary(seen, width, height),
    };
  };
}
