/** An entry's bit fields against the minute being examined, and the queue. */
import {
  type CallStack,
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  fieldValue,
  sourceFile,
  type Tm,
  type WallClock,
} from "../../shared/unix.ts";
import type { Entry } from "../entry.ts";
import { DOM, DOW, type Field, HOUR, MINUTE, MONTH } from "../field.ts";
import { asEntry, asJob, globalsOf } from "./objects.ts";

const QUEUE_SHOWN = 8;

const cronFile = sourceFile("vixie/cron.ts");
const entryFile = sourceFile("vixie/entry.ts");

function drawBit(isSet: boolean, isTested: boolean): DrawingCell {
  if (isTested) return isSet ? { text: "[1]", tone: "good" } : { text: "[0]", tone: "bad" };
  return isSet ? { text: "1", tone: "plain" } : { text: "·", tone: "dim" };
}

function drawField(e: Entry, field: Field, tm: Tm | undefined): DrawingRow {
  const tested = tm && fieldValue(tm, field.name);
  const cells: DrawingCell[] = [];
  for (let value = field.low; value <= field.high; value++) {
    cells.push(drawBit(e[field.name][value] === 1, value === tested));
  }
  return {
    label: field.name.padEnd(7) + String(tested ?? "").padStart(2),
    cells,
    focus: (tested ?? 0) - field.low + 1,
  };
}

/** The queue as it is now, to be drawn later. */
export function captureQueue(stack: CallStack): () => DrawingRow {
  const queue = globalsOf(stack)?.queue;
  const size = queue?.size ?? 0;
  const shown: { cmd: string; minutes: number }[] = [];
  for (const { e, due } of queue?.values() ?? []) {
    if (shown.length === QUEUE_SHOWN) break;
    shown.push({ cmd: e.cmd, minutes: due.length });
  }
  return () => {
    const cells = shown.map(({ cmd, minutes }): DrawingCell => {
      const count = minutes > 1 ? ` ×${minutes}` : "";
      return { text: `[${cmd.trim().slice(0, 14)}${count}] `, tone: "good" };
    });
    if (size === 0) cells.push({ text: "empty", tone: "dim" });
    if (size > shown.length) cells.push({ text: `+${size - shown.length}`, tone: "dim" });
    return { label: "queue", cells };
  };
}

/** The entry that the code is dealing with, or else the first of the first table. */
function captureEntry(stack: CallStack): Entry | undefined {
  // An entry that is still being parsed will have changed by the time that it is drawn.
  const { e: unfinished } = entryFile.variables(stack, "load_entry");
  if (unfinished) return structuredClone(unfinished);
  const current = stack.innermost((value) => asEntry(value) ?? asJob(value)?.e);
  return current ?? globalsOf(stack)?.db.users[0]?.crontab.at(-1);
}

export function draw(stack: CallStack, clock: WallClock): Drawing {
  const drawQueue = captureQueue(stack);
  const e = captureEntry(stack);
  const target = cronFile.variables(stack, "daemon").cron?.TargetTime;
  const tm = target ? clock.localtime(target) : undefined;
  return () => {
    if (!e) return [drawQueue()];
    const { line, text } = e.origin;
    const title: DrawingRow = { label: `line ${line}`, cells: [{ text, tone: "strong" }] };
    const fields = [MINUTE, HOUR, DOM, MONTH, DOW].map((field) => drawField(e, field, tm));
    return [drawQueue(), title, ...fields];
  };
}
