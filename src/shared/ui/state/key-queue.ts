import type { Controller } from "./controller.ts";

/**
 * Takes each key to the open dialog, or else to the controller. Keys that are typed while a move is
 * being worked out wait for it, in order.
 */
export class KeyQueue {
  private waiting: string[] = [];

  constructor(private readonly controller: Controller) {}

  /** Behind a move that shows its progress, Esc cancels, q quits and a held key counts once. */
  press(key: string): void {
    const isSlow = this.controller.progress !== undefined;
    if (isSlow && (key === "escape" || key === "q")) {
      this.controller.cancel();
      this.waiting = key === "q" ? [key] : [];
    } else if (!isSlow || key !== this.waiting.at(-1)) {
      this.waiting.push(key);
    }
    this.deliverWaiting();
  }

  /** Lets the controller work until the deadline. The keys that waited follow each move. */
  work(deadline: number, isMovesOnly = false): void {
    const { controller } = this;
    do {
      const wasSlow = controller.progress !== undefined;
      controller.work(deadline, isMovesOnly);
      this.deliverWaiting();
      // A move that follows a slow one takes over its progress bar, which says that Esc cancels.
      if (wasSlow && controller.holdsKeys) controller.progress ??= 0;
    } while (controller.moving && performance.now() < deadline);
  }

  private deliverWaiting(): void {
    while (!this.controller.holdsKeys) {
      const key = this.waiting.shift();
      if (key === undefined) return;
      this.deliver(key);
    }
  }

  private deliver(key: string): void {
    const { controller } = this;
    const { dialog } = controller;
    if (!dialog) return controller.press(key);
    controller.message = undefined;
    controller.guard(() => dialog.press(key));
  }
}
