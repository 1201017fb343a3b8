import { readFileSync } from "node:fs";
import { write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";

export const starterCommand = defineSubcommand({
  command: "starter",
  describe: "Print a small cron of your own to begin with",
  builder: (parser) => parser.example("$0 starter > mine.mjs", "Then use it with -e ./mine.mjs"),
  handler: (_args, { docs }) => write(readFileSync(new URL("starter.mjs", docs), "utf8")),
});
