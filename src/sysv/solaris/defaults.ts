/** The administrator's settings. They are read once, when the daemon starts. */
import { type Os, readFile, type Task } from "../../shared/unix.ts";

export const DEFAULTS_FILE = "/etc/default/cron";

export interface Defaults {
  /** Whether jobs are logged. */
  readonly CRONLOG: boolean;
  /** The search path of users' jobs, and that of root's. */
  readonly PATH: string;
  readonly SUPATH: string;
}

/** Reads lines of the form NAME=value. */
export function* read_defaults(os: Os): Task<Defaults> {
  const text = yield* readFile(os, DEFAULTS_FILE);
  const lines = text?.split("\n") ?? [];
  return {
    CRONLOG: defread(lines, "CRONLOG=")?.toUpperCase() === "YES",
    // The empty name after the colon stands for the current directory.
    PATH: defread(lines, "PATH=") ?? "/usr/bin:",
    SUPATH: defread(lines, "SUPATH=") ?? "/usr/sbin:/usr/bin",
  };
}

/** The rest of the first line that starts in this way. */
function defread(lines: readonly string[], start: string): string | undefined {
  return lines.find((line) => line.startsWith(start))?.slice(start.length);
}
