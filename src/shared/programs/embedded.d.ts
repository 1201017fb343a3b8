/** The build makes this module from docs/programs: see .build/programs.mjs. */
declare module "embedded:programs" {
  const programs: readonly import("./packed-program.ts").PackedProgram[];
  export default programs;
}
