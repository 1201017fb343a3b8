#!/usr/bin/env node
import { createRequire } from "node:module";

// React reads this when it is first imported. Its development build is several times slower.
process.env.NODE_ENV ??= "production";

// Stack traces should name lines of src/. Node reads the source maps only of modules that are
// loaded after this call, so the rest of the program is imported below it.
process.setSourceMapsEnabled(true);
const { engines } = await import("./engines.ts");
const { runProgram } = await import("./shared/cli/program.ts");

const { version } = createRequire(import.meta.url)("../package.json");

await runProgram(
  {
    engines,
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
