/** Work that pauses now and then to say how much of it is done, from 0 to 1. */
export type ProgressTask<Result> = Generator<number, Result, void>;

export function finish<Result>(work: ProgressTask<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
