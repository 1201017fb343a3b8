// Builds dist/web: the one script and the one style sheet of a page that has the stepper in it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { lessonFiles } from "../src/shared/cli/lessons.ts";
import { bundledPackages, licencesOf } from "./licences.mjs";
import { nodeInBrowser, POLYFILL_PACKAGE } from "./node-in-browser.mjs";
import { probes } from "./probes.mjs";
import { programs } from "./programs.mjs";

const WEB_SOURCE = "src/shared/web";

const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  platform: "browser",
  target: "es2023",
  // licences.txt has them whole.
  legalComments: "none",
  logLevel: "warning",
};

/** A plugin that supplies the module `embedded:NAME`, which web/embedded.d.ts declares. */
function embedded(name, loader, contents) {
  return {
    name,
    setup(bundler) {
      const filter = new RegExp(`^embedded:${name}$`);
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: name }));
      bundler.onLoad({ filter: /./, namespace: name }, () => ({ contents, loader }));
    },
  };
}

function lessonsAsJson() {
  const lessons = lessonFiles({ docs: new URL("../docs/", import.meta.url) });
  return JSON.stringify(lessons.map(({ name, path }) => [name, readFileSync(path, "utf8")]));
}

/**
 * Yoga, which lays Ink out, awaits at the top level of a module. But a page on the disk cannot
 * start a worker that is a module. So the module becomes the body of an async function. Messages
 * that come while it awaits would be lost, so they are held, and given again when it has finished.
 */
const WORKER_START = `
const heldMessages = [];
self.onmessage = ({ data }) => heldMessages.push(data);
(async () => { "use strict";`;
const WORKER_END = `
})().then(() => {
  self.onmessage = null;
  for (const data of heldMessages) dispatchEvent(new MessageEvent("message", { data }));
}, reportError);`;

function bundleWorker() {
  return build({
    ...FOR_BROWSERS,
    entryPoints: ["src/worker.ts"],
    write: false,
    format: "esm",
    banner: { js: WORKER_START },
    footer: { js: WORKER_END },
    // Yoga would `fetch` its own WebAssembly from a data: address, which the pages forbid.
    define: { "import.meta.url": '""', "process.env.NODE_ENV": '"production"', fetch: "undefined" },
    plugins: [probes, programs, embedded("lessons", "json", lessonsAsJson()), ...nodeInBrowser],
  });
}

export async function bundleWeb() {
  const worker = await bundleWorker();
  const page = await build({
    ...FOR_BROWSERS,
    entryPoints: [
      { in: "src/shared/web/page/main.ts", out: "app" },
      { in: "src/shared/web/page/app.css", out: "app" },
    ],
    outdir: "dist/web",
    format: "iife",
    plugins: [embedded("worker-script", "text", worker.outputFiles[0].text)],
  });
  const packages = [worker, page].flatMap(({ metafile }) => bundledPackages(metafile));
  const licences = licencesOf([...packages, `node_modules/${POLYFILL_PACKAGE}`]);
  writeFileSync("dist/web/licences.txt", licences);
}

/** An esbuild plugin. `--watch` then follows the files that only the pages import, too. */
export const watchWeb = {
  name: "watch-web",
  setup(command) {
    command.onLoad({ filter: /src.main\.ts$/ }, () => {
      const names = readdirSync(WEB_SOURCE, { recursive: true });
      return { watchFiles: names.map((name) => resolve(WEB_SOURCE, name)) };
    });
  },
};
