import type { Statement } from "../../debugger/probe.ts";
import type { SchedulingDecision } from "../../engine/guide.ts";

/** The kinds of cause that a daemon's own decisions give, and those that the analysis finds. */
export type CauseKind =
  | SchedulingDecision["cause"]
  // The line was not due.
  | "unread"
  | "table-dropped"
  | "absent"
  | "line-dropped"
  | "reboot-only"
  | "field"
  | "day-rule"
  | "not-reached"
  // It ran.
  | "on-time"
  | "failed"
  | "start-up"
  | "stale"
  | "delayed"
  | "restarted"
  // It was due, and did not run.
  | "not-reloaded"
  | "unannounced"
  | "replaced"
  | "gap"
  | "down"
  | "hung"
  | "unfinished"
  // The run shows no cause.
  | "unknown";

/** Why a minute went as it did under one engine. */
export interface Cause {
  readonly kind: CauseKind;
  readonly sentence: string;
  /** What had been done to the machine, if the sentence opens with that. */
  readonly context?: string | undefined;
  /** The second in which it can be seen. */
  readonly elapsed: number;
  /** The statement at which it can be seen. An engine without source has none. */
  readonly statement: Statement | undefined;
}
