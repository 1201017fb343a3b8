/**
 * What changed, and why: a handler can interrupt any statement, so it now does nothing but set a
 * flag. The real work is done by the main loop, at a moment of its own choosing.
 */
import { type Os, SIGCHLD, SIGHUP, SIGINT, SIGTERM, SIGURG } from "../../shared/unix.ts";

/** The signals that have arrived, and that the main loop has yet to act on. */
export interface SignalFlags {
  got_sigchld: boolean;
  /** SIGHUP or SIGURG: look at every table again. */
  got_sighup: boolean;
  got_sigintterm: boolean;
}

/** Gives each of five signals a handler that sets its flag. */
export function catch_signals(os: Os, flags: SignalFlags): void {
  set_on_signal(os, SIGCHLD, flags, "got_sigchld");
  set_on_signal(os, SIGHUP, flags, "got_sighup");
  set_on_signal(os, SIGINT, flags, "got_sigintterm");
  set_on_signal(os, SIGTERM, flags, "got_sigintterm");
  set_on_signal(os, SIGURG, flags, "got_sighup");
}

/** Installs one handler. Like any handler, it also cuts a sleep short. */
function set_on_signal(os: Os, signal: number, flags: SignalFlags, flag: keyof SignalFlags): void {
  os.signal(signal, () => {
    flags[flag] = true;
  });
}
