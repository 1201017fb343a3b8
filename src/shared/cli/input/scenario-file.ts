/** A scenario file as INPUT. */
import { InputError, within } from "../../errors.ts";
import { parseScenarioFile, type ScenarioFile, withoutComments } from "../../scenario/file.ts";
import { parseInstant } from "../../scenario/parse-date.ts";
import { planZone } from "../../scenario/plan-zone.ts";
import { checkShape } from "../../scenario/schema.ts";
import type { Scenario } from "../../scenario/types.ts";
import type { InputArguments } from "../options.ts";
import { errorPlacer, filePlacer, type PlacedScenario, withPlacedErrors } from "./places.ts";
import { parseStart } from "./start.ts";
import { tellStrayBytes } from "./stray-bytes.ts";

/** Lets --zone, --start and --for override the scenario's own values. */
function applyOptions(written: Scenario, args: InputArguments, file: ScenarioFile): Scenario {
  const scenario = {
    ...written,
    zone: args.zone ?? written.zone,
    duration: args.for ?? written.duration,
  };
  const typedStart = args.start;
  if (typedStart === undefined) return scenario;

  const place = errorPlacer(args, file);
  const zone = withPlacedErrors(place, () => within(["zone"], () => planZone(scenario.zone)));
  // `--start next-dst` counts from the scenario's own start. A fault in that one is the file's.
  const writtenStart = withPlacedErrors(filePlacer(file), () =>
    within(["start"], () => parseInstant(written.start, zone)),
  );
  const start = withPlacedErrors(place, () =>
    within(["start"], () => parseStart(typedStart, zone, writtenStart)),
  );
  return { ...scenario, start };
}

export function readScenarioFile(name: string, text: string, args: InputArguments): PlacedScenario {
  if (args.system || args.raw) {
    throw new InputError(
      "--system and --raw are for a crontab: a scenario's tables are always taken byte for byte",
    );
  }
  tellStrayBytes(name, withoutComments(text));
  const file = parseScenarioFile(name, text);
  const written = withPlacedErrors(filePlacer(file), () => checkShape(file.value));
  return { scenario: applyOptions(written, args, file), place: errorPlacer(args, file) };
}
