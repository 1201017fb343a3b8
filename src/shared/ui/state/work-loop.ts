import type { Controller } from "./controller.ts";
import { KeyQueue } from "./key-queue.ts";

/** How long work goes on between looks at the keyboard. */
const KEYBOARD_EVERY_MS = 25;
const PROGRESS_EVERY_MS = 100;

/** After a key, up to this many short slices go to looking ahead. */
const LOOK_AHEAD_SLICES = 100;
const LOOK_AHEAD_MS = 5;

const PLAY_TICK_MS = 50;
/** A slow frame slows play down, and does not make it jump. */
const LONGEST_TICK_MS = 4 * PLAY_TICK_MS;

/** Call this before the first frame, which then shows where a move ends, unless it is slow. */
export function finishQuickMove(controller: Controller): void {
  while (controller.moving && controller.progress === undefined) {
    controller.work(performance.now() + KEYBOARD_EVERY_MS);
  }
}

/**
 * Drives a controller in real time. It does the controller's work a slice at a time, so that keys
 * are answered in between, and publishes a snapshot whenever there is something new to see.
 */
export class WorkLoop {
  private readonly keys: KeyQueue;
  private nextSlice: ReturnType<typeof setTimeout> | undefined = undefined;
  private playTimer: ReturnType<typeof setInterval> | undefined = undefined;
  private isResponseDue = false;
  private slicesAhead = LOOK_AHEAD_SLICES;
  /** Whether the controller has changed since the last frame. */
  private isFrameOld = false;
  /** Whether the last frame was drawn before its timeline had been worked out. */
  private isFrameUnfinished: boolean;
  private drawnAt = 0;

  constructor(private readonly controller: Controller) {
    this.keys = new KeyQueue(controller);
    this.isFrameUnfinished = controller.busy;
  }

  /** The first frame has been drawn by now, and did not wait for the timeline. */
  start(): void {
    this.nextSlice = setTimeout(() => this.workOneSlice());
  }

  stop(): void {
    clearTimeout(this.nextSlice);
    clearInterval(this.playTimer);
  }

  press(key: string): void {
    this.keys.press(key);
    this.respond();
  }

  /** Begins on what a change has asked for, once the keys that came together have been taken. */
  private respond(): void {
    if (this.isResponseDue) return;
    this.isResponseDue = true;
    queueMicrotask(() => {
      this.isResponseDue = false;
      this.isFrameOld = true;
      this.slicesAhead = this.controller.playing === 0 ? LOOK_AHEAD_SLICES : 0;
      this.workOneSlice();
    });
  }

  private workOneSlice(): void {
    const { controller } = this;
    if (controller.busy) {
      // A frame waits a slice for its timeline, so as not to flicker, unless it lacks one already.
      const isMovesOnly = this.isFrameOld && this.isFrameUnfinished;
      this.keys.work(performance.now() + KEYBOARD_EVERY_MS, isMovesOnly);
      controller.store.expire();
      if (controller.moving || !controller.busy) this.isFrameOld = true;
    }

    if (this.isFrameDue()) this.drawFrame();
    else if (!controller.busy && this.slicesAhead > 0) this.lookAhead();

    this.followPlay();
    clearTimeout(this.nextSlice);
    if (controller.busy || this.slicesAhead > 0) this.start();
  }

  /** A move is drawn when it has ended, and meanwhile only to show its progress. */
  private isFrameDue(): boolean {
    const { moving, progress } = this.controller;
    if (!moving) return this.isFrameOld;
    return progress !== undefined && performance.now() - this.drawnAt > PROGRESS_EVERY_MS;
  }

  private drawFrame(): void {
    const { controller } = this;
    controller.store.publish();
    this.drawnAt = performance.now();
    this.isFrameOld = controller.moving;
    this.isFrameUnfinished = controller.busy;
  }

  private lookAhead(): void {
    const isDone = this.controller.lookAhead(performance.now() + LOOK_AHEAD_MS);
    this.slicesAhead = isDone ? 0 : this.slicesAhead - 1;
  }

  /** While the controller is playing, tells it how much real time has passed. */
  private followPlay(): void {
    const { controller } = this;
    if (controller.playing === 0) {
      clearInterval(this.playTimer);
      this.playTimer = undefined;
      return;
    }
    let tickedAt = performance.now();
    this.playTimer ??= setInterval(() => {
      const now = performance.now();
      const passed = Math.min(now - tickedAt, LONGEST_TICK_MS);
      tickedAt = now;
      // Play waits for the last move, and for the timeline.
      if (controller.busy) return;
      controller.tick(passed / 1000);
      if (controller.moving || controller.playing === 0) this.respond();
    }, PLAY_TICK_MS);
  }
}
