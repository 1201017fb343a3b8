/** The build makes this module from src/worker.ts: see .build/web.mjs. */
declare module "embedded:worker-script" {
  const script: string;
  export default script;
}
