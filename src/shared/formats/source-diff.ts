/** What one engine's source has that another's has not, declaration by declaration. */
import { type ChangeObject, diffArrays } from "diff";
import { type Declared, declarationsOf } from "../debugger/source.ts";
import type { Engine } from "../engine/engine.ts";
import { grouped } from "../grouped.ts";
import { introductionOf } from "../text/listing.ts";
import { line, type StyledLine } from "../text/styled-line.ts";
import { Page, paragraphs } from "./page.ts";

/** A declaration that is new, or that takes the place of a former one. */
export interface SourceChange {
  readonly former: Declared | undefined;
  readonly current: Declared;
  /** Its name, and the former one's if that was different. */
  readonly title: string;
  /** The lines of both, in runs that were kept, removed or added. */
  readonly runs: readonly ChangeObject<string[]>[];
}

export interface SourceDiff {
  /** The changes, file by file. */
  readonly files: readonly [SourceChange, ...SourceChange[]][];
  /** The names of the functions that nothing replaces. */
  readonly dropped: readonly string[];
}

function nameOf({ definition }: Declared): string {
  return definition.name;
}

function placeOf({ module, definition }: Declared): string {
  return `${module.file}:${definition.line}`;
}

function textOf({ module, definition }: Declared): string[] {
  return module.listing.lines.slice(definition.commentLine - 1, definition.lastLine);
}

/** The declarations that `engine` uses and `other` does not. */
function declarationsOnlyIn(engine: Engine, other: Engine): Declared[] {
  const shared = new Set(declarationsOf(other).map(({ definition }) => definition));
  const outermost = declarationsOf(engine).filter(({ definition }) => !definition.isNested);
  return outermost.filter(({ definition }) => !shared.has(definition));
}

function stepsOf({ module, definition }: Declared): string[] {
  const inside = module.listing.statements.filter((each) => each.function === definition.name);
  return inside.flatMap(({ step }) => step ?? []);
}

/**
 * For each added declaration, the removed one that it replaces: the one of the same name, or else a
 * function that has a step of the same name, and so does the same job.
 */
function pairUp(removed: readonly Declared[], added: readonly Declared[]): Map<Declared, Declared> {
  const formers = new Map<Declared, Declared>();
  const unpaired = new Set(removed);
  function pairBy(keysOf: (declared: Declared) => string[]): void {
    for (const current of added.filter((each) => !formers.has(each))) {
      const keys = keysOf(current);
      const former = [...unpaired].find((each) => keysOf(each).some((key) => keys.includes(key)));
      if (!former) continue;
      formers.set(current, former);
      unpaired.delete(former);
    }
  }
  pairBy((declared) => [nameOf(declared)]);
  pairBy(stepsOf);
  return formers;
}

/** A user's copy of an engine has every declaration anew, and most of them as they were. */
function isUnchanged(former: Declared | undefined, current: Declared): boolean {
  return former !== undefined && textOf(former).join("\n") === textOf(current).join("\n");
}

function changeOf(former: Declared | undefined, current: Declared): SourceChange {
  const isRenamed = former && nameOf(former) !== nameOf(current);
  const title = isRenamed ? `${nameOf(current)}, was ${nameOf(former)}` : nameOf(current);
  const runs = diffArrays(former ? textOf(former) : [], textOf(current));
  return { former, current, title, runs };
}

export function sourceDiff(older: Engine, newer: Engine): SourceDiff {
  const removed = declarationsOnlyIn(older, newer);
  const added = declarationsOnlyIn(newer, older);
  const formers = pairUp(removed, added);
  const changed = added.filter((current) => !isUnchanged(formers.get(current), current));
  const changes = changed.map((current) => changeOf(formers.get(current), current));

  const replacedNames = new Set([...formers.values()].map(nameOf));
  const removedFunctions = removed.filter(({ definition }) => definition.isFunction).map(nameOf);
  return {
    files: grouped(changes, ({ current }) => current.module.file),
    dropped: removedFunctions.filter((name) => !replacedNames.has(name)),
  };
}

function runLines({ added, removed, value }: ChangeObject<string[]>): StyledLine[] {
  if (added) return value.map((text) => line(`+${text}`, "good"));
  if (removed) return value.map((text) => line(`-${text}`, "bad"));
  return value.map((text) => line(` ${text}`));
}

function addChange(page: Page, { former, current, title, runs }: SourceChange): void {
  const origin = former ? placeOf(former) : "new";
  page.blank().add(line(`@@ ${title}: ${origin} -> ${placeOf(current)}`, "name"));
  page.addAll(runs.flatMap(runLines));
}

export function sourceDiffPage(older: Engine, newer: Engine, width: number): Page {
  const { files, dropped } = sourceDiff(older, newer);
  const page = new Page(width);
  page.add(line(`--- ${older.name}`, "bad")).add(line(`+++ ${newer.name}`, "good"));
  for (const changes of files) {
    const { module } = changes[0].current;
    page.heading(module.file).addAll(paragraphs(introductionOf(module) ?? "", width));
    for (const change of changes) addChange(page, change);
  }
  if (dropped.length > 0) {
    page.heading(`No longer used from ${older.name}`).paragraph(dropped.join(", "));
  }
  return page;
}
