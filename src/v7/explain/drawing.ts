/** The byte list, with the cursor in it, and the time that it is being tested against. */
import {
  type CallStack,
  cstring,
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  sourceFile,
  type Tm,
} from "../../shared/unix.ts";
import { ANY, EOS, EXACT, LIST, RANGE, type Table } from "../init.ts";

export const OPCODE_NAMES: Readonly<Record<number, string>> = {
  [EXACT]: "EXACT",
  [ANY]: "ANY",
  [LIST]: "LIST",
  [RANGE]: "RANGE",
  [EOS]: "EOS",
};
const LINES_SHOWN = 5;

const cronFile = sourceFile("v7/cron.ts");

/** The bytes of one line, from `start` to its command, with the one at the cursor in brackets. */
function drawLine(table: Table, start: number, command: number, cursor: number): DrawingRow {
  const cells: DrawingCell[] = [];
  let focus = 0;
  for (let at = start; at <= command; at++) {
    const byte = table.list[at] as number;
    const opcode = at === command ? undefined : OPCODE_NAMES[byte];
    const text = at === command ? JSON.stringify(cstring(table.list, at)) : String(opcode ?? byte);
    if (at === cursor) {
      focus = cells.reduce((width, cell) => width + cell.text.length, 0);
      cells.push({ text: `[${text}]`, tone: "marked" });
    } else {
      cells.push({ text, tone: opcode ? "dim" : "plain" });
    }
    cells.push({ text: " " });
  }
  return { label: `line ${table.origins.get(command)?.line}`, cells, focus };
}

/** The lines nearest the cursor. */
function drawLines(table: Table, cursor: number): DrawingRow[] {
  const commands = [...table.origins.keys()];
  const current = commands.findIndex((command) => command >= cursor);
  const first = Math.max(0, Math.min(current - 1, commands.length - LINES_SHOWN));
  return commands.slice(first, first + LINES_SHOWN).map((command, index) => {
    // A line starts after the zero byte that ends the command before it.
    const previous = commands[first + index - 1];
    const start = previous === undefined ? 0 : table.list.indexOf(0, previous) + 1;
    return drawLine(table, start, command, cursor);
  });
}

function drawTime(loct: Tm, flag: number): DrawingRow {
  const fields = [loct.tm_min, loct.tm_hour, loct.tm_mday, loct.tm_mon + 1, loct.tm_wday];
  return {
    label: "loct",
    cells: [{ text: fields.join(" "), tone: "strong" }, { text: `  flag ${flag}` }],
  };
}

export function draw(stack: CallStack): Drawing {
  const { table, scan, loct } = cronFile.variables(stack, "daemon");
  const cursor = scan?.cp ?? -1;
  const flag = scan?.flag ?? 0;
  return () => {
    if (!table?.origins.size) return [{ label: "list", cells: [{ text: "EOS", tone: "dim" }] }];
    const lines = drawLines(table, cursor);
    return loct ? [drawTime(loct, flag), ...lines] : lines;
  };
}
