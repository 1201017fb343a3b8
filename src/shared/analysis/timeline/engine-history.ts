import type { Plan } from "../../scenario/plan.ts";
import type { Disturbance } from "../minute-walker.ts";
import { countLeading, lastLeading } from "./search.ts";
import { SecondSet } from "./second-set.ts";
import { TableHistory } from "./table-history.ts";
import { type Period, Track } from "./track.ts";

/** A jump of the wall clock: it was set, or the zone's offset changed. */
export type ClockJump = Omit<Disturbance, "kind">;

/**
 * The place on a timeline of the minutes that a jump went over. It is between two seconds: after
 * all that came before the jump, and before all that came after it.
 */
export function insideJump(elapsed: number): number {
  return elapsed - 0.5;
}

/** What happened on one engine's machine, apart from what happened to each line. */
export class EngineHistory {
  /** The daemon's wake-ups, and all lines together. */
  readonly track: Track = new Track();
  readonly tables: TableHistory = new TableHistory();
  private readonly jumps: ClockJump[] = [];
  private readonly deaths = new SecondSet();
  /** The times for which there was no daemon, or it was in an endless loop. */
  private readonly outages: { readonly from: number; until: number }[] = [];
  private readonly firstWall: number;

  constructor({ zone, start }: Plan) {
    this.firstWall = zone.wall(start);
  }

  noteDisturbance(disturbance: Disturbance): void {
    const { kind, elapsed, to } = disturbance;
    const last = this.jumps.at(-1);
    if (kind === "death") {
      this.deaths.add(elapsed);
    } else if (last?.elapsed !== elapsed) {
      this.jumps.push(disturbance);
    } else if (kind === "clock") {
      // Two steps in one second are one jump. A step already counts a change of offset within it.
      this.jumps[this.jumps.length - 1] = { ...last, to };
    }
  }

  noteWorking(elapsed: number, isWorking: boolean): void {
    const last = this.outages.at(-1);
    if (isWorking) {
      if (last) last.until = elapsed;
      return;
    }
    this.outages.push({ from: elapsed, until: Infinity });
    this.deaths.add(elapsed);
  }

  /** What the wall clock says in a second, going only by the jumps up to `knownUpTo`. */
  wallAt(elapsed: number, knownUpTo: number = elapsed): number {
    const latest = Math.min(elapsed, knownUpTo);
    const jump = lastLeading(this.jumps, (each) => each.elapsed <= latest);
    return jump ? jump.to + elapsed - jump.elapsed : this.firstWall + elapsed;
  }

  /** The first `most` of the jumps in a period. */
  jumpsIn({ from, until }: Period, most: number): ClockJump[] {
    const first = countLeading(this.jumps, ({ elapsed }) => elapsed < from);
    return this.jumps.slice(first, first + most).filter(({ elapsed }) => elapsed < until);
  }

  /** Whether the daemon ended, or began an endless loop. */
  diesIn({ from, until }: Period): boolean {
    return this.deaths.countBefore(until) > this.deaths.countBefore(from);
  }

  isOutAt(elapsed: number): boolean {
    const outage = lastLeading(this.outages, ({ from }) => from <= elapsed);
    return outage !== undefined && elapsed < outage.until;
  }
}
