/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("openbsd/successors/reboot.ts").formerly([
    [
      "Skip the reboot jobs",
      "run_reboot_jobs",
      'return cron.log_it(os, cron, "CRON", "INFO", "Skipping @reboot jobs -- not system ' +
        'startup");',
    ],
  ]),
];
