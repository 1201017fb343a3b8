import { readFileSync } from "node:fs";
import type { Command } from "./context.ts";
import { write } from "./output.ts";

export const starter: Command = ({ docs }) =>
  write(readFileSync(new URL("starter.mjs", docs), "utf8"));
