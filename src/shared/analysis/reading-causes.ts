/** Why a line was not due: what the engine made of its table, its text and its fields. */
import { FIELDS, type FieldName, fieldValue, type ParsedLine } from "../engine/engine.ts";
import { allowedValues, FIELD_WORDS, formatValues } from "../engine/schedule.ts";
import { gmtime, type Tm } from "../kernel/calendar.ts";
import { findZone, UTC } from "../kernel/zone.ts";
import type { TableProblem } from "../simulation/tables.ts";
import { clockFace } from "../words.ts";
import type { DueMinute } from "./due-minute.ts";
import type { WatchedEngine } from "./watched-engine.ts";

export interface ReadingCause {
  readonly kind:
    | "unread"
    | "table-dropped"
    | "absent"
    | "line-dropped"
    | "reboot-only"
    | "field"
    | "day-rule"
    | "not-reached"
    | "matches";
  readonly sentence: string;
  readonly place: "parse" | "reload" | "match";
}

export function describeProblem({ kind, reason, origin }: TableProblem): string {
  if (kind === "unread") return reason;
  if (kind === "ignored") return `the file is passed over: ${reason}`;
  return kind === "hangs"
    ? `the parser hangs on line ${origin?.line}: ${reason}`
    : `the whole table is discarded for line ${origin?.line}: ${reason}`;
}

function mismatch(line: ParsedLine, tm: Tm, prefix: string): ReadingCause {
  const fails = (field: FieldName): boolean => !line.accepts(field, fieldValue(tm, field));
  const compared = (field: FieldName): string => {
    const allowed = formatValues(allowedValues(line, field));
    return `the ${FIELD_WORDS[field]} is ${fieldValue(tm, field)}, and the line allows ${allowed === "" ? "none" : allowed}`;
  };
  const field = FIELDS.find((each) => each !== "dom" && each !== "dow" && fails(each));
  if (field) return { kind: "field", sentence: prefix + compared(field), place: "match" };
  if (fails("dom") && fails("dow"))
    return {
      kind: "field",
      sentence: `${prefix}${compared("dom")}; ${compared("dow")}`,
      place: "match",
    };
  const [failing, other] = fails("dom") ? (["dom", "dow"] as const) : (["dow", "dom"] as const);
  const restricted = allowedValues(line, other).length < (other === "dom" ? 31 : 7);
  if (!restricted) return { kind: "field", sentence: prefix + compared(failing), place: "match" };
  const sentence = `${prefix}the ${FIELD_WORDS[other]} matches, but here both day fields must: ${compared(failing)}`;
  return { kind: "day-rule", sentence, place: "match" };
}

/** How the table that was on the disk at that minute stands to the line. */
export function readingCause(
  { tables, simulation }: WatchedEngine,
  { line, minute, opened }: DueMinute,
): ReadingCause {
  const { problem, lines, rejected, text } = tables.at(line.table, opened);
  if (problem)
    return {
      kind: problem.kind === "unread" ? "unread" : "table-dropped",
      sentence: describeProblem(problem),
      place: "parse",
    };
  const reading = lines.get(line.key);
  if (!reading) {
    const texts = text.split("\n");
    if (!texts.includes(line.origin.text))
      return {
        kind: "absent",
        sentence: "the line was not in the table at that time",
        place: "reload",
      };
    const silently =
      texts.at(-1) === line.origin.text
        ? "no newline at the end"
        : "it is taken for a variable, or for part of the line above";
    return {
      kind: "line-dropped",
      sentence: `the line is dropped: ${rejected.get(line.key) ?? silently}`,
      place: "parse",
    };
  }
  if (reading.reboot)
    return {
      kind: "reboot-only",
      sentence: "the line runs when the daemon starts, and not by the clock",
      place: "match",
    };

  const [instant] = simulation.machine.zone.instants(minute * 60);
  const zoned = reading.zone !== undefined;
  const tm =
    zoned && instant !== undefined
      ? (findZone(reading.zone ?? "") ?? UTC).localtime(instant)
      : gmtime(minute * 60);
  if (zoned && instant === undefined)
    return {
      kind: "not-reached",
      sentence: `the line is read in ${reading.zone}, and ${clockFace(minute)} was no instant at all`,
      place: "match",
    };
  if (!reading.matches(tm))
    return mismatch(
      reading,
      tm,
      zoned ? `in ${reading.zone} it is ${clockFace(tm.tm_minutes)}: ` : "",
    );
  const oneDay =
    reading.eitherDay &&
    !(reading.accepts("dom", tm.tm_mday) && reading.accepts("dow", tm.tm_wday));
  return {
    kind: "matches",
    sentence: oneDay ? "only one of the two day fields matches, and here that is enough" : "",
    place: "match",
  };
}
