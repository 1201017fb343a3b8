/** The code by which lessons written for release 0.1.0 name each step. That code stays as it was. */
import { type FormerStatement, sourceFile } from "../../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("openbsd/successors/reboot.ts").formerly([
    [
      "Skip the reboot jobs",
      "run_reboot_jobs",
      'return cron.log_it(os, cron, "CRON", "INFO", "Skipping @reboot jobs -- not system startup");',
    ],
  ]),
];
