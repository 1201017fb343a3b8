// Builds the command, the library and the pages' script into dist/, with their types.
//   --watch   builds again whenever the source changes
//   --check   only checks the types

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { context } from "esbuild";
import { ENGINE_FOLDERS } from "./engine-files.mjs";
import { kernelListings } from "./kernel-listings.mjs";
import { checkLessons } from "./lessons.mjs";
import { bundledPackages, licencesOf } from "./licences.mjs";
import { probes } from "./probes.mjs";
import { programs } from "./programs.mjs";
import { checkTypes } from "./types.mjs";
import { bundleWeb, watchWeb } from "./web.mjs";

/** `cronology starter --from` copies an engine from dist/engines. */
const sources = {
  name: "sources",
  setup(build) {
    build.onEnd(() => {
      for (const folder of ENGINE_FOLDERS) {
        cpSync(`src/${folder}`, `dist/engines/${folder}`, { recursive: true });
      }
    });
  },
};

/** A package that is written as CommonJS needs `require` for Node's own modules. */
const REQUIRE = `import { createRequire as $createRequire } from "node:module";
const require = $createRequire(import.meta.url);`;

const licences = {
  name: "licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      if (metafile) writeFileSync("dist/licences.txt", licencesOf(bundledPackages(metafile)));
    });
  },
};

/** The type checker is another process, so the rest is done while it runs. */
const typesAndWeb = {
  name: "types-and-web",
  setup(build) {
    build.onEnd(async ({ errors }) => {
      process.exitCode = 1;
      if (errors.length > 0) return;
      const checks = [checkTypes({ emit: true }), checkLessons()];
      const [isTyped, doLessonsOpen] = await Promise.all([...checks, bundleWeb()]);
      if (isTyped && doLessonsOpen) process.exitCode = 0;
    });
  },
};

async function bundle({ watch }) {
  rmSync("dist", { recursive: true, force: true });
  const bundler = await context({
    entryPoints: ["src/main.ts", "src/index.ts", "src/submission.ts"],
    outdir: "dist",
    bundle: true,
    // Packages are bundled, since Node takes longer to find their many files than to run them. These
    // two have native code, and Ink asks for the third only while it is being debugged.
    external: ["esbuild", "oxc-parser", "react-devtools-core"],
    banner: { js: REQUIRE },
    // Yoga would `fetch` its own WebAssembly from a data: address, and Node is slow to load `fetch`.
    define: { "process.env.NODE_ENV": '"production"', fetch: "undefined" },
    legalComments: "none",
    metafile: true,
    splitting: true,
    sourcemap: true,
    sourcesContent: false,
    format: "esm",
    platform: "node",
    target: "node20",
    plugins: [probes, programs, kernelListings, sources, licences, watchWeb, typesAndWeb],
    logLevel: watch ? "info" : "warning",
  });
  if (watch) return bundler.watch();
  await bundler.rebuild().catch((failure) => {
    // esbuild has printed what is wrong with the source, and the exit status has been set.
    if (!failure.errors) throw failure;
  });
  await bundler.dispose();
}

const { values } = parseArgs({
  options: { watch: { type: "boolean" }, check: { type: "boolean" } },
});
if (values.check) process.exitCode = (await checkTypes({ emit: false })) ? 0 : 1;
else await bundle(values);
