/** Starting up. */
import {
  O_APPEND,
  O_CLOEXEC,
  O_CREAT,
  O_WRONLY,
  type Os,
  SIGCHLD,
  type Task,
} from "../../shared/unix.ts";
import { daemon, initialize } from "./cron.ts";
import { read_defaults } from "./defaults.ts";
import { new_list } from "./events.ts";
import { type Cron, FIFO } from "./globals.ts";
import { LOG_FILE, msg } from "./log.ts";

/** Forks away from whoever started it. */
export function main(os: Os): void {
  // [Fork away] The parent exits, and init adopts the child.
  os.fork(start);
}

/** Makes the FIFO and reads the tables, and then enters the loop. */
function* start(os: Os): Task<number> {
  os.setsid();
  const cron: Cron = {
    defaults: yield* read_defaults(os),
    queues: { limits: new Map(), counts: new Map(), mtime: undefined },
    running: new Map(),
    log: os.open(LOG_FILE, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o600),
    msgfd: -1,
    list: new_list(os.time()),
    next_event: undefined,
    last_time: os.time(),
    unhandled: undefined,
  };

  // [Make the FIFO] It is also the lock against a second daemon. One that was killed leaves its
  // FIFO behind, so the boot script has to remove it.
  const is_only_daemon = os.mkfifo(FIFO, 0o600);
  if (!is_only_daemon) {
    msg(os, cron, "cannot start cron; FIFO exists");
    return 1;
  }
  // [Catch SIGCHLD] The handler has nothing to do. That it runs is enough to end a wait.
  os.signal(SIGCHLD, () => {});
  initialize(os, cron);
  msg(os, cron, `*** cron started ***   pid = ${os.getpid()}`);
  yield* daemon(os, cron);
  return 0;
}
