/** Which engines are shown, when the screen has no room for all of them. */

/** The fewest columns that an engine is given. */
const ENGINE_WIDTH = 20;

/** How many engines can stand side by side in `width`. There is always room for one. */
export function enginesAcross(width: number, narrowest: number = ENGINE_WIDTH): number {
  return Math.max(1, Math.floor(width / narrowest));
}

/** Cuts engines into pages of about equal size, and gives the page that holds `focus`. */
export function pageOfEngines(
  engines: readonly number[],
  most: number,
  focus: number,
): readonly number[] {
  if (engines.length <= most) return engines;
  const pages = Math.ceil(engines.length / most);
  const size = Math.ceil(engines.length / pages);
  const first = Math.floor(Math.max(0, engines.indexOf(focus)) / size) * size;
  return engines.slice(first, first + size);
}
