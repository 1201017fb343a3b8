/** How an engine draws its data structure. The stepper gives the room, and chooses the colours. */

export type Tone = "plain" | "dim" | "strong" | "good" | "bad" | "marked";

export interface DrawingCell<Look extends string = Tone> {
  readonly text: string;
  readonly tone: Look;
}

export type DrawingRow<Look extends string = Tone> = readonly DrawingCell<Look>[];

/** The state of a daemon at one statement, ready to be drawn at any size. */
export interface Drawing {
  /** What is drawn: `the heap`. */
  readonly title: string;
  /** One line on how to read the picture at this statement, in wordings from long to short. */
  captions(): readonly string[];
  /**
   * The whole picture, for at least 36 columns and 6 rows. It takes only the rows it needs. A bare
   * one is for a beginner: it has the data structure, without the daemon's other variables.
   */
  picture(width: number, height: number, isBare?: boolean): readonly DrawingRow[];
  /** The heart of it, for at least 16 columns and 2 rows. */
  summary(width: number, height: number): readonly DrawingRow[];
}

export function cell(text: string, tone: Tone = "plain"): DrawingCell {
  return { text, tone };
}

/** A dim label, and then a value. */
export function labelled(label: string, value: string, tone: Tone = "plain"): DrawingRow {
  return [cell(`${label} `, "dim"), cell(value, tone)];
}

/** The sign for a test that has passed or failed. */
export function verdictCell(hasPassed: boolean): DrawingCell {
  return hasPassed ? cell("✓", "good") : cell("✗", "bad");
}

export function rowWidth(row: DrawingRow): number {
  return row.reduce((sum, { text }) => sum + text.length, 0);
}

/** Of several forms of a row, from long to short, the first that fits, or else the last. */
export function fittingRow(width: number, forms: readonly DrawingRow[]): DrawingRow {
  return forms.find((row) => rowWidth(row) <= width) ?? forms.at(-1) ?? [];
}

/** A row that may have to give way. Rank 1 is the last to go. */
export interface RankedRow {
  readonly rank: number;
  readonly row: DrawingRow;
}

/** The `height` rows that matter most, in their own order. */
export function bestRows(rows: readonly RankedRow[], height: number): DrawingRow[] {
  const kept = rows.toSorted((a, b) => a.rank - b.rank).slice(0, height);
  return rows.filter((each) => kept.includes(each)).map(({ row }) => row);
}
