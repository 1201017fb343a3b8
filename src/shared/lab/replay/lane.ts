import type { Engine } from "../../engine.ts";
import type { Plan } from "../scenario/plan.ts";
import { tablesOf } from "../tables.ts";
import type { Work } from "../work.ts";
import type { Burst } from "./record.ts";
import { Recorder, STEPS_KEPT } from "./recorder.ts";

const BURSTS_KEPT = 64;
const SECONDS_BETWEEN_PAUSES = 500;

/** One engine's run, at any second. It keeps a window of recorded seconds, and reaches the others by replaying. */
export class Lane {
  private recorder: Recorder | undefined = undefined;
  private bursts: Burst[] = [];
  /** After going back, how much before the target is recorded too, so that the next steps back cost nothing. */
  private readonly lookBack: number;

  constructor(
    private readonly plan: Plan,
    readonly engine: Engine,
  ) {
    const lines = tablesOf(plan).reduce((count, { text }) => count + text.split("\n").length, 1);
    this.lookBack = Math.min(1800, Math.floor(24_000 / lines));
  }

  /** The first statement alone. Recording all that follows it, as a large table is parsed, would hold up the first frame. */
  glimpse(): Burst {
    return new Recorder(this.plan, this.engine, 1).record();
  }

  *at(elapsed: number): Work<Burst> {
    const known = this.find(elapsed);
    if (known) return known;
    // A generator cannot be copied or run backwards, so the past is reached from the start.
    const rewinds = this.recorder !== undefined && this.recorder.done >= elapsed;
    if (!this.recorder || rewinds) this.recorder = new Recorder(this.plan, this.engine);
    const { recorder } = this;
    const [start, recordFrom] = [recorder.done, rewinds ? elapsed - this.lookBack : elapsed];
    while (recorder.simulation.next <= elapsed) {
      if (recorder.simulation.next < recordFrom) recorder.skip(recordFrom, SECONDS_BETWEEN_PAUSES);
      else this.keep(recorder.record());
      yield (recorder.done - start) / (elapsed - start);
    }
    return this.find(elapsed) ?? this.keep(recorder.quiet());
  }

  private find(elapsed: number): Burst | undefined {
    return this.bursts.findLast(({ from, until }) => from <= elapsed && elapsed < until);
  }

  private keep(burst: Burst): Burst {
    this.bursts.push(burst);
    const steps = (): number => this.bursts.reduce((count, each) => count + each.steps.length, 0);
    while (this.bursts.length > BURSTS_KEPT || steps() > 2 * STEPS_KEPT) this.bursts.shift();
    return burst;
  }
}
