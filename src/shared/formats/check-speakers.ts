/** Whose opinion the text of `check` gives in full, and how it names them. */
import type { Engine } from "../engine/engine.ts";
import { labelOf } from "../engine/label.ts";
import { type GradedFinding, type Report, speakersAmong } from "../lint/check.ts";
import { listed } from "../words.ts";

/** The engines that the user named, or else those in use today. */
export class Speakers {
  readonly engines: readonly Engine[];

  constructor(
    report: Report,
    readonly areNamed: boolean,
  ) {
    this.engines = speakersAmong(report.engines, areNamed);
  }

  includes({ name }: Engine): boolean {
    return this.engines.some((engine) => engine.name === name);
  }

  /** Those of the speakers that have one of these names. */
  among(names: readonly string[]): Engine[] {
    return this.engines.filter(({ name }) => names.includes(name));
  }

  touchedBy({ effects }: GradedFinding): Engine[] {
    return this.among(Object.keys(effects));
  }

  /** `first: `, to go before what only some of the speakers say. It is empty if all say it. */
  prefix(engines: readonly Engine[]): string {
    return engines.length === this.engines.length ? "" : `${listLabels(engines)}: `;
  }
}

export function listLabels(engines: readonly Engine[]): string {
  return listed(engines.map(labelOf));
}
