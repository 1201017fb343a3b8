// Checks that every lesson still opens. A lesson names steps in YAML, which no type checker reads.

import { readFileSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { parse } from "yaml";
import { lessonFiles } from "../src/shared/cli/lessons.ts";
import { probes } from "./probes.mjs";
import { programs } from "./programs.mjs";

const READER = `
import { engines } from "./src/engines.ts";
import { programs } from "./src/programs.ts";
import { pagesOf } from "./src/shared/course/lesson.ts";
import { planScenario } from "./src/shared/scenario/plan.ts";
export const readLesson = (scenario) => pagesOf(planScenario(scenario), [...engines, ...programs]);`;

/** The engines know their steps only once they have been given their probes. */
async function loadReader() {
  // Node remembers a module by its name, and under --watch each build must load its own.
  const outfile = `dist/lesson-reader-${Date.now()}.mjs`;
  await build({
    stdin: { contents: READER, resolveDir: "." },
    outfile,
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    plugins: [probes, programs],
  });
  try {
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(outfile);
  }
}

/** Prints what is wrong with each lesson, and returns whether nothing was. */
export async function checkLessons() {
  const { readLesson } = await loadReader();
  let areSound = true;
  for (const { name, path } of lessonFiles({ docs: new URL("../docs/", import.meta.url) })) {
    try {
      readLesson(parse(readFileSync(path, "utf8")));
    } catch (error) {
      console.log(`error in the lesson ${name}: ${error.message}`);
      areSound = false;
    }
  }
  return areSound;
}
