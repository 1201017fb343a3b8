import { resolve } from "node:path";
import { expect, test } from "vitest";
import { cli, folder } from "../../../helpers.js";

const ENGINE = '{ name: "mine", base: "vixie", *daemon(os) { os.syslog("mine", word); } }';

test.each([
  [
    "mine.mjs",
    {
      "mine.mjs": `#!/usr/bin/env node
        import { SIGHUP } from "cronology";
        import fs, { readFileSync } from "node:fs";
        import * as path from "path";
        import first, { second } from "esm-package";
        import third from "cjs-package";
        import { fourth } from "./lib/part.mjs";
        import data from "./data.json" with { type: "json" };
        const { fifth } = await import(\`./lib/\${"late"}.mjs\`.toString());
        const { EOL } = await import("node:os");
        const own = path.basename(import.meta.url) + (fs.readFileSync === readFileSync);
        const word = [SIGHUP, first, second, third, fourth, fifth, data.n, own, EOL.length].join();
        export default ${ENGINE};`,
      "data.json": { n: 6 },
      "lib/late.mjs": "export const fifth = 5;",
      "lib/four.txt": "4",
      "lib/part.mjs": `import { readFile } from "node:fs/promises";
        export const fourth = await readFile(new URL("four.txt", import.meta.url), "utf8");`,
      "node_modules/esm-package/package.json": { type: "module", exports: { import: "./a.js" } },
      "node_modules/esm-package/a.js": "export default 1; export const second = 2;",
      "node_modules/cjs-package/index.js": "module.exports = 3;",
    },
    "1,1,2,3,4,5,6,mine.mjstrue,1",
  ],
  [
    "mine.cjs",
    { "mine.cjs": `const word = require("node:path").sep; module.exports = ${ENGINE};` },
    "/",
  ],
  [
    "mine",
    {
      "mine/index.ts": `import type { Os } from "cronology"; import { word } from "./word.ts";
        export default ${ENGINE.replace("(os)", "(os: Os)")};`,
      "mine/word.ts": 'export const word: string = "typed";',
    },
    "typed",
  ],
])("./%s loads with all that it imports", (path, files, word) => {
  const { stdout, stderr } = cli(`run tour -e ./${path} --events log`, { files });
  expect([stderr, stdout]).toEqual(["", expect.stringContaining(`: ${word}\n`)]);
});

test.each([
  ['import { readFil } from "cronology"; readFil();', "did you mean readFile?"],
  ['\nimport "no-such-package";', "mine.mjs:2: cannot find the package no-such-package"],
  ['\nimport "./gone.mjs";', "mine.mjs:2: Could not resolve"],
])("%j gets one message", (text, message) => {
  const { status, stderr } = cli("run tour -e ./mine.mjs", { files: { "mine.mjs": text } });
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
});

test("source prints a module once, and one of its inner functions by name", () => {
  const cwd = folder({ "mine.mjs": cli("starter").stdout });
  expect(cli("source ./mine.mjs", { cwd }).stdout.match(/function\* job/g)).toHaveLength(1);
  const { stdout } = cli("source ./mine.mjs job", { cwd });
  expect([stdout.includes("os.exec"), stdout.includes("os.sleep")]).toEqual([true, false]);
});

test("the demonstration is stepped into its child, with no scenario", () => {
  const files = { "demo.mjs": cli("starter --demo").stdout };
  const { stdout } = cli("demo.mjs --plain", { files, input: "s\ns\ns\nq\n" });
  expect(stdout).toContain("os.close(reading)");
  const picture = cli("picture demo.mjs --step child --panels processes", { files });
  expect(picture.stdout).toMatch(/101 .*3 reads A {2}4 writes A/);
});

test("a module may import the library by its path", () => {
  const library = JSON.stringify(resolve("dist/index.js"));
  const cwd = folder({
    "mine.mjs": `import { SIGHUP as word } from ${library}; export default ${ENGINE};`,
  });
  const { stdout } = cli("run tour -e ./mine.mjs --events log".split(" "), { cwd });
  expect(stdout).toMatch(/mine +log .*1$/m);
});
