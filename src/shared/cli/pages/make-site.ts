/** The work of `site`. */

import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { findEngine } from "../../engine/choose.ts";
import { InputError } from "../../errors.ts";
import { parseScenarioFile } from "../../scenario/file.ts";
import { checkShape } from "../../scenario/schema.ts";
import { loadInk } from "../../ui/adapter/load-ink.ts";
import { describeGivenAway } from "../../web/link/given-away.ts";
import { lessonPath, type SiteLesson } from "../../web/site/lessons.ts";
import { PATHS } from "../../web/site/paths.ts";
import type { SiteParts } from "../../web/site/site.ts";
import { plural } from "../../words.ts";
import type { Context } from "../context.ts";
import { loadInput, SCENARIO_EXTENSION } from "../input/load.ts";
import { courseOf } from "../lessons.ts";
import { notify } from "../output.ts";
import { packedForPage } from "../own-engine/load.ts";
import { ProgressLine } from "../with-progress.ts";
import { readBundle, readDocuments } from "./package-files.ts";
import { portableInput } from "./targets.ts";
import { writeSite } from "./write.ts";

function builtInLessons(context: Context): SiteLesson[] {
  return courseOf(context).map(({ name, path, ...place }) => {
    const scenario = checkShape(parseScenarioFile(name, readFileSync(path, "utf8")).value);
    return { name, ...place, scenario, target: { input: { lesson: name } } };
  });
}

async function ownLesson(context: Context, file: string, modules?: string): Promise<SiteLesson> {
  if (!SCENARIO_EXTENSION.test(file)) {
    throw new InputError(
      `${file} is not a .yaml or .json file: name only your own lessons, ` +
        "since the site always has the built-in ones",
    );
  }
  const args = { input: file };
  const input = await loadInput(context, args, {}, modules);
  const target = { input: portableInput(input, args) };
  const programs = input.engines.flatMap((engine) => packedForPage(engine) ?? []);
  return { name: parse(file).name, scenario: input.plan.scenario, target, programs };
}

async function allLessons(
  context: Context,
  files: readonly string[],
  modules?: string,
): Promise<SiteLesson[]> {
  const lessons = builtInLessons(context);
  for (const file of files) {
    const lesson = await ownLesson(context, file, modules);
    const path = lessonPath(lesson.name);
    const taken = [PATHS.lessons, ...lessons.map(({ name }) => lessonPath(name))];
    if (taken.includes(path)) {
      throw new InputError(`the site has a page ${path} already: give ${file} another name`);
    }
    lessons.push(lesson);
  }
  return lessons;
}

export async function makeSite(
  context: Context,
  folder: string,
  lessonPaths: readonly string[],
  modules: string | undefined,
): Promise<void> {
  if (folder === "" || SCENARIO_EXTENSION.test(folder)) {
    throw new InputError("name the folder to write in first, and then any lessons");
  }
  const lessons = await allLessons(context, lessonPaths, modules);
  const progress = new ProgressLine();
  await loadInk(true);
  const { siteFiles } = await import("../../web/site/site.ts");
  const { runOfExample } = await import("./examples.ts");
  const parts: SiteParts = {
    engines: context.engines,
    shellEngine: findEngine(context.engines, context.modelEngine),
    lessons,
    bundle: readBundle(context),
    documents: readDocuments(context),
    runOfExample: (call) => runOfExample(call, context),
  };
  const files = await siteFiles(parts, (done) => progress.show(done)).finally(() =>
    progress.erase(),
  );
  writeSite(folder, files);
  notify(`wrote ${plural(files.length, "file")}: open ${join(folder, PATHS.front)}`);
  for (const { name, scenario, target, programs } of lessons) {
    const page = join(folder, lessonPath(name));
    if ("text" in target.input) notify(describeGivenAway(page, target.input, scenario, programs));
  }
}
