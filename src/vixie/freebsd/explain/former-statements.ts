/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("vixie/freebsd/cron.ts").formerly([
    ["Read the clock", "cron_sleep", "const seconds_to_wait = cron.TargetTime - os.time();"],
    ["Resync", "cron_sleep", "cron_sync(os, cron);"],
    ["Start the queue", "cron_sleep", "if (job_runqueue(os, cron) === 0) {"],
    ["Sleep to target", "cron_sleep", "yield* os.sleep(seconds_to_wait);"],
  ]),
];
