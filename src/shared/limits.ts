export const MB = 2 ** 20;
const SECONDS_PER_DAY = 86_400;

/** Where the simulator stops. The table in docs/scenarios.md is made from these. */
export const LIMITS = {
  inputBytes: 4 * MB,
  inputLines: 50_000,
  years: 100,
  users: 10_000,
  yamlAliases: 10_000,
  /** The most that one step may move the clock, and the longest stall or suspension. */
  clockStep: 366 * SECONDS_PER_DAY,
  /** Runs that `compare` and the stepper hold, in case their minute comes again. */
  openRuns: 3_000_000,
  processes: 32_000,
  processesPerJob: 500,
  descriptors: 512,
  /** Shell commands of one job, with no time passing. */
  stepsPerJob: 200_000,
  /** System calls of a daemon, with no time passing. */
  stepsPerDaemon: 50_000_000,
  jobsPerSecond: 200_000,
  /** Processes inside one another's `fork`, or shell constructs inside one another. */
  nesting: 100,
  /** A program's processes that exist at once. */
  processesPerProgram: 1000,
  /** The calls that one process of a program may have made, if it is then to fork or block. */
  history: 500_000,
  /** The calls that all the processes of a program may go through again. */
  replayedCalls: 5_000_000,
  /** The turns that `explore` takes in one run of a program, and in all of its runs. */
  turnsPerRun: 10_000,
  turnsPerSearch: 2_000_000,
  /** Jobs stopped at a limit, after which the run ends. */
  runaways: 20,
  /** One file, pipe or shell word. */
  textBytes: 32 * MB,
  diskBytes: 256 * MB,
  files: 100_000,
  /** A log or mailbox is rotated when it grows past this. */
  logBytes: MB,
} as const;

/** Moving this much text counts as one step of a job. */
export const BYTES_PER_STEP = 2048;

/** Thrown inside a process that has passed a limit. Its whole job is then stopped. */
export class LimitReached extends Error {}

/** A limit on size, as a message gives it: `32 MB`. */
export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

export function checkSize(text: string): void {
  if (text.length > LIMITS.textBytes) {
    throw new LimitReached(`held more than ${megabytes(LIMITS.textBytes)} of text`);
  }
}
