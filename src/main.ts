#!/usr/bin/env node
import { createRequire } from "node:module";
import { engines } from "./engines.ts";
import { programs } from "./programs.ts";
import { runProgram } from "./shared/cli/program.ts";

// React reads this when it is first imported, which no command does until it opens a screen.
// Its development build is several times slower.
process.env.NODE_ENV ??= "production";

const { version } = createRequire(import.meta.url)("../package.json");

await runProgram(
  {
    engines,
    programs,
    modelEngine: "vixie",
    version,
    submissionRunner: new URL("submission.js", import.meta.url),
    docs: new URL("../docs/", import.meta.url),
    sources: new URL("engines/", import.meta.url),
    web: new URL("web/", import.meta.url),
    library: () => import("./index.ts"),
  },
  process.argv.slice(2),
);
