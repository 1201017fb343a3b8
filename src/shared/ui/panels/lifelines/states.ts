/** How each process stands, row by row. */
import type { Life, LifeEvent } from "../../../replay/life-events.ts";
import { programName } from "../../../simulation/strace.ts";
import type { LifelineRow } from "./rows.ts";

export type LineState = "running or ready" | "blocked" | "zombie";

/** Follows the rows from the top. A process that has not been heard of is blocked. */
export class States {
  private readonly states = new Map<Life, LineState>();
  private readonly latest = new Map<Life, LifeEvent>();

  of(life: Life): LineState {
    return this.states.get(life) ?? "blocked";
  }

  nameOf(life: Life): string | undefined {
    const event = this.latest.get(life);
    return event && programName(event);
  }

  pass({ events }: LifelineRow): void {
    for (const event of events) this.apply(event);
  }

  private apply(event: LifeEvent): void {
    const { life, action } = event;
    this.latest.set(life, event);
    if ("parent" in action && action.parent) this.states.set(action.parent, "running or ready");
    switch (action.kind) {
      case "block":
        this.states.set(life, "blocked");
        break;
      case "exit":
      case "reaped":
        this.states.set(life, "zombie");
        break;
      case "adopted":
      case "signal":
        // These are done to a process, and not by it.
        break;
      default:
        this.states.set(life, "running or ready");
    }
  }
}
