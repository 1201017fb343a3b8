import { defineConfig } from "vitest/config";
import { instrument, probedName } from "./.build/probes.mjs";

/** test/mutate.mjs breaks one place in an engine by setting MUTANT to `[file, from, to]`. */
const [mutated, from, to] = JSON.parse(process.env.MUTANT ?? "[]");

function transform(source, path) {
  const file = probedName(path);
  return file && { code: instrument(file === mutated ? source.replace(from, to) : source, file), map: null };
}

export default defineConfig({
  plugins: [{ name: "probes", enforce: "pre", transform }],
  test: { include: ["test/**/*.test.js"], setupFiles: ["test/setup.js"], testTimeout: 180_000, isolate: false },
});
