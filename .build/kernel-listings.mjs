// Embeds the kernel's source, for `cronology source kernel`. The kernel itself gets no probes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSource } from "../src/shared/debugger/compiler/read-source.ts";
import { SOURCE } from "./engine-files.mjs";

/** The files that are shown, in the order of the commentary. */
const READING_ORDER = [
  "process",
  "fork",
  "exec",
  "exit",
  "wait",
  "descriptors",
  "open-file",
  "open",
  "pipe",
  "read-write",
  "signals",
  "handlers",
  "alarm",
  "groups",
  "stop",
  "credentials",
  "sleep",
  "scheduler",
  "clock",
  "fifo",
  "poll",
].map((name) => `shared/kernel/${name}.ts`);

/** A listing has no statements, since nothing can stop at one. */
function embed(file) {
  const { listing } = readSource(file, readFileSync(join(SOURCE, file), "utf8"));
  return { file, json: JSON.stringify({ ...listing, statements: [] }) };
}

export function kernelListingsJson() {
  return JSON.stringify(READING_ORDER.map(embed));
}

/** An esbuild plugin. It supplies the module that debugger/kernel-listings.d.ts declares. */
export const kernelListings = {
  name: "kernel-listings",
  setup(build) {
    const namespace = "kernel-listings";
    build.onResolve({ filter: /^embedded:kernel-listings$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, () => ({
      contents: kernelListingsJson(),
      loader: "json",
      watchFiles: READING_ORDER.map((file) => join(SOURCE, file)),
    }));
  },
};
