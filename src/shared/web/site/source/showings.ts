/** The stops of lessons at which a statement can be seen to run. */
import type { Statement } from "../../../debugger/probe.ts";
import { statementsNamed } from "../../../debugger/steps.ts";
import type { Engine } from "../../../engine/engine.ts";
import { grouped } from "../../../grouped.ts";
import type { LessonStop } from "../../../scenario/types.ts";
import type { Address } from "./address.ts";

export interface ShownLesson {
  readonly title: string;
  readonly stops: readonly LessonStop[];
  /** Where the stepper opens at a stop, which is counted from 1. */
  addressOf(stop: number): Promise<Address>;
}

export interface Showing {
  readonly engine: Engine;
  readonly statement: Statement;
  /** The lesson's title. */
  readonly title: string;
  readonly address: Address;
}

/** The first stop of a lesson at each statement. */
export async function showingsOf(
  lesson: ShownLesson,
  engines: readonly Engine[],
): Promise<Showing[]> {
  const showings: Showing[] = [];
  for (const [index, stop] of lesson.stops.entries()) {
    const engine = engines.find(({ name }) => name === stop.engine);
    if (stop.step === undefined || !engine) continue;
    // Where an ancestor has a step of the same name, the engine's own comes first.
    const [statement] = statementsNamed(engine, stop.step);
    if (!statement) continue;
    const address = await lesson.addressOf(index + 1);
    showings.push({ engine, statement, title: lesson.title, address });
  }
  const keyOf = ({ engine, statement }: Showing): string =>
    `${engine.name} ${statement.module.file} ${statement.line}`;
  return grouped(showings, keyOf).map(([first]) => first);
}
