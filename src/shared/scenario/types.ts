/** A scenario as a program writes it. docs/scenarios.md describes each key. */

/** A length of time, such as `90s`, `1h30m` or `7d`. */
export type Duration = string;

/** An IANA name, or a zone that the scenario defines by its first offset and its changes. */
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

/** Something that is done to the machine. It has `after`, and exactly one of the other keys. */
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
  run?: TypedCommand | undefined;
  /** For a program: which process takes each turn, from the start of this second. */
  schedule?: string | undefined;
}

export interface TypedCommand {
  user?: string | undefined;
  command: string;
  stdin?: string | undefined;
  /** For each engine: how many system calls its daemon makes in that second before the command. */
  afterCalls?: Record<string, number> | undefined;
}

/** What a lesson says that these engines do. */
export interface Claim {
  engines: string[];
  /** A command, and every local time at which it starts: `02:30`, or `02:30:01`. */
  runs?: string | undefined;
  at?: string[] | undefined;
  /** Text that is, or is not, in some output, mail or log line, or on the console. */
  shows?: string | undefined;
  lacks?: string | undefined;
  costs?: Record<string, number> | undefined;
  /** For a program: all that it can print, in the orders that end and in those that deadlock. */
  outcomes?: string[] | undefined;
  deadlocks?: string[] | undefined;
}

/** One stop in a lesson. */
export interface LessonStop {
  after: Duration;
  say: string;
  /** The engine to zoom in on. */
  engine?: string | undefined;
  /** The name of a step in the engine's source, or of one of its functions, at which to stop. */
  step?: string | undefined;
  /** How many statements past that step to stop. */
  past?: number | undefined;
  /**
   * How release 0.1.0 named a statement: a function, and the way that the statement begins. It is
   * turned into a step when the lesson is read.
   */
  statement?: string[] | undefined;
  /** For a program: the order of its processes, from the start of the run. */
  schedule?: string | undefined;
  /** The tab to open. */
  tab?: string | undefined;
  /** The panels to show, from top to bottom. Those in an inner list stand side by side. */
  show?: (string | string[])[] | undefined;
  /** Panels that the screen is not to add of its own accord. */
  hide?: string[] | undefined;
  /** If this is given, each panel shows only its core and these details. */
  details?: string[] | undefined;
  /** The keys that the stop asks the user to press. The footer names them. */
  keys?: (string | number)[] | undefined;
  /** Only the table lines, files and jobs that contain one of these texts are shown. */
  about?: string[] | undefined;
  /** The two times, from the start, between which the timeline runs. */
  between?: Duration[] | undefined;
  /** A prediction for the student to make. */
  ask?: string | undefined;
  /** Answers to choose from, which are given the letters a to d. */
  choices?: (string | number)[] | undefined;
  /** The letter of the right choice. */
  correct?: string | undefined;
  /** The panels to show with the answer, if not the same as with the question. */
  reveal?: (string | string[])[] | undefined;
  /** What to say once the prediction is made. */
  answer?: string | undefined;
  /** The time at which to give the answer. */
  until?: Duration | undefined;
  /** In place of `until`: how many statements past the step to give the answer. */
  answerPast?: number | undefined;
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
