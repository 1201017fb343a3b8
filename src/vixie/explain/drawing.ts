/** An entry's bit fields against the minute being examined, and the queue. */
import {
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  fieldValue,
  type Scope,
  type Tm,
} from "../../shared/unix.ts";
import type { Database } from "../database.ts";
import type { Entry } from "../entry.ts";
import { DOM, DOW, type Field, HOUR, MINUTE, MONTH } from "../field.ts";
import type { Job } from "../job.ts";

const QUEUE_SHOWN = 8;

function drawField(e: Entry, field: Field, tm: Tm | undefined): DrawingRow {
  const now = tm && fieldValue(tm, field.name);
  const cells: DrawingCell[] = [];
  for (let value = field.low; value <= field.high; value++) {
    const set = e[field.name][value] === 1;
    if (value === now) cells.push({ text: set ? "[1]" : "[0]", tone: set ? "good" : "bad" });
    else cells.push({ text: set ? "1" : "·", tone: set ? "plain" : "dim" });
  }
  return {
    label: `${field.name.padEnd(7)}${String(now ?? "").padStart(2)}`,
    cells,
    focus: (now ?? 0) - field.low + 1,
  };
}

/** The queue as it is now, to be drawn later. */
export function captureQueue(scope: Scope): () => DrawingRow {
  const queue = scope.get<Map<Entry, Job>>("queue");
  const size = queue?.size ?? 0;
  const jobs: [Entry, number][] = [];
  for (const { e, due } of queue?.values() ?? []) {
    if (jobs.push([e, due.length]) === QUEUE_SHOWN) break;
  }
  return () => {
    const cells = jobs.map(
      ([e, minutes]): DrawingCell => ({
        text: `[${e.cmd.trim().slice(0, 14)}${minutes > 1 ? ` ×${minutes}` : ""}] `,
        tone: "good",
      }),
    );
    const rest: DrawingCell = {
      text: size === 0 ? "empty" : size > jobs.length ? `+${size - jobs.length}` : "",
      tone: "dim",
    };
    return { label: "queue", cells: [...cells, rest] };
  };
}

export function draw(scope: Scope): Drawing {
  const named = scope.get<Entry | string>("e") ?? scope.get<Job>("job")?.e;
  const current =
    typeof named === "object" ? named : scope.get<Database>("db")?.users[0]?.crontab.at(-1);
  // An entry that is still being parsed will change before it is drawn.
  const parsing = current !== undefined && scope.get("file") !== undefined;
  const copy = (e: Entry): Entry => ({
    ...e,
    minute: e.minute.slice(),
    hour: e.hour.slice(),
    dom: e.dom.slice(),
    month: e.month.slice(),
    dow: e.dow.slice(),
  });
  const e = parsing ? copy(current) : current;
  const target = scope.number("TargetTime");
  const tm = scope.get<Tm>("tm") ?? (target ? scope.localtime(target) : undefined);
  const queue = captureQueue(scope);
  return () => {
    if (!e) return [queue()];
    const title: DrawingRow = {
      label: `line ${e.origin.line}`,
      cells: [{ text: e.origin.text, tone: "strong" }],
    };
    return [
      queue(),
      title,
      ...[MINUTE, HOUR, DOM, MONTH, DOW].map((field) => drawField(e, field, tm)),
    ];
  };
}
