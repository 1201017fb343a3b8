// What Ink and memfs expect of Node, for a browser.
import { nodeModulesPolyfillPlugin } from "esbuild-plugins-node-modules-polyfill";

/** Modules that Ink imports for a real terminal, and what stands in for each. */
const STAND_INS = {
  "#supports-color": "export default { stdout: { level: 1 }, stderr: false };",
  "./devtools.js": "",
  "cli-cursor": "export default { show() {}, hide() {} };",
  "node:fs": "export const existsSync = () => false, readFileSync = () => '';",
  // Only the Select of @inkjs/ui calls this, and the stepper has no Select.
  "node:util": "export const isDeepStrictEqual = undefined;",
  "patch-console": "export default () => () => {};",
  "signal-exit": "export default () => () => {};",
  "stack-utils": "export default class { static nodeInternals() {} parseLine() {} }",
  "terminal-size": "export default () => ({});",
};

const standIns = {
  name: "stand-ins",
  setup(build) {
    const namespace = "stand-in";
    const filter = new RegExp(`^(${Object.keys(STAND_INS).join("|")})$`);
    build.onResolve({ filter }, ({ path, importer }) => {
      return importer.includes("node_modules") ? { path, namespace } : undefined;
    });
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

/** The package that these come from, for the list of licences. */
export const POLYFILL_PACKAGE = "@jspm/core";

const polyfills = nodeModulesPolyfillPlugin({
  modules: ["buffer", "events", "os", "path", "process", "stream", "url"],
  globals: { Buffer: true, process: true },
});

/** Plugins for esbuild. Importing any other module of Node's fails the build. */
export const nodeInBrowser = [standIns, polyfills];
