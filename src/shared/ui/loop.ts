import type { Controller } from "./controller.ts";
import type { Terminal } from "./terminal.ts";
import { drawScreen } from "./views/screen.ts";

/**
 * Milliseconds: of work between looks at the keyboard, between frames of play, and between reports
 * of progress.
 */
const SLICE = 25;
const TICK = 50;
const REPORT = 100;
/** The short slices of looking ahead that may follow a key. */
const SPARE_TURNS = 100;

/**
 * Joins a controller to a terminal. All the keys that have arrived are acted on before one frame is
 * drawn.
 */
export class Loop {
  private scheduled = false;
  private stale = true;
  private drawn = 0;
  private timer: NodeJS.Timeout | undefined = undefined;
  private ticked = 0;
  /** How many more idle turns go to looking ahead. */
  private spare = SPARE_TURNS;

  constructor(
    private readonly controller: Controller,
    private readonly terminal: Terminal,
  ) {}

  key(key: string): void {
    this.controller.press(key);
    this.spare = SPARE_TURNS;
    this.redraw();
  }

  redraw(): void {
    this.stale = true;
    this.schedule();
  }

  private schedule(): void {
    if (!this.scheduled) setImmediate(() => this.turn());
    this.scheduled = true;
  }

  private turn(): void {
    const { controller, terminal } = this;
    this.scheduled = false;
    const wasBusy = controller.busy;
    // The first frame does not wait for the timeline.
    if (this.drawn > 0 ? wasBusy : controller.moving) controller.work(performance.now() + SLICE);
    const now = performance.now();
    const reports = controller.progress !== undefined && now - this.drawn > REPORT;
    if (reports || (!controller.moving && (this.stale || (wasBusy && !controller.busy)))) {
      terminal.draw(drawScreen(controller, terminal.width, terminal.height));
      this.drawn = now;
      this.stale = controller.moving;
    } else if (!controller.busy && this.spare-- > 0 && controller.lookAhead(now + SLICE / 5))
      this.spare = 0;
    if (controller.busy || this.spare > 0) this.schedule();
    if (controller.playing === 0) this.ticked = now;
    else this.timer ??= setTimeout(() => this.tick(), TICK);
  }

  private tick(): void {
    const now = performance.now();
    this.timer = undefined;
    // Play waits for the timeline, and a slow frame slows play down sooner than make it jump.
    if (!this.controller.busy) this.controller.tick(Math.min(now - this.ticked, 4 * TICK) / 1000);
    this.ticked = now;
    if (this.controller.moving || this.controller.playing === 0) this.redraw();
    else this.schedule();
  }
}
