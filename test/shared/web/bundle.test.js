import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cli, folder } from "../../helpers.js";

const built = (name) => readFileSync(new URL(`../../../dist/web/${name}`, import.meta.url), "utf8");

test("an exported file is under 1 MB when it is gzipped", () => {
  const cwd = folder();
  expect(cli("export tour -o tour.html", { cwd }).status).toBe(0);
  expect(gzipSync(readFileSync(join(cwd, "tour.html"))).length).toBeLessThan(1_000_000);
});

test("the script has nothing that would end or change a script element", () => {
  expect(built("app.js").match(/<\/script|<!--/gi)).toBeNull();
});

test("the licences are those of what is bundled, and of no tool", () => {
  const names = [...built("licences.txt").matchAll(/^={78}\n(\S+) /gm)].map(([, name]) => name);
  const some = ["cronology", "@xterm/xterm", "@jspm/core", "ink", "react", "memfs", "yoga-layout"];
  expect(names).toEqual(expect.arrayContaining(some));
  for (const name of ["esbuild", "yargs", "vitest"]) expect(names).not.toContain(name);
});
