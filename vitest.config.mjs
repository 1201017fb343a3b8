import { defineConfig } from "vitest/config";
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

export default defineConfig({
  plugins: [{ name: "probes", enforce: "pre", transform: addProbes }, kernelListings],
  test: {
    include: ["test/**/*.test.js"],
    exclude: ["test/browser/**"],
    setupFiles: ["test/setup.js"],
    testTimeout: 180_000,
    isolate: false,
    maxWorkers: 2,
  },
});
