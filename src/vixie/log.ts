/** The log: one line for each thing that cron does. */
import { O_APPEND, O_CLOEXEC, O_CREAT, O_WRONLY, type Os, strftime } from "../shared/unix.ts";
import type { Cron } from "./globals.ts";

const LOG_FILE = "/var/cron/log";
const PRINTABLE = /^[ -~]*$/;

/** Appends `user (MM/DD-HH:MM:SS-pid) EVENT (detail)`. */
export function log_it(os: Os, cron: Cron, username: string, event: string, detail: string): void {
  // Many processes share this file. With O_APPEND and one write a line, none overwrites another.
  if (cron.LogFD < 0) {
    cron.LogFD = os.open(LOG_FILE, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o600);
  }
  const when = strftime("%m/%d-%T", os.localtime(os.time()));
  const msg = `${username} (${when}-${os.getpid()}) ${event} (${detail})`;
  os.write(cron.LogFD, `${msg}\n`);
  os.note("log", msg);
}

/** Closes the log. The next line opens it by name, and so finds a new file if the old was moved. */
export function log_close(os: Os, cron: Cron): void {
  if (cron.LogFD >= 0) os.close(cron.LogFD);
  cron.LogFD = -1;
}

/** Makes a user's text safe to read on root's terminal. */
export function mkprints(text: string): string {
  if (PRINTABLE.test(text)) return text;
  return Array.from(Buffer.from(text), mkprint).join("");
}

/** One byte: ^M for a control character, \303 for one above 127, and any other as it is. */
function mkprint(byte: number): string {
  if (byte > 127) return `\\${byte.toString(8)}`;
  const is_control = byte < 32 || byte === 127;
  return is_control ? `^${String.fromCharCode(byte ^ 64)}` : String.fromCharCode(byte);
}
