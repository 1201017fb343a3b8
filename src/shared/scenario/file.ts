/** Scenario files. JSON is a kind of YAML, so one parser serves both, and knows where everything stood. */
import { isMap, isNode, isScalar, LineCounter, parseDocument, stringify } from "yaml";
import { InputError, type Path } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Scenario } from "./types.ts";

export interface ScenarioFile {
  readonly value: unknown;
  /** `name:line:column` of the value at a path, or of the nearest thing around it. */
  locate(path: Path): string;
}

/** What is usually wrong with a line that the parser cannot read. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, "Remove the Markdown fence"],
  [/^\s*\/[/*]/, "A comment begins with #"],
  [/\u00a0/, "The line has a non-breaking space: type an ordinary one"],
  [/[*@]/, "A crontab line needs quotes, or a | block"],
];

export function parseScenarioFile(name: string, text: string): ScenarioFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
  });
  const place = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${name}:${line}:${col}`;
  };
  const [error] = document.errors;
  if (error) {
    const line = text.split("\n")[lineCounter.linePos(error.pos[0]).line - 1] ?? "";
    const cause = CAUSES.find(([sign]) => sign.test(line))?.[1];
    const problem = error.message.replace(/; please use.*/, "");
    throw new InputError(`${place(error.pos[0])}: ${problem}${cause ? `. ${cause}` : ""}`);
  }

  function locate(path: Path): string {
    const parent = document.getIn(path.slice(0, -1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
      : undefined;
    const node = key ?? document.getIn(path, true);
    return isNode(node) && node.range
      ? place(node.range[0])
      : path.length > 0
        ? locate(path.slice(0, -1))
        : place(0);
  }

  try {
    return { value: document.toJS({ maxAliasCount: LIMITS.yamlAliases }), locate };
  } catch (cause) {
    const { message } = cause as Error;
    const problem = /alias count/i.test(message)
      ? `its aliases expand past the limit of ${LIMITS.yamlAliases}`
      : `${message}. Text that begins with * needs quotes`;
    throw new InputError(`${name}: ${problem}`);
  }
}

/** The text of a scenario file, as YAML or as JSON. */
export function formatScenario(scenario: Scenario, json = false): string {
  const stamped = { version: 1, ...scenario };
  return json
    ? `${JSON.stringify(stamped, undefined, 2)}\n`
    : stringify(stamped, { lineWidth: 0, aliasDuplicateObjects: false });
}
