/** Bundles a user's engine into one script. None of the user's code is run. */

import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Message, type OnLoadResult, type Plugin } from "esbuild";
import MagicString from "magic-string";
import type { ImportName } from "oxc-parser";
import { parseSync, type StaticImport } from "oxc-parser";
import { instrumentOwn } from "../../debugger/compiler/instrument.ts";
import { SyntaxTree } from "../../debugger/compiler/tree.ts";
import { InputError } from "../../errors.ts";
import { type CompiledEngine, LIBRARY } from "./compiled.ts";
import { findEntry, MODULE_EXTENSION, shownFolder, shownName } from "./paths.ts";

/** `import a, { b as c } from "m"` as declarations, if `module` is the variable that holds m. */
function declarations({ entries }: StaticImport, module: string): string {
  const each = entries.map(({ importName, localName }) => {
    const member = importName.kind === "NamespaceObject" ? "" : `[${nameIn(importName)}]`;
    return `const ${localName.value} = ${module}${member};`;
  });
  return each.join(" ");
}

function nameIn({ name }: ImportName): string {
  return JSON.stringify(name ?? "default");
}

/** What is left where an import stood: a check of its names, which can so blame the right line. */
function importCheck({ moduleRequest, entries }: StaticImport, module: string): string {
  const named = entries.filter(({ importName }) => importName.kind !== "NamespaceObject");
  const names = named.map(({ importName }) => nameIn(importName));
  return `$requireNames(${module}, ${JSON.stringify(moduleRequest.value)}, [${names}]);`;
}

function awaitsAtTopLevel(tree: SyntaxTree): boolean {
  return tree.nodes.some((node) => {
    const awaits =
      node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    return awaits && !tree.functionAround(node);
  });
}

/**
 * Turns a bundled ES module into the two functions that programs/module-script.ts describes. The
 * module's lines keep their numbers, so that its source map still holds. `bundle` exports nothing,
 * and its first line is a comment.
 */
function scriptOf(bundle: string, awaits: boolean): Pick<CompiledEngine, "script" | "imports"> {
  const { staticImports, dynamicImports } = parseSync("bundle.mjs", bundle).module;
  const output = new MagicString(bundle);
  const imported = staticImports.map((each, index) => {
    const { start, end } = each;
    const module = `$imported[${index}]`;
    const lineEnds = bundle.slice(start, end).replace(/[^\n]/g, "");
    output.update(start, end, importCheck(each, module) + lineEnds);
    return declarations(each, module);
  });
  for (const { start } of dynamicImports) output.appendRight(start, "$");

  const ours = "$imported, $import, $requireNames, $locate, $probe, $guard";
  // A module may import or declare such a name itself, so these are in a scope further out.
  const given = `const { ${ours}, require, Math, Date, performance, console } = $given;`;
  const evaluation = `${awaits ? "async " : ""}($export) => { ${output}\n}`;
  const body = `{ ${imported.join(" ")} return ${evaluation} }`;
  return {
    script: `(($given) => { "use strict"; ${given} ${body} })`,
    imports: staticImports.map(({ moduleRequest }) => moduleRequest.value),
  };
}

export interface CompileOptions {
  /** Whether to add the stepper's probes, and the guards against endless loops and lost yields. */
  readonly probes: boolean;
  /** The text of a module that is one file, and is not on the disk. */
  readonly text?: string;
}

/** A `#!` line, which is allowed only at the very start of a file. */
const HASHBANG = /^#!/;

const YIELD_OUT_OF_PLACE =
  "yield* works only inside a function*, and not in an arrow or an ordinary function";

const NOT_UTF_8 =
  "is not UTF-8 text: save it as UTF-8, and not as UTF-16. " +
  'In PowerShell, write "| Out-File -Encoding utf8" in place of ">"';

/** A file's text, with no byte order mark, and with Unix's line ends. */
export function readSourceText(path: string): string {
  const bytes = readFileSync(path);
  // In UTF-16 the first character has a zero byte, whether or not a byte order mark comes first.
  if (bytes.subarray(0, 4).includes(0)) throw new InputError(`${shownName(path)} ${NOT_UTF_8}`);
  const text = new TextDecoder().decode(bytes);
  return text.replace(/\r\n?/g, "\n").replace(HASHBANG, "//");
}

/** In the bundle, each file must still have an `import.meta` of its own. */
function replaceImportMeta(output: MagicString, tree: SyntaxTree, path: string): void {
  const uses = tree.nodes.filter(
    (node) => node.type === "MetaProperty" && node.meta.name === "import",
  );
  if (uses.length === 0) return;
  for (const { start, end } of uses) output.update(start, end, "$meta");
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
  const resolver = "resolve: (name) => $locate(name, $meta.url)";
  output.prepend(`const $meta = { ...${JSON.stringify(meta)}, ${resolver} }; `);
}

/** On Windows or a Mac, `./Parse.mjs` finds parse.mjs. esbuild accepts that, but keeps the `P`. */
function storedPath(path: string): string {
  if (existsSync(path)) return path;
  const wanted = basename(path).toLowerCase();
  const name = readdirSync(dirname(path)).find((each) => each.toLowerCase() === wanted);
  return realpathSync(join(dirname(path), name ?? wanted));
}

function loadFile(path: string, tree: SyntaxTree, { probes }: CompileOptions): OnLoadResult {
  const file = shownName(path);
  const output = new MagicString(tree.source);
  replaceImportMeta(output, tree, path);
  if (probes) instrumentOwn(output, file, tree);
  // A source map names its sources by URL, in which `#`, `?` and `%` have meanings.
  const map = output.generateMap({ source: encodeURIComponent(basename(path)), hires: "boundary" });
  return {
    contents: `${output}\n//# sourceMappingURL=${map.toUrl()}`,
    loader: path.toLowerCase().endsWith("ts") ? "ts" : "js",
  };
}

/** The library's own file. The build puts it beside the chunk that holds this code. */
const LIBRARY_FILE = fileURLToPath(new URL("index.js", import.meta.url));

function isLibraryFile(path: string): boolean {
  return existsSync(path) && realpathSync(path) === LIBRARY_FILE;
}

/** Leaves the library, Node's modules and packages out of the bundle, to be imported as usual. */
const leavePackagesOut: Plugin = {
  name: "packages",
  setup(bundler) {
    // In a checkout the library is imported by its path, as in `../dist/index.js`.
    bundler.onResolve({ filter: /index\.js$/ }, ({ path, resolveDir }) =>
      isLibraryFile(resolve(resolveDir, path)) ? { path: LIBRARY, external: true } : undefined,
    );
    bundler.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      const isOurOwnQuestion = pluginData === true;
      if (isOurOwnQuestion || isAbsolute(path)) return undefined;
      const needsNoSearch = path === LIBRARY || isBuiltin(path) || URL.canParse(path);
      if (needsNoSearch || kind !== "import-statement") return { path, external: true };
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0) return { errors: [{ text: `cannot find the package ${path}` }] };
      return { path: pathToFileURL(found.path).href, external: true };
    });
  },
};

/** Nothing that is put into a file adds a line, so esbuild's line numbers are the user's. */
function problemOf({ text, location, detail }: Message): Error {
  if (detail instanceof InputError) return detail;
  if (!location) return new InputError(text);
  const problem = text.includes('"yield"') ? YIELD_OUT_OF_PLACE : text;
  return new InputError(`${shownName(resolve(location.file))}:${location.line}: ${problem}`);
}

/** `path` is a module or a folder. Whatever is wrong with it is an `InputError`, with its line. */
export async function compileOwnEngine(
  path: string,
  options: CompileOptions,
): Promise<CompiledEngine> {
  const { text } = options;
  const entry = text === undefined ? findEntry(path) : resolve(path);
  const files = new Set<string>();
  const bundled = new Set<string>();
  let awaits = false;
  const ownFiles: Plugin = {
    name: "own files",
    setup(bundler) {
      if (text !== undefined) bundler.onResolve({ filter: /./ }, () => ({ path: entry }));
      bundler.onLoad({ filter: /./, namespace: "file" }, (file) => {
        const stored = text === undefined ? storedPath(file.path) : entry;
        bundled.add(stored);
        if (!MODULE_EXTENSION.test(stored)) return undefined;
        files.add(shownName(stored));
        const tree = new SyntaxTree(shownName(stored), text ?? readSourceText(stored));
        awaits ||= awaitsAtTopLevel(tree);
        return loadFile(stored, tree, options);
      });
    },
  };

  const { outputFiles } = await build({
    stdin: {
      contents: `import * as own from ${JSON.stringify(entry)}; $export(own);`,
      resolveDir: dirname(entry),
    },
    absWorkingDir: process.cwd(),
    outfile: "bundle.js",
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Packages are found as Node finds them, and not as a bundler would.
    conditions: [],
    mainFields: ["main"],
    ignoreAnnotations: true,
    treeShaking: false,
    // A tsconfig.json that happens to lie above the user's folder must not change the engine.
    tsconfigRaw: {},
    banner: { js: "// A user's engine." },
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
    plugins: [leavePackagesOut, ownFiles],
  }).catch((failure: { errors?: Message[] }) => {
    throw failure.errors?.[0] ? problemOf(failure.errors[0]) : failure;
  });

  const textOf = (ending: string): string =>
    outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  const entryName = shownName(entry);
  const inReadingOrder = new Set([entryName, ...[...files].sort()]);
  return {
    url: pathToFileURL(entry).href,
    entry: entryName,
    files: options.probes ? [...inReadingOrder] : [],
    bundled: [...bundled],
    folder: shownFolder(dirname(entry)),
    ...scriptOf(textOf(".js"), awaits),
    awaits,
    map: textOf(".map"),
  };
}
