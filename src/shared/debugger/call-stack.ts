import type { CallStack, Variables } from "../engine/guide.ts";
import type { Frame } from "./probe.ts";

/** The frames of a stopped process, as an engine's guide looks at them. */
export class FrameStack implements CallStack {
  /** `frames` is outermost first. */
  constructor(private readonly frames: readonly Frame[]) {}

  variablesOf(file: string, functionName: string): Variables | undefined {
    const frame = this.frames.findLast(
      ({ statement }) => statement?.function === functionName && statement.module.file === file,
    );
    return frame?.variables;
  }

  innermost<Found>(pick: (value: object) => Found | undefined): Found | undefined {
    for (const { variables } of this.frames.toReversed()) {
      for (const value of Object.values(variables).reverse()) {
        const found = typeof value === "object" && value !== null ? pick(value) : undefined;
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }
}
