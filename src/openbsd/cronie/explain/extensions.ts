import type { Extensions } from "../../../shared/unix.ts";

export const extensions: Extensions = {
  variables: [
    { name: "CRON_TZ", mend: "write the times in the machine's zone" },
    { name: "RANDOM_DELAY", mend: "sleep in the command" },
  ],
};
