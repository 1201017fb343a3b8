/** Reads a class's answers from CSV, as a spreadsheet saves it. */
import { CsvError, parse } from "csv-parse/sync";
import type { AnswerRow } from "../course/paper/marks.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { listed } from "../words.ts";

/** Spreadsheets use a semicolon where the comma is the decimal point. */
const DELIMITERS = [",", ";", "\t"];

const OVERFLOW =
  "it has more cells than there are headings: put quotes round an answer with a comma in it";

type Cells = readonly string[];

/** A heading without its case, spaces or punctuation, so that `Q1a` may be typed `q1 (a)`. */
function plainHeading(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

function isHeadingRow(cells: Cells): boolean {
  const headings = cells.map(plainHeading);
  return headings.includes("sheet") && headings.some((heading) => /^q\d+[a-z]+$/.test(heading));
}

function parseRows(text: string, delimiter: string): string[][] {
  const rows = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    bom: true,
    trim: true,
    relax_column_count: true,
  });
  return rows.map((cells) => cells.map((cell) => cell.trim()));
}

/** The rows, cut at the delimiter that gives them a row of headings. */
function findRows(text: string, name: string): Cells[] {
  let furthest: CsvError | undefined;
  for (const delimiter of DELIMITERS) {
    try {
      const rows = parseRows(text, delimiter);
      if (rows.some(isHeadingRow)) return rows;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // The wrong delimiter fails at the first quoted cell. The right one gets as far as the fault.
      if (Number(error.records) > Number(furthest?.records ?? -1)) furthest = error;
    }
  }
  if (furthest) {
    const row = Number(furthest.records) + 1;
    throw new InputError(`${name}, row ${row}: a quotation mark is out of place, or never closed`);
  }
  throw new InputError(
    `${name} has no row of headings such as sheet,name,Q1a: start from the answers.csv ` +
      "that came with the sheets",
  );
}

/** The column of each heading that is wanted. A missing one is -1. */
function columnsOf(headingRow: Cells, wanted: readonly string[], name: string): number[] {
  const headings = headingRow.map(plainHeading);
  return wanted.map((heading) => {
    const column = headings.indexOf(plainHeading(heading));
    if (column !== headings.lastIndexOf(plainHeading(heading))) {
      throw new InputError(`${name} has two columns headed ${heading}: remove or rename one`);
    }
    return column;
  });
}

/**
 * Whether a comma that is not quoted has pushed a row's later answers along. Empty cells past the
 * last heading mean nothing if every row has them.
 */
function overflows(cells: Cells, headingRow: Cells, shortestRow: number): boolean {
  const pastHeadings = cells.slice(headingRow.length);
  if (pastHeadings.some((cell) => cell !== "")) return true;
  return pastHeadings.length > 0 && cells.length > shortestRow;
}

/**
 * A row for each student. `labels` are the parts that the key has. A row with no name and no
 * answer is left out, since it is blank or stands for a sheet that nobody was given.
 */
export function readAnswerRows(text: string, name: string, labels: readonly string[]): AnswerRow[] {
  const rows = findRows(text, name);
  // The limit on any input counts newlines, but a row may end in a carriage return alone.
  if (rows.length > LIMITS.inputLines) {
    throw new InputError(`${name} is past the limit of ${LIMITS.inputLines} lines`);
  }
  const headingIndex = rows.findIndex(isHeadingRow);
  const headingRow = rows[headingIndex] ?? [];
  const [sheetColumn = -1, nameColumn = -1] = columnsOf(headingRow, ["sheet", "name"], name);
  const answerColumns = columnsOf(headingRow, labels, name);
  const missing = labels.filter((_, index) => answerColumns[index] === -1);
  if (missing.length > 0) {
    throw new InputError(`${name} has no column for ${listed(missing)}: is it for these sheets?`);
  }

  const filledRows = rows.slice(headingIndex + 1).filter((cells) => cells.join("") !== "");
  const shortestRow = Math.min(...filledRows.map(({ length }) => length));
  return rows.flatMap((cells, index) => {
    if (index <= headingIndex || isHeadingRow(cells)) return [];
    const written = answerColumns.map((column) => cells[column] ?? "");
    const student = cells[nameColumn] ?? "";
    if (student === "" && written.every((cell) => cell === "")) return [];
    return {
      row: index + 1,
      sheet: cells[sheetColumn] ?? "",
      name: student,
      answers: new Map(labels.map((label, part) => [label, written[part] ?? ""])),
      fault: overflows(cells, headingRow, shortestRow) ? OVERFLOW : undefined,
    };
  });
}
