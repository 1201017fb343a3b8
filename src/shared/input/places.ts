/** Telling the user where a fault in a scenario came from: an option, or a line of a file. */
import { InputError } from "../errors.ts";
import type { EditorArtifact } from "../scenario/editor-artifacts.ts";
import type { ScenarioFile } from "../scenario/file.ts";
import type { Scenario } from "../scenario/types.ts";
import type { ReadingOptions } from "./source.ts";

/** Rewrites an error so that it opens with its option, or with its file, line and column. */
export type ErrorPlacer = (error: InputError) => InputError;

/** A scenario that was made from the user's input. */
export interface PlacedScenario {
  readonly scenario: Scenario;
  /** For a crontab that was left as it is: what is wrong with it, and how it would be if mended. */
  readonly mending?: { readonly artifacts: readonly EditorArtifact[]; readonly scenario: Scenario };
  readonly place: ErrorPlacer;
}

const OPTION_FOR_KEY = new Map<unknown, "zone" | "start" | "for">([
  ["zone", "zone"],
  ["start", "start"],
  ["duration", "for"],
]);

/** For faults in what a file itself says, whatever options were given. */
export function filePlacer(file: ScenarioFile): ErrorPlacer {
  return (error) => new InputError(`${file.locate(error.path)}: ${error.message}`);
}

/** A crontab has no `file`: its zone, start and duration all come from options. */
export function errorPlacer(options: ReadingOptions, file?: ScenarioFile): ErrorPlacer {
  return (error) => {
    const option = OPTION_FOR_KEY.get(error.path[0]);
    if (option !== undefined && (file === undefined || options[option] !== undefined)) {
      return new InputError(`--${option}: ${error.problem}`);
    }
    if (file === undefined) return new InputError(error.problem);
    return filePlacer(file)(error);
  };
}

export function withPlacedErrors<Result>(place: ErrorPlacer, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? place(error) : error;
  }
}
