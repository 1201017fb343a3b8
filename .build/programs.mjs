// Embeds docs/programs, the programs that the lessons are about, compiled as a user's would be.
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { compileOwnEngine } from "../src/shared/cli/own-engine/compile.ts";
import { packedProgramsCode } from "../src/shared/programs/packed-program.ts";

const FOLDER = "docs/programs";

async function pack(file) {
  const { files, imports, script } = await compileOwnEngine(`${FOLDER}/${file}`, { probes: true });
  return { name: parse(file).name, files, importCount: imports.length, script };
}

export async function programsModule() {
  const programs = await Promise.all(readdirSync(FOLDER).sort().map(pack));
  return `export default ${packedProgramsCode(programs)};`;
}

/** An esbuild plugin. It supplies the module that src/programs.ts imports. */
export const programs = {
  name: "programs",
  setup(build) {
    const namespace = "programs";
    build.onResolve({ filter: /^embedded:programs$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, async () => ({
      contents: await programsModule(),
      watchFiles: readdirSync(FOLDER).map((file) => `${FOLDER}/${file}`),
    }));
  },
};
