/** A program as it travels: in the package, or in a page. */
import type { ModuleScript } from "./module-script.ts";

/** A program that imports nothing but the library, and so can go into a page. */
export interface PackedProgram<Script = ModuleScript> {
  readonly name: string;
  readonly files: readonly string[];
  readonly importCount: number;
  readonly script: Script;
}

/** The JavaScript for a list of programs whose scripts are given as text. */
export function packedProgramsCode(programs: readonly PackedProgram<string>[]): string {
  const each = programs.map(
    ({ script, ...rest }) => `{ ...${JSON.stringify(rest)}, script: ${script} }`,
  );
  return `[${each.join(",\n")}]`;
}
