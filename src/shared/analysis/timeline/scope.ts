/** Which part of a timeline is looked at, and how much of it may be seen. */
import type { TableLine } from "../due-minute.ts";
import type { EngineHistory } from "./engine-history.ts";
import type { Timeline } from "./timeline.ts";
import type { Happening, Miss, Period, Track } from "./track.ts";

/** How far one engine has got. */
export interface Progress {
  /** It has finished every second before this one. */
  readonly until: number;
  /** The lines whose jobs it has started so far in the second `until`, with how many of each. */
  readonly started: ReadonlyMap<TableLine, number>;
}

export interface Present {
  readonly elapsed: number;
  /** One for each of the timeline's engines. */
  readonly progress: readonly Progress[];
}

export interface Scope {
  readonly timeline: Timeline;
  readonly window: Period;
  /** The engines to show, by their numbers. */
  readonly engines: readonly number[];
  /** If it is given, nothing after it is seen. */
  readonly present?: Present | undefined;
  /** If there are any, only the lines that contain one of these are shown. */
  readonly about?: readonly string[];
}

export function isAbout(text: string, about: readonly string[] = []): boolean {
  return about.length === 0 || about.some((word) => text.includes(word));
}

/** The part of the window that is not hidden. */
export function seenPart({ window, present }: Scope): Period {
  const until = Math.min(window.until, (present?.elapsed ?? Infinity) + 1);
  return { from: window.from, until };
}

/** The machine whose clock a picture follows. Clocks differ only if a job sets one. */
export function clockOf({ timeline, engines }: Scope): EngineHistory {
  return timeline.histories[engines[0] ?? 0] as EngineHistory;
}

/** A track as it is known at the present, or else at the end of the run. */
export class SeenTrack {
  /** Nothing from this second on is seen, but for the runs `startedNow`. */
  readonly until: number;
  readonly startedNow: number = 0;
  private readonly hidesFuture: boolean;

  /** Without a line, it is the track of all lines together. */
  constructor(
    readonly track: Track,
    { timeline, present }: Pick<Scope, "timeline" | "present">,
    engine: number,
    line?: TableLine,
  ) {
    const progress = present?.progress[engine];
    this.hidesFuture = progress !== undefined;
    this.until = progress?.until ?? timeline.plan.duration;
    if (!progress) return;
    const counts = line ? [progress.started.get(line) ?? 0] : [...progress.started.values()];
    this.startedNow = counts.reduce((sum, count) => sum + count, 0);
  }

  count(kind: Happening, { from, until }: Period): number {
    const finished = this.track.countIn(kind, { from, until: Math.min(until, this.until) });
    const holdsPresent = from <= this.until && this.until < until;
    return kind === "run" && holdsPresent ? finished + this.startedNow : finished;
  }

  /** How many of the misses before a second are certain. The earliest become certain first. */
  certainBefore(miss: Miss, second: number): number {
    const all = this.track.countBefore(miss, second);
    if (!this.hidesFuture) return all;
    return Math.min(all, this.track.countBefore(`${miss}-known`, this.until));
  }

  certainIn(miss: Miss, { from, until }: Period): number {
    return this.certainBefore(miss, until) - this.certainBefore(miss, from);
  }

  /** The minutes that were due in a period, and neither ran in it nor are known to be missed. */
  owedIn(period: Period): number {
    const missed = this.count("lost", period) + this.count("skipped", period);
    const certain = this.certainIn("lost", period) + this.certainIn("skipped", period);
    const stillMoving = Math.max(0, this.movingAt(Math.min(period.until, this.until)));
    const moved = Math.min(this.count("moved-from", period), stillMoving);
    return missed - certain + moved + this.count("pending", period);
  }

  /**
   * The direction in which a run was moved across a second: 1 if later, -1 if earlier, and else 0.
   * A run that is still to come does not count, or a late one could be told from a lost one.
   */
  joinAt(second: number): number {
    if (second >= this.until) return 0;
    const served = this.track.countBefore("moved-to", this.until);
    const due = Math.min(this.track.countBefore("moved-from", second), served);
    return Math.sign(due - this.track.countBefore("moved-to", second));
  }

  private movingAt(second: number): number {
    const { track } = this;
    return track.countBefore("moved-from", second) - track.countBefore("moved-to", second);
  }
}
