/** Work that pauses now and then to say how much of it is done, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
