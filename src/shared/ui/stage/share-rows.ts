/** What one band of the screen asks for, in rows. */
export interface Demand {
  readonly fewest: number;
  readonly wanted: number;
}

/**
 * Shares out a height. First each gets its fewest rows, and then they take turns until each has
 * what it wants. If even the fewest are too many, the tallest give way.
 */
export function shareRows(demands: readonly Demand[], height: number): number[] {
  const shares = demands.map(({ fewest, wanted }) => ({ rows: Math.min(fewest, wanted), wanted }));
  let left = height - shares.reduce((sum, { rows }) => sum + rows, 0);
  for (; left < 0; left++) {
    const tallest = shares.reduce((a, b) => (b.rows > a.rows ? b : a));
    tallest.rows--;
  }
  let short = shares;
  while (left > 0 && short.length > 0) {
    short = short.filter(({ rows, wanted }) => rows < wanted).slice(0, left);
    for (const share of short) share.rows++;
    left -= short.length;
  }
  return shares.map(({ rows }) => rows);
}
