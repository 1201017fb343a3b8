/** Finds the lines that repeat an earlier one, however each is spelt. */
import { scheduleKey } from "../engine/schedule.ts";
import { grouped } from "../grouped.ts";
import { type Finding, firstColumn, sameEffectOn } from "./findings.ts";
import { type SoundReading, soundReadings } from "./sound-readings.ts";
import type { CheckedLine } from "./table.ts";

/** Two jobs that have the same key do the same thing at the same times, under one engine. */
function jobKey({ engine, line }: SoundReading): string {
  const { user, command, stdin, env } = line;
  return JSON.stringify([engine.name, scheduleKey(line), user, command.trim(), stdin, env]);
}

export function checkDuplicates(table: string, lines: readonly CheckedLine[]): Finding[] {
  const firstLines = new Map<string, number>();
  const findings: Finding[] = [];
  for (const { origin, readings } of lines) {
    // Two lines whose times are drawn at random agree only by chance.
    const fixed = soundReadings(readings).filter(({ line }) => !line.random);
    const repeats = [];
    for (const reading of fixed) {
      const key = jobKey(reading);
      const firstLine = firstLines.get(key);
      if (firstLine === undefined) firstLines.set(key, origin.line);
      else repeats.push({ engine: reading.engine, firstLine });
    }
    for (const group of grouped(repeats, ({ firstLine }) => String(firstLine))) {
      const engines = group.map(({ engine }) => engine);
      findings.push({
        table,
        line: origin.line,
        rule: "duplicate",
        column: firstColumn(origin.text),
        message: `this repeats line ${group[0].firstLine}, so two copies of the job start together`,
        mend: "remove one of the two",
        effects: sameEffectOn(engines, "affected"),
      });
    }
  }
  return findings;
}
