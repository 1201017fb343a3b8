import { defineConfig } from "vitest/config";
import { instrument, probedName } from "./.build/probes.mjs";

/** test/mutate.mjs breaks one place in an engine by setting MUTANT to `[file, start, end, replacement]`. */
const [mutated, start, end, replacement] = JSON.parse(process.env.MUTANT ?? "[]");

function transform(source, path) {
  const file = probedName(path);
  const text = file === mutated ? source.slice(0, start) + replacement + source.slice(end) : source;
  return file && { code: instrument(text, file), map: null };
}

export default defineConfig({
  plugins: [{ name: "probes", enforce: "pre", transform }],
  test: {
    include: ["test/**/*.test.js"],
    setupFiles: ["test/setup.js"],
    testTimeout: 180_000,
    isolate: false,
  },
});
