/** OpenBSD's ruler, for clocks that count local minutes. */
import { type CallStack, type Drawing, having, type WallClock } from "../../../shared/unix.ts";
import { drawClocks } from "../../explain/drawing.ts";
import type { Local } from "../orphans.ts";

const asLocal = having<Local>("GMToff");

export function draw(stack: CallStack, clock: WallClock): Drawing | undefined {
  return drawClocks(stack, clock, "wall", stack.innermost(asLocal)?.GMToff);
}
