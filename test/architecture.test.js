import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { engines } from "../src/index.ts";
import { probe } from "../src/shared/debugger/probe.ts";
import { sitesAt } from "../src/shared/debugger/scope.ts";
import { declarationsOf, lineage, statementsOf } from "../src/shared/debugger/source.ts";

const SRC = new URL("../src/", import.meta.url);
const files = readdirSync(SRC, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => {
    const text = readFileSync(new URL(name, SRC), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, to]) =>
      to.startsWith(".") ? posix.join(posix.dirname(name), to) : to,
    );
    return { name, text, imports };
  });

const folderOf = ({ guide }) => `${posix.dirname(guide.files[0])}/`;
const ownerOf = (name) => engines.findLast((engine) => name.startsWith(folderOf(engine)));
const offenders = (list, wrong) =>
  list.flatMap((file) =>
    file.imports.filter((to) => wrong(to, file)).map((to) => `${file.name} -> ${to}`),
  );
const under = (prefix) => files.filter(({ name }) => name.startsWith(prefix));

test("the layers of shared/ import only downwards, and never an engine", () => {
  const layers = ["kernel", "userland", "lab", "ui", "cli"];
  const level = (name) => layers.indexOf(name.split("/")[1]);
  const wrong = (to, { name }) =>
    /\.tsx?$/.test(to) && (!to.startsWith("shared/") || level(to) > Math.max(0, level(name)));
  expect(offenders(under("shared/"), wrong)).toEqual([]);
});

test("the simulation has no way to the host", () => {
  const inside = files.filter(({ name }) => !/^(shared\/(ui|cli)\/|main)/.test(name));
  expect(
    offenders(inside, (to) => to.startsWith("node:") && !["node:path", "node:buffer"].includes(to)),
  ).toEqual([]);
  expect(
    inside
      .filter(({ text }) => /Date\.now|Math\.random|process\.(env\.|cwd\(|exit\()/.test(text))
      .map(({ name }) => name),
  ).toEqual([]);
});

test("shared/ never tests an engine's name", () => {
  const named = new RegExp(`(===|!==|case) "(${engines.map(({ name }) => name).join("|")})"`);
  expect(
    under("shared/")
      .filter(({ text }) => named.test(text))
      .map(({ name }) => name),
  ).toEqual([]);
});

describe.each(engines.map((engine) => [engine.name, engine]))("%s", (_name, engine) => {
  const own = files.filter(({ name }) => ownerOf(name) === engine);

  test("imports only the system-call interface and its ancestors", () => {
    expect(own.length).toBeGreaterThan(0);
    expect(
      offenders(own, (to) => to !== "shared/unix.ts" && !lineage(engine).includes(ownerOf(to))),
    ).toEqual([]);
  });

  test("has no code that names a descendant", () => {
    const names = engines
      .filter((each) => each !== engine && lineage(each).includes(engine))
      .map(({ name }) => name);
    const code = own
      .filter(({ name }) => !name.includes("/common/"))
      .map(({ text }) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""))
      .join();
    expect(names.filter((name) => new RegExp(`\\b${name}\\b`, "i").test(code))).toEqual([]);
  });

  test("names only statements that exist", () => {
    const places = [
      ...Object.values(engine.guide.places),
      ...engine.guide.remarks.map(({ at }) => at),
    ];
    expect(places.filter((place) => sitesAt(engine, place).length === 0)).toEqual([]);
  });

  test("annotates every function, and so every statement", () => {
    const bare = declarationsOf(engine).filter(
      ({ definition }) => definition.isFunction && !definition.comment,
    );
    expect(bare.map(({ definition }) => definition.name)).toEqual([]);
    expect(
      statementsOf(engine)
        .filter(({ annotation }) => !annotation)
        .map(({ code }) => code),
    ).toEqual([]);
  });
});

test("the source on screen is the file that runs, and every such file is in a reading order", () => {
  const listed = new Set(engines.flatMap(({ guide }) => guide.files));
  for (const { file, listing } of probe.modules) {
    expect(listing.lines.join("\n").trimEnd()).toBe(
      files.find(({ name }) => name === file).text.trimEnd(),
    );
    expect(listed).toContain(file);
  }
  expect(probe.modules).toHaveLength(listed.size);
});
