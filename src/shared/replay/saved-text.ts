/** What a session becomes when it is saved: the text of a file that is known to open. */
import { pagesOf } from "../course/lesson.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError } from "../errors.ts";
import { formatScenario } from "../scenario/file.ts";
import { checkInputSize } from "../scenario/input-size.ts";
import { type Plan, planScenario } from "../scenario/plan.ts";
import { countComments, readScenario, readsAs, reviseScenario } from "../scenario/revise.ts";
import type { Scenario } from "../scenario/types.ts";
import { listed } from "../words.ts";
import type { Session } from "./session.ts";

/** A scenario file, as it was when it was read. */
export interface ScenarioText {
  readonly path: string;
  readonly text: string;
}

export interface SavedText {
  readonly text: string;
  /** The text, read back. */
  readonly plan: Plan;
  /** What the file cannot hold, in sentences for the user. */
  readonly omissions: readonly string[];
}

/** What reading leaves in place of a byte that is not UTF-8, such as a Latin-1 letter. */
export const LOST_BYTE = "\uFFFD";

const JSON_NAME = /\.json$/i;
const YAML_NAME = /\.ya?ml$/i;

/** The names to save. If the file's own list, such as `[all]`, means the same, it is left alone. */
function engineNames(session: Session, builtIn: readonly Engine[]): string[] | undefined {
  const written = session.scenario.engines;
  const shown = session.engines.filter((engine) => builtIn.includes(engine));
  const meant = new Set(
    written?.flatMap((name) => (name === "all" ? builtIn : findEngine(builtIn, name))),
  );
  const names = shown.map(({ name }) => name);
  const isSame = names.join() === [...meant].map(({ name }) => name).join();
  return isSame || names.length === 0 ? written : names;
}

/** A file is edited unless the other format is asked for. YAML can keep any file's comments. */
function isEdited(source: ScenarioText, json: boolean): boolean {
  if (JSON_NAME.test(source.path) === json) return true;
  return !json && countComments(source.text) > 0;
}

function textFor(scenario: Scenario, json: boolean, source?: ScenarioText): string | undefined {
  if (source && isEdited(source, json)) {
    return reviseScenario(source.text, scenario, JSON_NAME.test(source.path));
  }
  const text = formatScenario(scenario, json);
  return readsAs(text, { ...scenario, version: 1 }) ? text : undefined;
}

/** Reads a text as opening it would. */
function readBack(
  path: string,
  text: string,
  builtIn: readonly Engine[],
  own: readonly Engine[],
): Plan {
  try {
    checkInputSize([text], "it");
    const plan = planScenario(readScenario(path, text));
    pagesOf(plan, [...own, ...builtIn], own[0]);
    return plan;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path} is not written, since it would not open: ${error.message}`);
  }
}

/**
 * The text is always made from the file as it was opened, and not from an earlier save. So each act
 * is in it once, and one that has been undone is not in it.
 */
export function savedText(
  session: Session,
  builtIn: readonly Engine[],
  path: string,
  source: ScenarioText | undefined,
): SavedText {
  const json = JSON_NAME.test(path);
  if (!json && !YAML_NAME.test(path)) {
    throw new InputError("end the name with .yaml, .yml or .json, or it will be read as a crontab");
  }
  const scenario = { ...session.scenario, engines: engineNames(session, builtIn) };
  const text = textFor(scenario, json, source);
  if (text === undefined) {
    const other = json ? ".yaml" : ".json";
    throw new InputError(
      `your changes do not fit this file's layout: save them as a ${other} file`,
    );
  }

  const omissions: string[] = [];
  const own = session.engines.filter((engine) => !builtIn.includes(engine));
  if (own.length > 0) {
    const names = listed(own.map(({ name }) => name));
    omissions.push(`A file cannot name an engine of your own. To see ${names} again, give -e.`);
  }
  if (source && !isEdited(source, json) && countComments(source.text) > 0) {
    omissions.push("JSON cannot hold comments. To keep them, save as a .yaml file.");
  }
  const lostAt = text.split("\n").findIndex((line) => line.includes(LOST_BYTE));
  if (lostAt !== -1) {
    omissions.push(
      `A byte that was not UTF-8 is saved as ${LOST_BYTE}, first on line ${lostAt + 1}. ` +
        "Type each such letter again in an editor.",
    );
  }
  return { text, plan: readBack(path, text, builtIn, own), omissions };
}
