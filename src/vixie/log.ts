/** The log: one line for each thing that cron does. */
import { O_APPEND, O_CLOEXEC, O_CREAT, O_WRONLY, type Os, two } from "../shared/unix.ts";
import type { Cron } from "./globals.ts";

const LOG_FILE = "/var/cron/log";

/** Appends `user (MM/DD-HH:MM:SS-pid) EVENT (detail)`. */
export function log_it(os: Os, cron: Cron, username: string, event: string, detail: string): void {
  // Many processes share this file. With O_APPEND and one write for each line, none overwrites another.
  if (cron.LogFD < 0)
    cron.LogFD = os.open(LOG_FILE, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o600);
  const t = os.localtime(os.time());
  const when = `${two(t.tm_mon + 1)}/${two(t.tm_mday)}-${two(t.tm_hour)}:${two(t.tm_min)}:${two(t.tm_sec)}`;
  const msg = `${username} (${when}-${os.getpid()}) ${event} (${detail})`;
  os.write(cron.LogFD, `${msg}\n`);
  os.note("log", msg);
}

/** The next line will open the log again, by name, and so find a new file if the old one was moved. */
export function log_close(os: Os, cron: Cron): void {
  if (cron.LogFD >= 0) os.close(cron.LogFD);
  cron.LogFD = -1;
}

/** Makes a user's text safe to read on root's terminal: ^M for a control byte, \303 for a high one. */
export function mkprints(text: string): string {
  return /[^ -~]/.test(text) ? Array.from(Buffer.from(text), mkprint).join("") : text;
}

const mkprint = (byte: number): string =>
  byte > 127
    ? `\\${byte.toString(8)}`
    : byte < 32 || byte === 127
      ? `^${String.fromCharCode(byte ^ 64)}`
      : String.fromCharCode(byte);
