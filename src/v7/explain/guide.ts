import {
  cstring,
  type Drawing,
  type DrawingCell,
  type DrawingRow,
  type Guide,
  type Remark,
  type Scope,
  type Tm,
} from "../../shared/unix.ts";
import type { Scan } from "../cmp.ts";
import { ANY, EOS, EXACT, LIST, RANGE, type Table } from "../init.ts";

const OPCODES: Readonly<Record<number, string>> = {
  [EXACT]: "EXACT",
  [ANY]: "ANY",
  [LIST]: "LIST",
  [RANGE]: "RANGE",
  [EOS]: "EOS",
};
const LINES_SHOWN = 5;

/** The bytes of one line, from `start`, with the one under the cursor in brackets. */
function drawLine(
  { list, origins }: Table,
  start: number,
  command: number,
  cp: number,
): DrawingRow {
  const cells: DrawingCell[] = [];
  let focus = 0;
  for (let at = start; at <= command; at++) {
    const byte = list[at] as number;
    const text =
      at === command ? JSON.stringify(cstring(list, at)) : (OPCODES[byte] ?? String(byte));
    if (at === cp) focus = cells.reduce((sum, cell) => sum + cell.text.length, 0);
    const tone = at === command || byte < EXACT ? "plain" : "dim";
    cells.push(at === cp ? { text: `[${text}]`, tone: "marked" } : { text, tone }, { text: " " });
  }
  return { label: `line ${origins.get(command)?.line}`, cells, focus };
}

function draw(scope: Scope): Drawing {
  const table = scope.get<Table>("table");
  const { cp = -1, flag = 0 } = scope.get<Scan>("scan") ?? {};
  const loct = scope.get<Tm>("loct");
  return () => {
    if (!table?.origins.size) return [{ label: "list", cells: [{ text: "EOS", tone: "dim" }] }];
    const commands = [...table.origins.keys()];
    const first = Math.max(
      0,
      Math.min(commands.findIndex((at) => at >= cp) - 1, commands.length - LINES_SHOWN),
    );
    const rows = commands.slice(first, first + LINES_SHOWN).map((command, index) => {
      const previous = commands[first + index - 1];
      return drawLine(
        table,
        previous === undefined ? 0 : table.list.indexOf(0, previous) + 1,
        command,
        cp,
      );
    });
    if (!loct) return rows;
    const values = [loct.tm_min, loct.tm_hour, loct.tm_mday, loct.tm_mon + 1, loct.tm_wday].join(
      " ",
    );
    return [
      { label: "loct", cells: [{ text: values, tone: "strong" }, { text: `  flag ${flag}` }] },
      ...rows,
    ];
  };
}

const minuteOf = (v: Scope, name: string): number => v.localtime(v.number(name)).tm_minutes;

const remarks: Remark[] = [
  {
    at: ["slp", "if (i > 0)"],
    say(v) {
      const i = v.number("i");
      const itime = v.clock(v.number("itime"));
      if (i > 60)
        return `itime is ${itime}, ${v.duration(i)} ahead of the clock: cron sleeps through all of it`;
      if (i > 0) return `itime is ${itime}: ${i} s to sleep`;
      if (i > -60) return `itime is ${itime}, which is this minute: no sleep`;
      return `itime is ${itime}, ${v.duration(-i)} behind the clock: cron tests each missed minute without sleeping`;
    },
    turn(v) {
      const i = v.number("i");
      if (i > 60)
        return {
          cause: "asleep",
          from: v.localtime(v.now).tm_minutes,
          to: minuteOf(v, "itime") - 1,
        };
      return i <= -60
        ? { cause: "behind", from: minuteOf(v, "itime"), to: minuteOf(v, "itime") }
        : undefined;
    },
  },
  {
    at: ["daemon", "if (cstat.mtime > filetime)"],
    say(v) {
      const mtime = v.get<{ mtime: number }>("cstat")?.mtime ?? 0;
      const verdict =
        mtime > v.number("filetime") ? "newer: compile it" : "no newer: keep the list";
      return `the table's mtime is ${v.clock(mtime)}, ${verdict}`;
    },
  },
  {
    at: ["matches", "return scan.flag"],
    say(v) {
      const flag = v.get<Scan>("scan")?.flag;
      return flag === 0
        ? "flag is 0: all five fields match"
        : `flag is ${flag}: the line is not due`;
    },
  },
  {
    at: ["cmp", "switch"],
    say: (v) =>
      `${OPCODES[v.get<Scan>("scan")?.list[v.number("cp")] ?? EOS]} is tested against ${v.number("v")}`,
  },
  {
    at: ["ex", "if (pid !== 0)"],
    say: (v) =>
      v.number("pid") < 0
        ? "fork returned -1, and cron did not notice"
        : `the middle process, ${v.number("pid")}, has exited already`,
    turn(v) {
      const minute = v.get<Tm>("loct")?.tm_minutes ?? 0;
      return v.number("pid") < 0 ? { cause: "fork-failed", from: minute, to: minute } : undefined;
    },
  },
];

export const guide: Guide = {
  files: ["v7/cron.ts", "v7/cmp.ts", "v7/init.ts"],
  watch: ["itime", "filetime"],
  units: { itime: "time", filetime: "time", i: "seconds" },
  remarks,
  places: {
    parse: ["compile", "if (typeof fields"],
    reload: ["daemon", "if (cstat.mtime > filetime)"],
    match: ["matches", "return scan.flag"],
    exec: ["ex", "return os.exec"],
  },
  draw,
};
