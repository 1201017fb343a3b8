/** Curves drawn in characters, on a logarithmic scale. */

interface Curve {
  /** The character with which it is drawn. */
  readonly mark: string;
  /** Its values at evenly spaced places. A zero has no logarithm, and is not drawn. */
  readonly values: readonly number[];
}

interface Chart {
  readonly title: string;
  readonly curves: readonly Curve[];
}

export const SHARED_MARK = "*";
/** Values that are more than 1.8 times apart never share a row. */
const ROWS_PER_DECADE = 4;

const rowOf = (value: number): number => Math.log10(value) * ROWS_PER_DECADE;

/** The row of a curve at a place that may lie between two of its values. */
function rowAt({ values }: Curve, place: number): number {
  const before = rowOf(values[Math.floor(place)] ?? 0);
  const after = rowOf(values[Math.ceil(place)] ?? 0);
  return Math.round(before + (after - before) * (place % 1));
}

/** Several charts side by side, on one scale. `labels` are the counts of lines along the bottom. */
export function drawCharts(charts: readonly Chart[], labels: string[], width: number): string[] {
  const values = charts.flatMap(({ curves }) => curves.flatMap((curve) => curve.values));
  const rows = values.filter((value) => value > 0).map((value) => Math.round(rowOf(value)));
  if (rows.length === 0 || labels.length < 2) return [];
  const margin = 7;
  const room = Math.floor((width - margin) / charts.length) - 3;
  const step = Math.max(1, Math.floor((room - 2) / (labels.length - 1)));
  const places = Array.from({ length: step * (labels.length - 1) + 1 }, (_, x) => x / step);
  const across = (left: string, cells: string[]): string =>
    left.padStart(margin) + cells.map((cell) => cell.padEnd(room + 3)).join("");

  function markAt(curves: readonly Curve[], place: number, row: number): string {
    const here = curves.filter((curve) => rowAt(curve, place) === row);
    return here.length > 1 ? SHARED_MARK : (here[0]?.mark ?? " ");
  }

  const titles = charts.map(({ title }) => ` ${title}`);
  const drawn = [across("", titles)];
  const bottom = Math.floor(Math.min(...rows) / ROWS_PER_DECADE) * ROWS_PER_DECADE;
  for (let row = Math.max(...rows); row >= bottom; row--) {
    const isDecade = row % ROWS_PER_DECADE === 0;
    const marks = charts.map(({ curves }) => places.map((place) => markAt(curves, place, row)));
    const cells = marks.map((each) => (isDecade ? "┤" : "│") + each.join(""));
    drawn.push(across(isDecade ? `${10 ** (row / ROWS_PER_DECADE)} ` : "", cells));
  }
  const axis = `└${places.map((place) => (place % 1 === 0 ? "┬" : "─")).join("")}`;
  const isCramped = labels.some((label) => label.length >= step);
  let figures = "";
  for (const [index, label] of labels.entries()) {
    if (!isCramped || index % 2 === 0) figures += label.padStart(2 + index * step - figures.length);
  }
  drawn.push(across("", Array(charts.length).fill(axis)));
  drawn.push(across("lines", Array(charts.length).fill(figures)));
  return drawn.map((row) => row.trimEnd());
}
