/**
 * The guide of a copied engine was written for the original. When an edit takes away a variable
 * that a remark or the drawing reads, that part falls silent, and the engine runs on.
 */
import type { CopiedState, Guide, Remark, Variables } from "../engine/guide.ts";

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Throws on reading a variable that is gone, so that no remark speaks of "undefined". */
function strictly(variables: Variables): Variables {
  return new Proxy(variables, {
    get(target, name): unknown {
      if (!(name in target)) throw new ReferenceError(`there is no variable ${String(name)}`);
      return Reflect.get(target, name);
    },
  });
}

function forgivingRemark({ step, say, decide }: Remark): Remark {
  return {
    step,
    say: (scope, clock) => attempt(() => say(strictly(scope), clock)) ?? "",
    decide: decide && ((scope, clock) => attempt(() => decide(strictly(scope), clock))),
  };
}

function forgivingState(state: CopiedState | undefined): CopiedState | undefined {
  if (!state) return undefined;
  return (clock) => {
    const drawing = attempt(() => state(clock));
    return {
      title: drawing?.title ?? "nothing to draw",
      captions: () => attempt(() => drawing?.captions()) ?? [],
      picture: (width, height) => attempt(() => drawing?.picture(width, height)) ?? [],
      summary: (width, height) => attempt(() => drawing?.summary(width, height)) ?? [],
    };
  };
}

export function forgiving(guide: Guide): Guide {
  return {
    ...guide,
    remarks: guide.remarks.map(forgivingRemark),
    watch: guide.watch.map((value) => ({
      ...value,
      read: (stack) => attempt(() => value.read(stack)),
    })),
    summarize: (value) => attempt(() => guide.summarize?.(value)),
    hides: (value) => attempt(() => guide.hides?.(value)) ?? false,
    originOf: (value) => attempt(() => guide.originOf?.(value)),
    draw: (stack) => forgivingState(attempt(() => guide.draw(stack))),
  };
}
