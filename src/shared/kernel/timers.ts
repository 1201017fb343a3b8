import { NO_TIMER, type Process } from "./process.ts";

/** The processes that have a timer set. Timers for the same second ring in the order of setting. */
export class Timers {
  /** Sorted by `wakeAt`, with the next to ring last, where it is cheap to remove. */
  private readonly queue: Process[] = [];

  /** The elapsed second at which the next timer rings, or Infinity. */
  get next(): number {
    const { queue } = this;
    return queue.length === 0 ? Infinity : (queue[queue.length - 1] as Process).wakeAt;
  }

  /** Sets a process's one timer to ring at that elapsed second. */
  set(process: Process, wakeAt: number): void {
    this.clear(process);
    process.wakeAt = wakeAt;
    if (wakeAt < this.next) this.queue.push(process);
    else this.queue.splice(this.firstRingingBy(wakeAt), 0, process);
  }

  clear(process: Process): void {
    if (process.wakeAt === NO_TIMER) return;
    this.removeAt(this.queue.indexOf(process, this.firstRingingBy(process.wakeAt)));
  }

  /** Clears the next timer, and returns its process. There must be one. */
  ring(): Process {
    return this.removeAt(this.nextToRing());
  }

  postponeAll(seconds: number): void {
    for (const process of this.queue) process.wakeAt += seconds;
  }

  private removeAt(index: number): Process {
    const process = this.queue[index] as Process;
    if (index === this.queue.length - 1) this.queue.pop();
    else this.queue.splice(index, 1);
    process.wakeAt = NO_TIMER;
    return process;
  }

  /** A `poll` times out last in its second, so that it gets what others write in that second. */
  private nextToRing(): number {
    const { queue, next } = this;
    for (let index = queue.length - 1; index >= 0 && queue[index]?.wakeAt === next; index--) {
      if (queue[index]?.call !== "poll") return index;
    }
    return queue.length - 1;
  }

  /** The index of the first timer that rings no later than `wakeAt`, found by binary search. */
  private firstRingingBy(wakeAt: number): number {
    let low = 0;
    let high = this.queue.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((this.queue[middle] as Process).wakeAt > wakeAt) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
