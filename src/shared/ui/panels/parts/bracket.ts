/** One row's piece of a bracket that stands down the left of `count` rows. */
export function bracketAt(index: number, count: number): string {
  if (count === 1) return "[";
  if (index === 0) return "┌";
  return index === count - 1 ? "└" : "│";
}
