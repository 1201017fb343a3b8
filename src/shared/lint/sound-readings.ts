/** A job's command is examined only under the engines that read its line as it was meant. */
import type { Engine, ParsedLine } from "../engine/engine.ts";
import type { CheckedReading } from "./table.ts";

export interface SoundReading {
  readonly engine: Engine;
  readonly line: ParsedLine;
}

export function soundReadings(readings: readonly CheckedReading[]): SoundReading[] {
  return readings.flatMap(({ engine, line, rejected, misread }) =>
    line && !rejected && !misread ? { engine, line } : [],
  );
}
