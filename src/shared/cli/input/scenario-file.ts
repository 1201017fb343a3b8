/** A scenario file as INPUT. */
import { InputError, within } from "../../errors.ts";
import { parseScenarioFile } from "../../scenario/file.ts";
import { parseInstant } from "../../scenario/parse-date.ts";
import { planZone } from "../../scenario/plan-zone.ts";
import { checkShape } from "../../scenario/schema.ts";
import type { Scenario } from "../../scenario/types.ts";
import type { InputArguments } from "../options.ts";
import { errorPlacer, type PlacedScenario, withPlacedErrors } from "./places.ts";
import { parseStart } from "./start.ts";

/** Lets --zone, --start and --for override the scenario's own values. */
function applyOptions(written: Scenario, args: InputArguments): Scenario {
  const scenario = {
    ...written,
    zone: args.zone ?? written.zone,
    duration: args.for ?? written.duration,
  };
  const typedStart = args.start;
  if (typedStart === undefined) return scenario;
  const zone = within(["zone"], () => planZone(scenario.zone));
  const start = within(["start"], () =>
    parseStart(typedStart, zone, parseInstant(written.start, zone)),
  );
  return { ...scenario, start };
}

export function readScenarioFile(name: string, text: string, args: InputArguments): PlacedScenario {
  if (args.system || args.raw) {
    throw new InputError(
      "--system and --raw are for a crontab: a scenario's tables are always taken byte for byte",
    );
  }
  const file = parseScenarioFile(name, text);
  const place = errorPlacer(args, file);
  const scenario = withPlacedErrors(place, () => applyOptions(checkShape(file.value), args));
  return { scenario, place };
}
