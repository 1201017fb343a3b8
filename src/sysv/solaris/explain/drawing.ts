import type { CallStack, CopiedState } from "../../../shared/unix.ts";

export function draw(_stack: CallStack): CopiedState | undefined {
  return undefined;
}
