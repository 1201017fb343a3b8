/** OpenBSD's ruler, for clocks that count local minutes. */
import { type CallStack, type CopiedState, having } from "../../../shared/unix.ts";
import { drawClocks } from "../../explain/drawing.ts";
import type { Local } from "../orphans.ts";

const asLocal = having<Local>("GMToff");

/** The seconds that the daemon adds to universal time. */
export function offsetOf(stack: CallStack): number | undefined {
  return stack.innermost(asLocal)?.GMToff;
}

export function draw(stack: CallStack): CopiedState | undefined {
  return drawClocks(stack, "wall", offsetOf(stack));
}
