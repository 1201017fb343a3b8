import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { engines } from "../src/index.ts";
import { probe } from "../src/shared/debugger/probe.ts";
import { declarationsOf, lineage, statementsOf } from "../src/shared/debugger/source.ts";

/** The rooms of shared/. Each may import only itself and those before it. */
const ROOMS = [
  "limits.ts",
  "memoize.ts",
  "time",
  "kernel",
  "libc",
  "errors.ts",
  "progress.ts",
  "words.ts",
  "grouped.ts",
  "engine",
  "unix.ts",
  "debugger",
  "programs",
  "userland",
  "scenario",
  "simulation",
  "analysis",
  "text",
  "lint",
  "course",
  "replay",
  "ui",
  "input",
  "formats",
  "web",
  "cli",
];

const SRC = new URL("../src/", import.meta.url);
const IMPORT = /^(?:import|export|\}).* from "([^"]+)";$|import\("([^"]+)"\)/gm;
const COMMENT = /\/\*[\s\S]*?\*\/|\/\/ .*/g;

function readFile(name) {
  const text = readFileSync(new URL(name, SRC), "utf8");
  const imports = [...text.matchAll(IMPORT)]
    .map(([, plain, dynamic]) => plain ?? dynamic)
    .map((to) => (to.startsWith(".") ? posix.join(posix.dirname(name), to) : to));
  return { name, text, code: text.replace(COMMENT, ""), imports };
}

const files = readdirSync(SRC, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => /\.tsx?$/.test(name))
  .map(readFile);

const under = (prefix) => files.filter(({ name }) => name.startsWith(prefix));
const isOurs = (name) => /\.tsx?$/.test(name);
const folderOf = ({ guide }) => `${posix.dirname(guide.files[0])}/`;
const ownerOf = (name) => engines.findLast((engine) => name.startsWith(folderOf(engine)));

/** Each import that a test finds wrong, as `file -> module`. */
function wrongImports(list, isWrong) {
  expect(list.length).toBeGreaterThan(0);
  return list.flatMap(({ name, imports }) =>
    imports.filter((to) => isWrong(to, name)).map((to) => `${name} -> ${to}`),
  );
}

/** Each file in whose code, comments aside, a pattern is found, with what was found. */
function mentions(list, pattern) {
  expect(list.length).toBeGreaterThan(0);
  return list.flatMap(({ name, code }) => {
    const found = pattern.exec(code);
    return found ? `${name}: ${found[0]}` : [];
  });
}

describe("shared/", () => {
  const level = (name) => ROOMS.indexOf(name.split("/")[1]);

  test("has just the rooms that are listed", () => {
    expect(readdirSync(new URL("shared/", SRC)).sort()).toEqual(ROOMS.toSorted());
  });

  test("imports only downwards, and never an engine", () => {
    const isWrong = (to, from) =>
      isOurs(to) && (!to.startsWith("shared/") || level(to) > level(from));
    expect(wrongImports(under("shared/"), isWrong)).toEqual([]);
  });

  test("has no string that is an engine's name, or one of its variables", () => {
    const variables = engines.flatMap(({ extensions }) => extensions?.variables ?? []);
    const names = engines.map(({ name }) => `"${name}"`);
    const words = [...variables.map(({ name }) => name), "tabname", "TargetTime", "virtualTime"];
    expect(mentions(under("shared/"), new RegExp([...names, ...words].join("|")))).toEqual([]);
  });

  test("gives the name of an exported type to only one type", () => {
    const exported = /^export (?:interface|type|class) (\w+)/gm;
    const names = under("shared/").flatMap(({ code }) => [
      ...new Set([...code.matchAll(exported)].map(([, name]) => name)),
    ]);
    expect(names.length).toBeGreaterThan(100);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  test("has a kernel that knows nothing of cron, costs or debugging", () => {
    expect(mentions(under("shared/kernel/"), /cron|daemon|\bjobs?\b|costs|probe/i)).toEqual([]);
  });
});

test("only the command and the terminal can reach the host", () => {
  const inside = files.filter(
    ({ name }) => !/^(shared\/(ui\/adapter|cli)\/|main|worker)/.test(name),
  );
  const isHost = (to) => to.startsWith("node:") && !["node:path", "node:buffer"].includes(to);
  expect(wrongImports(inside, isHost)).toEqual([]);
  expect(mentions(inside, /Date\.now|Math\.random|process\.(env\.|cwd\(|exit\()/)).toEqual([]);
});

test("only a page's own script reaches the DOM", () => {
  const others = files
    .filter(({ name }) => !name.startsWith("shared/web/page/"))
    .map(({ name, text }) => ({ name, text: text.replace(/`<script>.*?<\/script>`/gs, "") }));
  expect(mentions(others, /\bdocument\.(createElement|getElement|querySelector)|@xterm\//)).toEqual(
    [],
  );
});

test("every line fits 100 columns, and no type is forced", () => {
  const tooLong = files.flatMap(({ name, text }) =>
    text.split("\n").flatMap((line, index) => (line.length > 100 ? `${name}:${index + 1}` : [])),
  );
  expect(tooLong).toEqual([]);
  expect(mentions(files, /as unknown as/)).toEqual([]);
});

describe.each(engines.map((engine) => [engine.name, engine]))("%s", (_name, engine) => {
  const own = files.filter(({ name }) => ownerOf(name) === engine);

  test("imports only the system-call interface and its ancestors", () => {
    const isWrong = (to) => to !== "shared/unix.ts" && !lineage(engine).includes(ownerOf(to));
    expect(wrongImports(own, isWrong)).toEqual([]);
  });

  test("has no code that names a descendant", () => {
    const descendants = engines.filter((each) => lineage(each).slice(1).includes(engine));
    for (const { name } of descendants) {
      expect(mentions(own, new RegExp(`\\b${name}\\b`, "i"))).toEqual([]);
    }
    expect(mentions(own, new RegExp(`"${engine.name}"`))).toHaveLength(1);
  });

  test("gives a name to only one of its own steps", () => {
    const steps = statementsOf(engine)
      .filter(({ module }) => engine.guide.files.includes(module.file))
      .flatMap(({ step }) => step ?? []);
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.filter((step, index) => steps.indexOf(step) !== index)).toEqual([]);
  });

  test("annotates every function, and so every statement", () => {
    const definitions = declarationsOf(engine).map(({ definition }) => definition);
    expect(definitions.filter(({ isFunction, comment }) => isFunction && !comment)).toEqual([]);
    const bare = statementsOf(engine).filter(({ annotation }) => !annotation);
    expect(bare.map(({ code }) => code)).toEqual([]);
  });
});

test("OpenBSD's own files do not reach into what its successors share", () => {
  const own = under("openbsd/").filter(({ name }) => /^openbsd\/(explain\/)?[^/]+$/.test(name));
  expect(wrongImports(own, (to) => to.startsWith("openbsd/successors/"))).toEqual([]);
});

test("the source on screen is the file that runs, and every such file is in a reading order", () => {
  const listed = new Set(engines.flatMap(({ guide }) => guide.files));
  const modules = probe.modules.filter(({ file }) => !file.startsWith("./docs/programs/"));
  expect(modules.map(({ file }) => file).sort()).toEqual([...listed].sort());
  for (const { file, listing } of modules) {
    expect(listing.lines.join("\n")).toBe(files.find(({ name }) => name === file).text.trimEnd());
  }
});
