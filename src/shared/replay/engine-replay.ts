import { outlineOf } from "../debugger/outline.ts";
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import type { Plan } from "../scenario/plan.ts";
import { countLines } from "../simulation/scenario-tables.ts";
import { DAY } from "../time/calendar.ts";
import type { RecordedSecond } from "./recorded-second.ts";
import { Recorder, SNAPSHOTS_KEPT } from "./recorder.ts";

const SECONDS_KEPT = 64;
/**
 * The elapsed seconds at which spare runs wait, for a jump to start from. Without them, a jump to
 * the end of the first week takes two or three times as long.
 */
const CHECKPOINTS = [2 * DAY, 4 * DAY, 6 * DAY];
/** After a short move back, up to this much before it is recorded too: less for a big table. */
const LOOK_BACK = { seconds: 1800, secondsTimesLines: 24_000 };
/** Start-up is mostly parsing, one line much like the next. Of a long one, less is recorded. */
const LONG_START_UP = { lines: 1000, snapshots: 2000 };

/**
 * One engine's run, at any second. A running program cannot be copied or run backwards, so a second
 * that is not among those recorded lately is reached by running the scenario again.
 */
export class EngineReplay {
  private recorder: Recorder | undefined = undefined;
  private readonly checkpoints = new Map<number, Recorder>();
  private readonly recorded: RecordedSecond[] = [];
  private readonly lookBack: number;
  private readonly startUpSnapshots: number;
  private lastAsked = 0;

  constructor(
    private readonly plan: Plan,
    readonly engine: Engine,
  ) {
    const lines = countLines(plan);
    this.startUpSnapshots = lines > LONG_START_UP.lines ? LONG_START_UP.snapshots : SNAPSHOTS_KEPT;
    const affordable = Math.floor(LOOK_BACK.secondsTimesLines / (lines + 1));
    this.lookBack = Math.min(LOOK_BACK.seconds, affordable);
  }

  /** The first step of the loop alone. To record all of start-up would hold up the first frame. */
  preview(): RecordedSecond {
    return new Recorder(this.plan, this.engine).record(1, outlineOf(this.engine).openings);
  }

  *at(elapsed: number): ProgressTask<RecordedSecond> {
    const isShortMove = Math.abs(elapsed - this.lastAsked) <= LOOK_BACK.seconds;
    this.lastAsked = elapsed;
    const known = this.find(elapsed);
    if (known) return known;
    // One short move back is usually followed by another, which should cost nothing.
    const goesBack = this.recorder !== undefined && this.recorder.reached >= elapsed;
    const recordFrom = goesBack && isShortMove ? elapsed - this.lookBack : elapsed;
    const recorder = this.nearestBefore(recordFrom, goesBack ? undefined : this.recorder);
    const start = recorder.reached;
    this.recorder = recorder;
    while (recorder.simulation.next <= elapsed) {
      const { next } = recorder.simulation;
      if (next < recordFrom) recorder.skipTowards(recordFrom);
      else this.keep(recorder.record(next === 0 ? this.startUpSnapshots : SNAPSHOTS_KEPT));
      yield (recorder.reached - start) / (elapsed - start);
    }
    return this.find(elapsed) ?? this.keep(recorder.quiet());
  }

  /** Brings a spare run to each checkpoint that has none. */
  *prepareCheckpoints(): ProgressTask<void> {
    for (const checkpoint of CHECKPOINTS.filter((each) => each < this.plan.duration)) {
      const spare = this.checkpoints.get(checkpoint) ?? new Recorder(this.plan, this.engine);
      this.checkpoints.set(checkpoint, spare);
      while (spare.simulation.next < checkpoint) {
        spare.skipTowards(checkpoint);
        yield spare.reached / checkpoint;
      }
    }
  }

  /** The run that has least far to go: the present one, a spare, which is used up, or a new one. */
  private nearestBefore(elapsed: number, present: Recorder | undefined): Recorder {
    const usable = CHECKPOINTS.filter((each) => each <= elapsed && this.checkpoints.has(each));
    const checkpoint = usable.at(-1) ?? 0;
    const spare = this.checkpoints.get(checkpoint);
    if (present && (!spare || present.reached >= spare.reached)) return present;
    this.checkpoints.delete(checkpoint);
    return spare ?? new Recorder(this.plan, this.engine);
  }

  private find(elapsed: number): RecordedSecond | undefined {
    return this.recorded.findLast(({ from, until }) => from <= elapsed && elapsed < until);
  }

  private get snapshotCount(): number {
    return this.recorded.reduce((count, { snapshots }) => count + snapshots.length, 0);
  }

  private keep(second: RecordedSecond): RecordedSecond {
    this.recorded.push(second);
    while (this.recorded.length > SECONDS_KEPT || this.snapshotCount > 2 * SNAPSHOTS_KEPT) {
      this.recorded.shift();
    }
    return second;
  }
}
