import type { Engine } from "../engine/engine.ts";
import type { Statement } from "./probe.ts";
import { statementOf } from "./steps.ts";

/** A loop that is directly in the body of a function. */
const OUTERMOST_LOOP = /^ {2}(for|while) /;

function inSameFunction(a: Statement, b: Statement): boolean {
  return a.module === b.module && a.function === b.function;
}

/** An engine's main loop in a few steps, and which of them any statement belongs to. */
export class Outline {
  readonly steps: readonly Statement[];
  /** The first of these to be reached is where the stepper opens. A program opens at its start. */
  readonly openings: readonly Statement[];
  /** A statement of the function that holds the loop. */
  private readonly inMainLoop: Statement | undefined;
  /** The line at which that loop begins. */
  private readonly top: number;

  constructor({ guide, program }: Engine) {
    this.steps = guide.outline.flatMap((step) => statementOf(step) ?? []);
    this.openings = program ? [] : this.steps;
    this.inMainLoop = this.steps.at(-1);
    const linesAbove = this.inMainLoop?.module.listing.lines.slice(0, this.inMainLoop.line) ?? [];
    this.top = linesAbove.findLastIndex((text) => OUTERMOST_LOOP.test(text)) + 1;
  }

  /** The number of the step that a call stack is in. Undefined if it is outside the loop. */
  stepOf(stack: readonly Statement[]): number | undefined {
    const outermost = this.frameOfLoop(stack);
    if (!outermost || outermost.line < this.top) return undefined;
    for (const statement of stack.toReversed()) {
      const index = this.steps.findLastIndex(
        (step) => inSameFunction(step, statement) && step.line <= statement.line,
      );
      if (index >= 0) return index;
    }
    return 0;
  }

  /** Whether a call stack is in the loop's function, and has yet to reach the loop. */
  isBeforeLoop(stack: readonly Statement[]): boolean {
    return (this.frameOfLoop(stack)?.line ?? Infinity) < this.top;
  }

  private frameOfLoop(stack: readonly Statement[]): Statement | undefined {
    const { inMainLoop } = this;
    return inMainLoop && stack.find((statement) => inSameFunction(statement, inMainLoop));
  }
}

const outlines = new WeakMap<Engine, Outline>();

export function outlineOf(engine: Engine): Outline {
  const outline = outlines.get(engine) ?? new Outline(engine);
  outlines.set(engine, outline);
  return outline;
}
