/** The random draws from which problems and marked cases are made. */
import { hashText, seededRandom } from "../libc/random.ts";

/** Random choices that follow from a seed. Each call is one draw. */
export interface RandomChoices {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

export function randomChoices(seed: string): RandomChoices {
  const random = seededRandom(hashText(seed));
  function between(low: number, high: number): number {
    return low + Math.floor(random() * (high - low + 1));
  }
  function pick<Item>(items: readonly Item[]): Item {
    return items[between(0, items.length - 1)] as Item;
  }
  return { between, pick };
}

/** Returns a function that draws the items one by one, and none of them twice. */
export function deckOf<Item>({ between }: RandomChoices, items: readonly Item[]): () => Item {
  const left = [...items];
  return () => left.splice(between(0, left.length - 1), 1)[0] as Item;
}
