import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { daemonFile } from "./.build/engine-files.mjs";
import { kernelListingsJson } from "./.build/kernel-listings.mjs";
import { instrument } from "./src/shared/debugger/compiler/instrument.ts";

/** test/mutate.mjs breaks one place in an engine: MUTANT is `[file, start, end, replacement]`. */
const [mutated, start, end, replacement] = JSON.parse(process.env.MUTANT ?? "[]");

function addProbes(source, path) {
  const file = daemonFile(path);
  if (!file) return undefined;
  const text = file === mutated ? source.slice(0, start) + replacement + source.slice(end) : source;
  return instrument(file, text);
}

const KERNEL_LISTINGS = "embedded:kernel-listings";

const kernelListings = {
  name: "kernel-listings",
  resolveId: (id) => (id === KERNEL_LISTINGS ? id : undefined),
  load: (id) => (id === KERNEL_LISTINGS ? `export default ${kernelListingsJson()}` : undefined),
};

/** The files that take longest, though they are short. */
const SLOW_FILE = /test\/(docs|terminal)\/|screen\.test/;

/** In a fresh clone Vitest goes by size, and would end with one worker alone on a slow file. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    const slow = sorted.filter(({ moduleId }) => SLOW_FILE.test(moduleId));
    return [...slow, ...sorted.filter((file) => !slow.includes(file))];
  }
}

export default defineConfig({
  plugins: [{ name: "probes", enforce: "pre", transform: addProbes }, kernelListings],
  test: {
    include: ["test/**/*.test.js"],
    exclude: ["test/browser/**"],
    setupFiles: ["test/setup.js"],
    testTimeout: 180_000,
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: SlowFirst },
    // Recordings make much short-lived garbage, which a larger young generation clears cheaply.
    execArgv: ["--max-semi-space-size=64"],
  },
});
