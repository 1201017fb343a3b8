/**
 * One-off jobs, as V7 and BSD did them. `at` only leaves a script in a directory, named for its
 * time. No daemon watches the directory: a crontab line runs `atrun` every few minutes, and so a
 * job is late by up to that much.
 */
import { type Os, strftime, type Tm, two } from "../../unix.ts";

export const AT_SPOOL = "/usr/spool/at";

/** Year, day of the year, hour and minute, and a serial number: `2001.020.1202.00`. */
const SCRIPT_NAME = /^\d{4}\.\d{3}\.\d{4}\.\d+$/;

/** How the names of one minute's scripts begin. Sorted as text, these are in time order. */
export function minutePrefix(tm: Tm): string {
  return strftime("%Y.%j.%H%M", tm);
}

export function scriptPath(name: string): string {
  return `${AT_SPOOL}/${name}`;
}

/** The names of the scripts that have yet to run. */
export function waitingScripts(os: Os): string[] {
  const names = os.readdir(AT_SPOOL) ?? [];
  return names.filter((name) => SCRIPT_NAME.test(name));
}

/** A name that no other script of that minute has. */
export function newScriptName(os: Os, tm: Tm): string {
  const prefix = `${minutePrefix(tm)}.`;
  const serialsInUse = waitingScripts(os)
    .filter((name) => name.startsWith(prefix))
    .map((name) => Number(name.slice(prefix.length)));
  const serial = Math.max(-1, ...serialsInUse) + 1;
  return prefix + two(serial);
}
