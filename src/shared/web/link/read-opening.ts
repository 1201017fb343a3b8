/** Reads an opening's input with the code that reads the command's INPUT. */
import type { Engine } from "../../engine/engine.ts";
import { InputError, unknown } from "../../errors.ts";
import { chooseBuiltIn } from "../../input/engines.ts";
import {
  type InputHandling,
  noticesBeforeRun,
  type PlannedInput,
  planInput,
} from "../../input/input.ts";
import { checkText, type Surroundings, wantedIn } from "../../input/source.ts";
import type { Opening, TextInput } from "./opening.ts";

export interface OpeningSurroundings extends Surroundings {
  /** The text of each built-in lesson, by its name. */
  readonly lessons: ReadonlyMap<string, string>;
}

export interface ReadOpening extends PlannedInput {
  readonly source: TextInput;
  readonly engines: readonly Engine[];
}

function sourceOf({ input }: Opening, { lessons }: OpeningSurroundings): TextInput {
  if ("text" in input) return input;
  const text = lessons.get(input.lesson);
  if (text === undefined) {
    throw new InputError(unknown("lesson", input.lesson, [...lessons.keys()]));
  }
  return { name: input.lesson, text, kind: "scenario" };
}

export function readOpening(
  opening: Opening,
  handling: InputHandling,
  surroundings: OpeningSurroundings,
): ReadOpening {
  const source = sourceOf(opening, surroundings);
  const { name, text, kind, options = {} } = source;
  const isCrontab = kind === "crontab";
  checkText(name, text, wantedIn(isCrontab));
  const planned = planInput({ name, text, isCrontab }, options, handling, surroundings);
  const engines = chooseBuiltIn(opening.engines ?? planned.usualEngines, surroundings);
  for (const notice of noticesBeforeRun(planned, engines, options, handling)) {
    surroundings.notify(notice);
  }
  return { ...planned, source, engines };
}

/** The same text, with a zone and a start that mean the same anywhere and on any day. */
export function settledInput({ source, plan, isCrontab }: ReadOpening): TextInput {
  const { options } = source;
  const { start, duration } = plan.scenario;
  if (isCrontab) {
    return { ...source, options: { ...options, zone: plan.zone.name, start, for: duration } };
  }
  return options?.start === undefined ? source : { ...source, options: { ...options, start } };
}
