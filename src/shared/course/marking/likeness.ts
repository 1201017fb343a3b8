/**
 * Finds a submission that is mostly a copy of a built-in engine.
 *
 * Source is cut into overlapping runs of tokens. Comments and layout are dropped and all variables
 * look alike, so a copy is still found after it has been reformatted and its variables renamed.
 */
import { modulesOf } from "../../debugger/source.ts";
import type { Engine } from "../../engine/engine.ts";

const TOKENS_IN_A_RUN = 12;
/** A submission that holds this much of an engine is a copy. Its parser alone is less. */
const COPIED_SHARE = 0.7;

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
/** A word, with the dot before it if it names a property; or any other single character. */
const TOKEN = /\.?[\w$]+|\S/g;
const VARIABLE = /^[A-Za-z_$]/;

export interface Likeness {
  readonly engine: string;
  /** How much of that engine's source is in the submission, from 0 to 1. */
  readonly share: number;
}

function runsOf(sources: readonly string[]): Set<string> {
  const runs = new Set<string>();
  for (const source of sources) {
    const words = source.replace(COMMENT, "").match(TOKEN) ?? [];
    const tokens = words.map((word) => (VARIABLE.test(word) ? "name" : word));
    for (let end = TOKENS_IN_A_RUN; end <= tokens.length; end++) {
      runs.add(tokens.slice(end - TOKENS_IN_A_RUN, end).join(" "));
    }
  }
  return runs;
}

/** Returns a function that says which of these engines a submission's files copy, if any. */
export function copyFinder(
  engines: readonly Engine[],
): (sources: readonly string[]) => Likeness | undefined {
  const originals = engines.map((engine) => {
    const sources = modulesOf(engine).map(({ listing }) => listing.lines.join("\n"));
    return { engine: engine.name, runs: [...runsOf(sources)] };
  });

  return (sources) => {
    const submitted = runsOf(sources);
    const copies = originals.flatMap(({ engine, runs }) => {
      const found = runs.filter((run) => submitted.has(run)).length;
      const share = found / runs.length;
      // A copy of an engine holds all of its ancestors too, and much of its descendants.
      const weight = found - (runs.length - found);
      return share >= COPIED_SHARE ? { engine, share, weight } : [];
    });
    const [best] = copies.toSorted((a, b) => b.weight - a.weight);
    return best && { engine: best.engine, share: best.share };
  };
}
