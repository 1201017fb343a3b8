// Bundles the command and the library into dist/, with their types and the licences of what is bundled.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { instrument, probedName } from "./probes.mjs";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const probes = {
  name: "probes",
  setup(builder) {
    builder.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const file = probedName(path);
      return file ? { contents: instrument(readFileSync(path, "utf8"), file), loader: "ts" } : undefined;
    });
    // string-width's Unicode tables would slow every start, so yargs and Ink reach it through our own short cut.
    builder.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer.includes("node_modules") ? { path: "width", namespace: "ours" } : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "ours" }, () => ({
      contents: 'export { widthOf as default } from "./src/shared/ui/width.ts"',
      resolveDir: ".",
    }));
    // Ink imports React's developer tools only when asked to, and they are not installed.
    builder.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: "empty" }));
    builder.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "export default {}" }));
  },
};

function licences(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.ts", "src/index.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  define: { "process.env.NODE_ENV": '"production"', VERSION: JSON.stringify(manifest.version) },
  banner: {
    js: 'import { createRequire as $createRequire } from "node:module"; const require = $createRequire(import.meta.url);',
  },
  plugins: [probes],
  metafile: true,
  logLevel: "warning",
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences(Object.keys(metafile.inputs)).join(`\n${"-".repeat(80)}\n`));

if (!process.argv.includes("--no-types")) {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  execFileSync(process.execPath, [join(typescript, "bin/tsc")], { stdio: "inherit" });
}
