/** Writes an editable copy of a built-in engine. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, posix, resolve } from "node:path";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import type { Context } from "../context.ts";
import { writeNewFiles, writingTo } from "../write-files.ts";
import { LIBRARY } from "./compiled.ts";

/** An engine's one import from the rest of the program. The library exports all that it does. */
const SHARED_IMPORT = /"(\.\.\/)+shared\/unix\.ts"/g;
/** It captures the path. */
const RELATIVE_IMPORT = / from "(\.[^"]+)";/g;

/** Adds the text of a file, and of all that it imports, under their paths in src/. */
function collect(sources: URL, file: string, texts: Map<string, string>): void {
  if (texts.has(file)) return;
  const text = readFileSync(new URL(file, sources), "utf8").replace(SHARED_IMPORT, `"${LIBRARY}"`);
  texts.set(file, text);
  for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) {
    collect(sources, posix.join(posix.dirname(file), path), texts);
  }
}

/** The copy is called after its folder, unless a built-in engine has that name. */
function nameFor(folder: string, { engines }: Context): string {
  const name = basename(resolve(folder))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_-]+/gu, "-");
  return engines.some((engine) => engine.name === name) ? `my-${name}` : name;
}

function entryText({ name: original, guide }: Engine, index: string, name: string): string {
  return `// A copy of ${original}, for you to change. Begin with ${guide.files[0]}.
// The explain/ folders hold the stepper's remarks and drawings, and you can leave them alone.
import { ${original} } from "./${index}";

export default {
  ...${original},
  name: "${name}",
  summary: "Your copy of ${original}",
  // It is no longer the cron of any year or system.
  year: undefined,
  current: false,
};
`;
}

/** `folder` must be new or empty, so that nobody's work is overwritten. */
export function copyEngine(context: Context, engine: Engine, folder: string): void {
  const index = `${posix.dirname(engine.guide.files[0] ?? "")}/index.ts`;
  const texts = new Map([["index.ts", entryText(engine, index, nameFor(folder, context))]]);
  collect(context.sources, index, texts);
  writingTo(folder, () => {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new InputError(`${folder} is not empty: name a new folder for the copy`);
    }
    writeNewFiles(folder, texts);
  });
}
