/** The build makes this module from docs/lessons: see .build/web.mjs. */
declare module "embedded:lessons" {
  const lessons: readonly (readonly [name: string, text: string])[];
  export default lessons;
}
