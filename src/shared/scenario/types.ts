/** A scenario as a program writes it. docs/scenarios.md describes each key. */

/** Such as `90s`, `1h30m` or `7d`. */
export type Duration = string;

export type ZoneSpec =
  | string
  | {
      offset: string;
      changes?: { at: string; offset: string; dst?: boolean | undefined }[] | undefined;
    };

export interface TableChange {
  user: string;
  /** null removes the table. */
  text: string | null;
}

/** `after`, and exactly one of the other keys. */
export interface ScenarioEvent {
  after: Duration;
  clock?: Duration | undefined;
  stall?: Duration | undefined;
  reboot?: Duration | undefined;
  restart?: Duration | undefined;
  suspend?: Duration | undefined;
  nofork?: Duration | undefined;
  zone?: ZoneSpec | undefined;
  signal?: string | undefined;
  install?: TableChange | undefined;
  edit?: TableChange | undefined;
  write?: { path: string; text: string | null } | undefined;
  run?: { user?: string | undefined; command: string; stdin?: string | undefined } | undefined;
}

/** What a lesson says that these engines do. */
export interface Claim {
  engines: string[];
  /** A command, and every local time at which it starts: `02:30`, or `02:30:01`. */
  runs?: string | undefined;
  at?: string[] | undefined;
  /** Text that is, or is not, in some output, mail or log line. */
  shows?: string | undefined;
  lacks?: string | undefined;
  costs?: Record<string, number> | undefined;
}

/** One stop in a lesson. */
export interface LessonStop {
  after: Duration;
  say: string;
  /** The engine to zoom in on, the statement to stop at as a function and the start of its code, and the tab to open. */
  engine?: string | undefined;
  statement?: string[] | undefined;
  tab?: string | undefined;
  /** A prediction to make, and what to say, and where, once it is made. */
  ask?: string | undefined;
  answer?: string | undefined;
  until?: Duration | undefined;
  expect?: Claim[] | undefined;
}

export interface Scenario {
  version?: 1 | undefined;
  title?: string | undefined;
  zone?: ZoneSpec | undefined;
  start: string;
  duration: Duration;
  users?: string[] | undefined;
  crontabs?: Record<string, string> | undefined;
  files?:
    | Record<
        string,
        string | { text: string; mode?: string | undefined; owner?: string | undefined }
      >
    | undefined;
  programs?: Record<string, string> | undefined;
  events?: ScenarioEvent[] | undefined;
  seed?: number | undefined;
  stock?: boolean | undefined;
  assume?: boolean | undefined;
  variant?: string | undefined;
  engines?: string[] | undefined;
  templates?: Record<string, string> | undefined;
  lesson?: LessonStop[] | undefined;
}
