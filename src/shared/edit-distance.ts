/**
 * The fewest typing mistakes that turn one word into another. A mistake is a letter added, left out
 * or replaced, or two neighbours swapped. This is known as the optimal string alignment distance.
 */
export function editDistance(from: string, to: string): number {
  // distances[i][j] is the answer for the first i letters of `from` and the first j of `to`.
  const distances: number[][] = [];
  const known = (i: number, j: number): number => distances[i]?.[j] ?? Infinity;

  function betweenPrefixes(i: number, j: number): number {
    if (i === 0 || j === 0) return Math.max(i, j);
    const endsAlike = from[i - 1] === to[j - 1];
    const endsSwapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
    const byRemoving = known(i - 1, j) + 1;
    const byAdding = known(i, j - 1) + 1;
    const byReplacing = known(i - 1, j - 1) + (endsAlike ? 0 : 1);
    const bySwapping = endsSwapped ? known(i - 2, j - 2) + 1 : Infinity;
    return Math.min(byRemoving, byAdding, byReplacing, bySwapping);
  }

  for (let i = 0; i <= from.length; i++) {
    const forPrefix: number[] = [];
    distances.push(forPrefix);
    for (let j = 0; j <= to.length; j++) forPrefix.push(betweenPrefixes(i, j));
  }
  return known(from.length, to.length);
}
