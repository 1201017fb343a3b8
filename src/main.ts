#!/usr/bin/env node
import { createRequire } from "node:module";
import { runProgram } from "./shared/cli/program.ts";

const { version } = createRequire(import.meta.url)("../package.json");

await runProgram(
  {
    modelEngine: "vixie",
    version,
    submissionRunner: new URL("submission.js", import.meta.url),
    docs: new URL("../docs/", import.meta.url),
    sources: new URL("engines/", import.meta.url),
    web: new URL("web/", import.meta.url),
    async builtIns() {
      const { engines } = await import("./engines.ts");
      const { programs } = await import("./programs.ts");
      return { engines, programs };
    },
    library: () => import("./index.ts"),
  },
  process.argv.slice(2),
);
