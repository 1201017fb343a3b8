/**
 * What the stepper shows for an example in the docs. Each command reads its own options.
 * Ink must have been loaded.
 */
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { stringify } from "yaml";
import { TAB_NAMES, type TabName } from "../../course/panels.ts";
import type { PanelRows } from "../../course/screen-setup.ts";
import { Session } from "../../replay/session.ts";
import { Still } from "../../ui/picture/still.ts";
import { exactMomentOf } from "../../ui/state/exact-moment.ts";
import type { Moment } from "../../ui/state/moment.ts";
import { type LinkSurroundings, resolveTarget } from "../../web/link/resolve-target.ts";
import type { LinkTarget } from "../../web/link/target.ts";
import type { ExampleCall, ExampleRun } from "../../web/site/book/shell-line.ts";
import { compareCommand } from "../commands/compare.ts";
import { exploreCommand } from "../commands/explore.ts";
import { learnCommand } from "../commands/learn.ts";
import { parsePanels, pictureCommand } from "../commands/picture.ts";
import { runCommand } from "../commands/run.ts";
import { traceCommand } from "../commands/trace.ts";
import { whyCommand } from "../commands/why.ts";
import type { Context } from "../context.ts";
import { inputName } from "../files.ts";
import { hostSurroundings, SCENARIO_EXTENSION } from "../input/load.ts";
import { findLesson, lessonFiles } from "../lessons.ts";
import { type InputArguments, splitList } from "../options.ts";
import { compileOwnEngine } from "../own-engine/compile.ts";
import { PROGRAM_MACHINE } from "../own-engine/load.ts";
import { ownEngineIn, readingOptionsOf } from "./targets.ts";

function firstTab(panels: PanelRows = []): TabName | undefined {
  return panels.flat().flatMap((panel) => TAB_NAMES.filter((name) => name === panel))[0];
}

/**
 * The target of a picture's link. The same moment, zoomed in as the picture is, and with its first
 * tab in front.
 */
function asPictured(
  target: LinkTarget,
  panels: PanelRows,
  surroundings: LinkSurroundings,
): LinkTarget {
  const { plan, engines, title, stops } = resolveTarget(target, {}, surroundings);
  const still = new Still(new Session(plan, engines), title, stops);
  still.showMoment(target.moment ?? {});
  still.tab = firstTab(panels) ?? still.tab;
  return { ...target, moment: { exact: exactMomentOf(still) } };
}

/** The zone of the computer on which the docs' examples are run. */
const ZONE_OF_EXAMPLES = "Europe/Berlin";
const START = "+0s";

interface Example {
  readonly args: InputArguments;
  readonly moment?: Moment;
  /** Only a picture has these. They are empty if it shows the whole screen. */
  readonly panels?: PanelRows;
}

function readExample(words: readonly string[], context: Context): Example | undefined {
  switch (words[0]) {
    case pictureCommand.name: {
      const args = pictureCommand.parse(words, context);
      const { stop, answer, at, step } = args;
      const panels = args.panels === undefined ? [] : parsePanels(args.panels);
      return { args, moment: { stop, answer, at, step }, panels };
    }
    case whyCommand.name: {
      const args = whyCommand.parse(words, context);
      const { line, at, table } = args;
      return { args, moment: { line, at, table } };
    }
    case traceCommand.name: {
      const args = traceCommand.parse(words, context);
      return { args, moment: { before: args.from ?? START } };
    }
    case runCommand.name:
      return { args: runCommand.parse(words, context), moment: { before: START } };
    case compareCommand.name:
      return { args: compareCommand.parse(words, context), moment: { before: START } };
    case exploreCommand.name:
      return { args: exploreCommand.parse(words, context), moment: { before: START } };
    case learnCommand.name: {
      const { input, engine } = learnCommand.parse(words, context);
      return input === undefined ? undefined : { args: { input, engine } };
    }
    default:
      return undefined;
  }
}

function inputOf(args: InputArguments, call: ExampleCall, context: Context): LinkTarget["input"] {
  const options = readingOptionsOf(args);
  const name = inputName(args.input);
  const text = call.files.get(args.input);
  if (text !== undefined && SCENARIO_EXTENSION.test(name)) {
    return { name, text, kind: "scenario", options };
  }
  if (text !== undefined) {
    const zone = args.zone ?? ZONE_OF_EXAMPLES;
    return { name, text, kind: "crontab", options: { ...options, zone } };
  }

  const lesson = findLesson(context, args.input);
  if (!lesson) throw new Error(`an example reads ${name}, which its page has not made`);
  const isAsWritten = Object.values(options).every((value) => value === undefined);
  if (isAsWritten) return { lesson: lesson.name };
  return { name, text: readFileSync(lesson.path, "utf8"), kind: "scenario", options };
}

/** An example's notices are for its reader, and not for whoever writes the site. */
function quietSurroundings(context: Context): LinkSurroundings {
  const lessons = new Map(
    lessonFiles(context).map(({ name, path }) => [name, readFileSync(path, "utf8")]),
  );
  return { ...hostSurroundings(context), lessons, notify() {} };
}

/** The scenario in which a program runs by itself. */
function programInput({ input, schedule }: InputArguments): LinkTarget["input"] {
  const events = schedule === undefined ? undefined : [{ after: "0s", schedule }];
  const text = stringify({ title: input, ...PROGRAM_MACHINE, events });
  return { name: `${input}.yaml`, text, kind: "scenario" };
}

/** Gives nothing unless the example's own page holds the program's text. */
async function programRun(
  path: string,
  { args, moment, panels }: Example,
  call: ExampleCall,
  context: Context,
): Promise<ExampleRun | undefined> {
  const { base, name } = parse(path);
  const text = call.files.get(base);
  if (text === undefined) return undefined;
  const { files, imports, script } = await compileOwnEngine(base, { probes: true, text });
  const input = args.input === path ? programInput(args) : inputOf(args, call, context);
  return {
    target: { input, engines: [name], moment: { ...moment, tab: firstTab(panels) } },
    program: { name, files, importCount: imports.length, script },
  };
}

/** Gives nothing for a command that has no run to show, or that runs the reader's own engine. */
export async function runOfExample(
  call: ExampleCall,
  context: Context,
): Promise<ExampleRun | undefined> {
  const example = readExample(call.words, context);
  if (!example) return undefined;
  const { args, moment, panels } = example;
  const module = ownEngineIn(args);
  if (module !== undefined) return programRun(module, example, call, context);
  const engines = args.engine === undefined ? undefined : splitList(args.engine);
  const target = { input: inputOf(args, call, context), engines, moment };
  return { target: panels ? asPictured(target, panels, quietSurroundings(context)) : target };
}
