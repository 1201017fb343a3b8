import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { daemonFile } from "./.build/engine-files.mjs";
import { kernelListingsJson } from "./.build/kernel-listings.mjs";
import { programsModule } from "./.build/programs.mjs";
import { instrument } from "./src/shared/debugger/compiler/instrument.ts";

/** test/mutate.mjs breaks one place in an engine: MUTANT is `[file, start, end, replacement]`. */
const [mutated, start, end, replacement] = JSON.parse(process.env.MUTANT ?? "[]");

function addProbes(source, path) {
  const file = daemonFile(path);
  if (!file) return undefined;
  const text = file === mutated ? source.slice(0, start) + replacement + source.slice(end) : source;
  return instrument(file, text);
}

const EMBEDDED = {
  "embedded:kernel-listings": () => `export default ${kernelListingsJson()}`,
  "embedded:programs": programsModule,
};

const embedded = {
  name: "embedded",
  resolveId: (id) => (id in EMBEDDED ? id : undefined),
  load: (id) => EMBEDDED[id]?.(),
};

/** The files that take longest, though they are short. */
const SLOW_FILE = /test\/(recordings|terminal)\/|(build|course|manual|memory|screen)\.test/;

/** In a fresh clone Vitest goes by size, and would end with one worker alone on a slow file. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    const slow = sorted.filter(({ moduleId }) => SLOW_FILE.test(moduleId));
    return [...slow, ...sorted.filter((file) => !slow.includes(file))];
  }
}

const V8_OPTIONS = [
  // Simulations make much short-lived garbage, which a large young generation clears cheaply.
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  // Each core has a worker already, so V8's own threads only get in the way.
  "--single-threaded-gc",
  // Optimise only the hottest code. Later releases of Node refuse this option.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1500000"] : []),
];

export default defineConfig({
  plugins: [{ name: "probes", enforce: "pre", transform: addProbes }, embedded],
  // The tests load React's production build, which lacks what development JSX calls.
  oxc: { jsx: { development: false } },
  test: {
    include: ["test/**/*.test.js"],
    exclude: ["test/browser/**", "test/release/**"],
    // For test/terminal/sized, which `npm run test:release` runs again in a large terminal.
    provide: { terminalSize: [80, 24] },
    reporters: ["minimal"],
    setupFiles: ["test/setup.js"],
    testTimeout: 180_000,
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: SlowFirst },
    // test/mutate.mjs runs the tests in threads, which take no options for V8.
    execArgv: process.env.MUTANT ? [] : V8_OPTIONS,
  },
});
