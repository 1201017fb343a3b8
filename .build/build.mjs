// Builds the command and the library into dist/, with their types.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { instrument, probedName } from "./probes.mjs";

const probes = {
  name: "probes",
  setup(builder) {
    builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const file = probedName(path);
      return file
        ? { contents: instrument(readFileSync(path, "utf8"), file), loader: "ts" }
        : undefined;
    });
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.ts", "src/index.ts"],
  outdir: "dist",
  bundle: true,
  packages: "external",
  splitting: true,
  sourcemap: true,
  sourcesContent: false,
  format: "esm",
  platform: "node",
  target: "node20",
  plugins: [probes],
  logLevel: "warning",
});

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
execFileSync(process.execPath, [join(typescript, "bin/tsc")], { stdio: "inherit" });
