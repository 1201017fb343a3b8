/** A job's command is examined only under the engines that read its line as it was meant. */
import type { Engine, ParsedLine } from "../engine/engine.ts";
import type { CheckedReading } from "./table.ts";

export interface SoundReading {
  readonly engine: Engine;
  readonly line: ParsedLine;
}

function isSound(reading: CheckedReading): reading is CheckedReading & SoundReading {
  return reading.line !== undefined && !reading.rejected && !reading.misread;
}

export function soundReadings(readings: readonly CheckedReading[]): SoundReading[] {
  return readings.filter(isSound);
}
