/**
 * Loads Ink, with colours on or off. Call it before importing anything that imports Ink.
 *
 * Ink's colour library decides once, as it loads. Left to itself it ignores NO_COLOR, and takes
 * CI=true to mean that there are no colours.
 */
export async function loadInk(hasColor: boolean): Promise<void> {
  const original = process.env.FORCE_COLOR;
  process.env.FORCE_COLOR = hasColor ? "1" : "0";
  await import("ink");
  // The user's editor inherits the environment.
  if (original === undefined) delete process.env.FORCE_COLOR;
  else process.env.FORCE_COLOR = original;
}
