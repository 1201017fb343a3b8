/** Which engines stand side by side, when the screen is too narrow for all of them. */

/** The fewest columns that an engine is given. */
export const ENGINE_WIDTH = 20;

/** All the engines if they fit in `width`, and otherwise the page of them that holds `focus`. */
export function pageOfEngines(
  engines: readonly number[],
  focus: number,
  width: number,
  narrowest: number = ENGINE_WIDTH,
): readonly number[] {
  const perPage = Math.max(1, Math.floor(width / narrowest));
  const place = Math.max(0, engines.indexOf(focus));
  const first = place - (place % perPage);
  return engines.slice(first, first + perPage);
}
