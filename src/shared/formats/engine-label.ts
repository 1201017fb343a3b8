import type { Engine } from "../engine/engine.ts";
import { labelOf } from "../engine/label.ts";

/** How text names an engine that an event or an outcome gives by its bare name. */
export function labelNamed(engines: readonly Engine[], name: string): string {
  const engine = engines.find((each) => each.name === name);
  return engine ? labelOf(engine) : name;
}
