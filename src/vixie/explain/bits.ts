/** An entry's rows of bits, each with the bit that one minute tests. */
import {
  Canvas,
  cell,
  DAY_NAMES,
  type DrawingCell,
  type DrawingRow,
  fieldValue,
  fittingRow,
  type Tm,
  verdictCell,
} from "../../shared/unix.ts";
import { DOM_STAR, DOW_STAR, type Entry, WHEN_REBOOT } from "../entry.ts";
import { DOM, DOW, type Field, MINUTE } from "../field.ts";

const LABEL_WIDTH = "minute  59 ✓ ".length;
/** The room for a count of the bits that are left out, at either end of a row. */
const COUNT_WIDTH = "+50 ".length;
const MINUTES = MINUTE.high + 1;

function isSetFor(e: Entry, field: Field, tm: Tm): boolean {
  return e[field.name][fieldValue(tm, field.name)] === 1;
}

function starFlag(e: Entry, field: Field): string {
  if (field === DOM && e.flags & DOM_STAR) return "DOM_STAR";
  if (field === DOW && e.flags & DOW_STAR) return "DOW_STAR";
  return "";
}

/** The columns from one bit to the next. */
function pitchOf(width: number): number {
  return width >= LABEL_WIDTH + 2 * MINUTES ? 2 : 1;
}

function drawBit(isSet: boolean, isTested: boolean): DrawingCell {
  if (isTested) return cell(verdictCell(isSet).text, "marked");
  return isSet ? cell("1") : cell("·", "dim");
}

/** The numbers over the bits. There are none if the rows have to scroll. */
export function drawScale(width: number): DrawingRow[] {
  if (width < LABEL_WIDTH + MINUTES) return [];
  const canvas = new Canvas(width);
  for (let value = 0; value < MINUTES; value += 5) {
    canvas.write(LABEL_WIDTH + value * pitchOf(width), 0, `${value}`, "dim");
  }
  return canvas.rows();
}

/** One field. If it is too long, the part with the tested bit is shown. */
export function drawField(e: Entry, field: Field, tm: Tm | undefined, width: number): DrawingRow {
  const canvas = new Canvas(width);
  const tested = tm && fieldValue(tm, field.name);
  canvas.write(0, 0, field.name, "dim");
  if (tm) {
    const value = field === DOW ? DAY_NAMES[tm.tm_wday] : tested;
    const verdict = verdictCell(isSetFor(e, field, tm));
    canvas.writeRow("minute ".length, 0, [cell(`${value} `.padStart(4), "strong"), verdict]);
  }

  const room = width - LABEL_WIDTH;
  const fits = field.high < room;
  const perPage = fits ? field.high + 1 : Math.max(1, room - 2 * COUNT_WIDTH);
  const first = Math.floor((tested ?? 0) / perPage) * perPage;
  const last = Math.min(field.high, first + perPage - 1);
  let x = LABEL_WIDTH;
  if (first > 0) {
    canvas.write(x, 0, `+${first - field.low}`, "dim");
    x += COUNT_WIDTH;
  }
  for (let value = first; value <= last; value++) {
    const bit = drawBit(e[field.name][value] === 1, value === tested);
    if (value >= field.low) canvas.writeRow(x, 0, [bit]);
    x += pitchOf(width);
  }
  const flag = starFlag(e, field);
  if (last < field.high) canvas.write(x + 1, 0, `+${field.high - last}`, "dim");
  else if (x + 1 + flag.length <= width) canvas.write(x + 1, 0, flag, "strong");
  return canvas.rows()[0] ?? [];
}

/** Fields for whose bits there is no room: only their names and verdicts. */
export function drawVerdicts(e: Entry, fields: readonly Field[], tm: Tm | undefined): DrawingRow {
  return fields.flatMap((field) => [
    cell(`${field.name} `, "dim"),
    tm ? verdictCell(isSetFor(e, field, tm)) : cell("?", "dim"),
    cell("  "),
  ]);
}

/** How the two day fields are combined, and why. */
export function drawDayRule(e: Entry, tm: Tm | undefined, width: number): DrawingRow {
  if (e.flags & WHEN_REBOOT) return [cell("@reboot sets no bits", "dim")];
  const starred = [DOM, DOW].filter((field) => starFlag(e, field)).map(({ name }) => name);
  const needsBoth = starred.length > 0;
  const stars = needsBoth ? `a star begins ${starred.join(" and ")}` : "no star begins dom or dow";
  const rule = needsBoth ? "both must match" : "either will do";
  const reasons = [`${stars}, so ${rule}`, needsBoth ? "a star: both" : "no star: either"];

  const test: DrawingCell[] = [];
  if (tm) {
    const dom = isSetFor(e, DOM, tm);
    const dow = isSetFor(e, DOW, tm);
    const operator = cell(needsBoth ? " and " : " or ", "strong");
    const result = verdictCell(needsBoth ? dom && dow : dom || dow);
    test.push(verdictCell(dom), operator, verdictCell(dow), cell(" = "), result, cell("  "));
  }
  const forms = reasons.map((reason) => [cell("days   ", "dim"), ...test, cell(reason)]);
  return fittingRow(width, forms);
}
