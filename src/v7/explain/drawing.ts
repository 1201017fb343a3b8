/** The byte list, with the cursor in it, under the time that it is being tested against. */
import {
  type CallStack,
  Canvas,
  type CopiedState,
  cell,
  commandLabel,
  type DrawingCell,
  type DrawingRow,
  fittingRow,
  labelled,
  leadCell,
  leadOf,
  plural,
  rowWidth,
  sourceFile,
  strftime,
  type Tm,
  verdictCell,
  type WallClock,
} from "../../shared/unix.ts";
import { NO_TABLE, type Table } from "../init.ts";
import {
  FIELD_TITLES,
  formatBytes,
  formatMeaning,
  type ListField,
  type ListLine,
  linesBefore,
  readLines,
  testedValues,
} from "./byte-list.ts";

/** Where the cursor is while no line is being tested. */
const NOWHERE = -1;
/** Above the lines are the daemon's variables, the fields' titles and the time. */
const HEAD_ROWS = 3;
const ROWS_PER_LINE = 2;
const NARROWEST_COMMAND = 10;
/** How many of a LIST's numbers to show. The first that lets the table fit is taken. */
const NUMBERS_SHOWN = [12, 6, 3, 1];

const cronFile = sourceFile("v7/cron.ts");

interface Seen {
  readonly table: Table;
  readonly cp: number;
  readonly flag: number;
  /** The minute that is being tested, or else the one that will be next. */
  readonly tm: Tm;
  readonly lead: number;
  readonly clock: WallClock;
}

function drawAtCursor(text: string, isAtCursor: boolean): DrawingCell {
  return isAtCursor ? cell(`▶${text}`, "marked") : cell(` ${text}`);
}

/** A field has a verdict once the cursor has passed it. */
function drawVerdict(field: ListField, cp: number): DrawingCell {
  return field.start < cp ? verdictCell(field.matches) : cell(" ");
}

function drawOutcome({ fields, commandStart }: ListLine, cp: number): DrawingCell {
  if (cp < commandStart) return cell("");
  const failed = fields.filter(({ matches }) => !matches).length;
  return failed === 0 ? cell("runs", "good") : cell(`${failed} failed`, "dim");
}

function drawVariables(seen: Seen, width: number): DrawingRow {
  const { tm, cp, flag, clock } = seen;
  const itime = labelled("itime", strftime("%a %-d %b %R", tm), "strong");
  const lead = [cell("  "), leadCell(seen.lead)];
  const now = labelled("  clock", clock.formatTime(clock.now));
  const scan = [...labelled("  cp", `${cp}`), ...labelled("  flag", `${flag}`)];
  const extra = cp === NOWHERE ? [] : scan;
  return fittingRow(width, [
    [...itime, ...now, ...lead, ...extra],
    [...itime, ...lead, ...extra],
    [...itime, ...lead],
  ]);
}

/** The columns at which the five fields and the command begin. */
function columnsOf(lines: readonly ListLine[], most: number): number[] {
  const labels = lines.map(({ number }) => `line ${number}`.length);
  let x = Math.max(...labels) + 1;
  const columns = [x];
  for (const [index, title] of FIELD_TITLES.entries()) {
    const fields = lines.map((line) => line.fields[index] as ListField);
    const bytes = fields.map((field) => formatBytes(field, most).length);
    const meanings = fields.map((field) => formatMeaning(field, most).length + 1);
    // Each column also holds its wall, and room for the cursor.
    x += Math.max(title.length, ...bytes, ...meanings) + 2;
    columns.push(x);
  }
  return columns;
}

function drawTable(seen: Seen, lines: ListLine[], most: number, width: number): DrawingRow[] {
  const { cp, tm } = seen;
  const canvas = new Canvas(width);
  const columns = columnsOf(lines, most);
  const writeColumns = (y: number, parts: readonly DrawingRow[]): void => {
    for (const [index, x] of columns.entries()) {
      canvas.writeRow(x, y, [cell("│", "dim"), ...(parts[index] ?? [])]);
    }
  };
  const titles = [...FIELD_TITLES, "command"].map((title) => [cell(` ${title}`, "dim")]);
  const values = testedValues(tm).map((value) => [cell(` ${value}`, "strong")]);
  writeColumns(0, titles);
  canvas.write(0, 1, cp === NOWHERE ? "next" : "time", "strong");
  writeColumns(1, values);

  const commandWidth = width - (columns.at(-1) as number) - 2;
  for (const [index, line] of lines.entries()) {
    const y = 2 + ROWS_PER_LINE * index;
    const bytes = line.fields.map((field) => [
      drawAtCursor(formatBytes(field, most), field.start === cp),
    ]);
    const meanings = line.fields.map((field) => [
      drawVerdict(field, cp),
      cell(` ${formatMeaning(field, most)}`, "dim"),
    ]);
    const command = commandLabel(line.command, commandWidth);
    canvas.write(0, y, `line ${line.number}`, "dim");
    writeColumns(y, [...bytes, [drawAtCursor(command, line.commandStart === cp)]]);
    writeColumns(y + 1, [...meanings, [cell(" "), drawOutcome(line, cp)]]);
  }
  return canvas.rows();
}

/** Where the table does not fit: the line at the cursor, with a row for each field. */
function drawOneLine(seen: Seen, current: number, width: number): DrawingRow[] {
  const { table, tm, cp } = seen;
  const line = readLines(table, current, 1, tm)[0] as ListLine;
  const place = cell(`${current + 1} of ${table.origins.size}`, "dim");
  const outcome = [cell("  "), drawOutcome(line, cp)];
  const command = commandLabel(line.command, width - rowWidth([place, ...outcome]) - 1);
  const fields = line.fields.map((field, index) => {
    const title = (FIELD_TITLES[index] as string).padEnd(7);
    const tested = labelled(title, `${field.value}`.padStart(2), "strong");
    const forms = NUMBERS_SHOWN.flatMap((most) => {
      const bytes = drawAtCursor(formatBytes(field, most), field.start === cp);
      const row = [...tested, cell(" "), drawVerdict(field, cp), cell(" "), bytes];
      return [[...row, cell(`  ${formatMeaning(field, most)}`, "dim")], row];
    });
    return fittingRow(width, forms);
  });
  return [[place, drawAtCursor(command, line.commandStart === cp), ...outcome], ...fields];
}

/** The byte that ends the list, or else how many lines are out of sight. */
function drawEnd({ table, cp }: Seen, above: number, shown: number): DrawingRow {
  const below = table.origins.size - above - shown;
  const end = drawAtCursor("EOS", cp === table.list.length - 1);
  const hidden = [];
  if (above > 0) hidden.push(`${plural(above, "line")} above`);
  if (below > 0) hidden.push(`${plural(below, "line")} below`);
  if (below > 0) return [cell(hidden.join(", "), "dim")];
  const size = `ends the list of ${plural(table.list.length, "byte")}`;
  return [end, cell(` ${[size, ...hidden].join("; ")}`, "dim")];
}

function drawPicture(seen: Seen, width: number, height: number, isBare = false): DrawingRow[] {
  const { table, cp, tm } = seen;
  const variables = drawVariables(seen, width);
  if (table.origins.size === 0) return [variables, drawEnd(seen, 0, 0)];

  // The lines go by a page at a time, so that they stand still while the cursor moves.
  const current = Math.min(linesBefore(table, cp), table.origins.size - 1);
  const perPage = Math.max(1, Math.floor((height - HEAD_ROWS - 1) / ROWS_PER_LINE));
  const above = current - (current % perPage);
  const lines = readLines(table, above, perPage, tm);
  const most = NUMBERS_SHOWN.find(
    (count) => (columnsOf(lines, count).at(-1) as number) + NARROWEST_COMMAND <= width,
  );
  if (most === undefined) return [variables, ...drawOneLine(seen, current, width)].slice(-height);
  const rows = drawTable(seen, lines, most, width);
  if (isBare && lines.length === table.origins.size) return rows;
  return [variables, ...rows, drawEnd(seen, above, lines.length)];
}

function drawSummary(seen: Seen): DrawingRow[] {
  const { table, tm, cp, clock } = seen;
  const { size } = table.origins;
  const current = Math.min(linesBefore(table, cp) + 1, size);
  const isTesting = cp !== NOWHERE && size > 0;
  return [
    labelled("itime", strftime("%R", tm), "strong"),
    [leadCell(seen.lead)],
    labelled("clock", clock.formatTime(clock.now)),
    isTesting ? labelled("at", `${current} of ${size}`) : labelled("list", plural(size, "line")),
  ];
}

function captionsOf({ cp }: Seen): string[] {
  if (cp === NOWHERE) {
    return [
      "Each field is an opcode and its numbers. Every minute, all are tested.",
      "A field is an opcode and numbers.",
    ];
  }
  return [
    "▶ is tested next. A field passes ✓ or fails ✗. A line runs if all pass.",
    "A line runs if no field fails ✗.",
  ];
}

export function draw(stack: CallStack): CopiedState | undefined {
  const { table = NO_TABLE, scan, loct, itime } = cronFile.variables(stack, "daemon");
  if (itime === undefined) return undefined;
  const copy = {
    table,
    cp: scan?.cp ?? NOWHERE,
    flag: scan?.flag ?? 0,
  };
  return (clock) => {
    const seen: Seen = {
      ...copy,
      tm: loct ?? clock.localtime(itime),
      lead: leadOf(itime, clock.now),
      clock,
    };
    return {
      title: "the byte list",
      captions: () => captionsOf(seen),
      picture: (width, height, isBare) => drawPicture(seen, width, height, isBare),
      summary: (_width, height) => drawSummary(seen).slice(0, height),
    };
  };
}
