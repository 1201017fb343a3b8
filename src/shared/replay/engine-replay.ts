import type { Engine } from "../engine/engine.ts";
import { DAY } from "../kernel/calendar.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { countLines } from "../simulation/tables.ts";
import type { RecordedSecond } from "./recorded-second.ts";
import { Recorder, STEPS_KEPT } from "./recorder.ts";

const BURSTS_KEPT = 64;
const SECONDS_BETWEEN_PAUSES = 500;
/** The elapsed seconds at which spare runs wait, for a jump to start from. */
const POSTS = [2 * DAY, 4 * DAY, 6 * DAY];

/** One engine's run, at any second. It keeps a window of recorded seconds, and reaches the others by replaying. */
export class EngineReplay {
  private recorder: Recorder | undefined = undefined;
  private readonly scouts = new Map<number, Recorder>();
  private bursts: RecordedSecond[] = [];
  /** After going back, how much before the target is recorded too, so that the next steps back cost nothing. */
  private readonly lookBack: number;

  constructor(
    private readonly plan: Plan,
    readonly engine: Engine,
  ) {
    this.lookBack = Math.min(1800, Math.floor(24_000 / (countLines(plan) + 1)));
  }

  /** The first statement alone. Recording all that follows it, as a large table is parsed, would hold up the first frame. */
  glimpse(): RecordedSecond {
    return new Recorder(this.plan, this.engine, 1).record();
  }

  *at(elapsed: number): ProgressTask<RecordedSecond> {
    const known = this.find(elapsed);
    if (known) return known;
    // A generator cannot be copied or run backwards, so the past is reached from the start.
    const rewinds = this.recorder !== undefined && this.recorder.done >= elapsed;
    const recordFrom = rewinds ? elapsed - this.lookBack : elapsed;
    const recorder = this.nearestBefore(recordFrom, rewinds ? undefined : this.recorder);
    const start = recorder.done;
    this.recorder = recorder;
    while (recorder.simulation.next <= elapsed) {
      if (recorder.simulation.next < recordFrom) recorder.skip(recordFrom, SECONDS_BETWEEN_PAUSES);
      else this.keep(recorder.record());
      yield (recorder.done - start) / (elapsed - start);
    }
    return this.find(elapsed) ?? this.keep(recorder.quiet());
  }

  /** Sends a spare run to each post that has none. */
  *scout(): ProgressTask<void> {
    for (const post of POSTS.filter((each) => each < this.plan.duration)) {
      const scout = this.scouts.get(post) ?? new Recorder(this.plan, this.engine);
      this.scouts.set(post, scout);
      while (scout.simulation.next < post) {
        scout.skip(post, SECONDS_BETWEEN_PAUSES);
        yield scout.done / post;
      }
    }
  }

  /** The run that has least far to go: the present one, a scout, which is then used up, or a new one. */
  private nearestBefore(elapsed: number, present: Recorder | undefined): Recorder {
    const post = POSTS.findLast((each) => each <= elapsed && this.scouts.has(each)) ?? 0;
    const scout = this.scouts.get(post);
    if (!scout || (present && present.done >= scout.done))
      return present ?? new Recorder(this.plan, this.engine);
    this.scouts.delete(post);
    return scout;
  }

  private find(elapsed: number): RecordedSecond | undefined {
    return this.bursts.findLast(({ from, until }) => from <= elapsed && elapsed < until);
  }

  private keep(burst: RecordedSecond): RecordedSecond {
    this.bursts.push(burst);
    const steps = (): number => this.bursts.reduce((count, each) => count + each.steps.length, 0);
    while (this.bursts.length > BURSTS_KEPT || steps() > 2 * STEPS_KEPT) this.bursts.shift();
    return burst;
  }
}
