#!/usr/bin/env node
import { engines } from "./engines.ts";
import { runProgram } from "./shared/cli/program.ts";

/** The build puts the package's version here. */
declare const VERSION: string;

await runProgram(
  { engines, version: VERSION, docs: new URL("../docs/", import.meta.url), library: () => import("./index.ts") },
  process.argv.slice(2),
);
