/** Why a line was not due: what the engine made of its table, its text and its fields. */
import { type FieldName, fieldValue, type ParsedLine } from "../../engine/engine.ts";
import { allowedValues, allowsAll, FIELD_WORDS, formatValues } from "../../engine/schedule.ts";
import { gmtime, type Tm } from "../../time/calendar.ts";
import { zoneOrUtc } from "../../time/zone.ts";
import { clockFace } from "../../words.ts";
import type { TableLine } from "../due-minute.ts";
import { describeProblem, type TableOnDisk } from "../table-tracker.ts";
import type { Cause } from "./cause.ts";
import type { Evidence, FoundCause } from "./evidence.ts";

/** Which field of a line does not allow a time. */
function whichField(parsed: ParsedLine, tm: Tm): Omit<FoundCause, "at"> {
  const fails = (field: FieldName): boolean => !parsed.accepts(field, fieldValue(tm, field));
  const compared = (field: FieldName): string => {
    const allowed = formatValues(allowedValues(parsed, field)) || "none";
    return `the ${FIELD_WORDS[field]} is ${fieldValue(tm, field)}, and the line allows ${allowed}`;
  };
  const field = (["minute", "hour", "month"] as const).find(fails);
  if (field) return { kind: "field", sentence: compared(field) };
  if (fails("dom") && fails("dow")) {
    return { kind: "field", sentence: `${compared("dom")}; ${compared("dow")}` };
  }
  const failing = fails("dom") ? "dom" : "dow";
  const other = fails("dom") ? "dow" : "dom";
  if (allowsAll(parsed, other)) return { kind: "field", sentence: compared(failing) };
  const rule = `the ${FIELD_WORDS[other]} matches, but here both day fields must`;
  return { kind: "day-rule", sentence: `${rule}: ${compared(failing)}` };
}

/** Why a table that the engine does read has no entry for this line. */
function whyNoEntry({ text, rejected }: TableOnDisk, line: TableLine): FoundCause {
  const texts = text.split("\n");
  if (!texts.includes(line.origin.text)) {
    return { kind: "absent", sentence: "the line was not in the table at that time", at: "reload" };
  }
  const isUnfinished = texts.at(-1) === line.origin.text;
  const silently = isUnfinished
    ? "no newline at the end"
    : "it is taken for a variable, or for part of the line above";
  const sentence = `the line is dropped: ${rejected.get(line.key) ?? silently}`;
  return { kind: "line-dropped", sentence, at: "parse" };
}

function tableOf({ watched, due, came }: Evidence): TableOnDisk {
  return watched.tables.at(due.line.table, came);
}

/** The minute as the line sees it. In a zone of its own, a minute of our gap is no time at all. */
function timeFor(parsed: ParsedLine, { watched, due }: Evidence): Tm | undefined {
  if (parsed.zone === undefined) return gmtime(due.minute * 60);
  const { zone } = watched.simulation.machine;
  const [instant] = zone.instants(due.minute * 60);
  return instant === undefined ? undefined : zoneOrUtc(parsed.zone, zone).localtime(instant);
}

/** Why the table that was on the disk did not ask for a run in this minute. Undefined if it did. */
export function whyNoMatch(evidence: Evidence): FoundCause | undefined {
  const { line, minute } = evidence.due;
  const table = tableOf(evidence);
  if (table.problem) {
    const kind = table.problem.kind === "unread" ? "unread" : "table-dropped";
    const at = table.problem.kind === "ignored" ? "passOver" : "parse";
    return { kind, sentence: describeProblem(table.problem), at };
  }
  const parsed = table.lines.get(line.key);
  if (!parsed) return whyNoEntry(table, line);
  if (parsed.reboot) {
    const sentence = "the line runs when the daemon starts, and not by the clock";
    return { kind: "reboot-only", sentence, at: "match" };
  }
  const tm = timeFor(parsed, evidence);
  if (!tm) {
    const face = clockFace(minute);
    const sentence = `the line is read in ${parsed.zone}, and ${face} was no instant at all`;
    return { kind: "not-reached", sentence, at: "match" };
  }
  if (parsed.matches(tm)) return undefined;
  const { kind, sentence } = whichField(parsed, tm);
  const there = parsed.zone ? `in ${parsed.zone} it is ${clockFace(tm.tm_minutes)}: ` : "";
  return { kind, sentence: there + sentence, at: "match" };
}

/** Whether the line matches the minute although one of its two day fields does not. */
export function matchesByOneDay(evidence: Evidence): boolean {
  const parsed = tableOf(evidence).lines.get(evidence.due.line.key);
  const tm = parsed && timeFor(parsed, evidence);
  if (!parsed || !tm || !parsed.matches(tm)) return false;
  return !parsed.accepts("dom", tm.tm_mday) || !parsed.accepts("dow", tm.tm_wday);
}

export function whyNotDue(evidence: Evidence): Cause {
  const { came } = evidence;
  const { line, minute } = evidence.due;
  const { tables, simulation } = evidence.watched;
  const found = whyNoMatch(evidence);
  const declined =
    found?.kind === "reboot-only" && evidence.decided(["not-a-boot", "fork-failed", "refused"]);
  if (declined) return declined;
  if (found) {
    const parsedAt = Math.min(tables.loaded.get(line.table)?.elapsed ?? 0, came);
    const isAtReading = found.at === "parse" || found.at === "passOver";
    return evidence.cause(isAtReading ? parsedAt : came, found);
  }
  const { zone, start } = simulation.plan;
  if (minute === zone.localtime(start).tm_minutes) {
    const sentence = "the daemon started during that minute, and begins with the next";
    return evidence.cause(0, { kind: "start-up", sentence, at: "match" });
  }
  if (simulation.halted && simulation.machine.elapsed <= came) return evidence.halted();
  const sentence = "the clock never came to that minute during the run";
  return evidence.cause(came, { kind: "not-reached", sentence, at: "match" });
}
