/** What cronie adds to the syntax of a table. `check` learns of it from here. */
import type { Extensions } from "../../../shared/unix.ts";

export const extensions: Extensions = {
  variables: [
    { name: "CRON_TZ", sets: "zone", mend: "write the times in the machine's zone" },
    { name: "RANDOM_DELAY", sets: "delay", mend: "sleep in the command" },
  ],
  randomRanges: true,
  // The dash keeps the job out of the log.
  leadingDash: true,
};
