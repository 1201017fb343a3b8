// `npm run bench [PART…]` prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { odd, races, scale, small, year } from "./commands.mjs";
import { large } from "./large.mjs";
import { marking } from "./marking.mjs";
import { page } from "./page.mjs";
import { play, stepper } from "./stepper.mjs";

const PARTS = { year, small, races, scale, odd, large, stepper, play, marking, page };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => name in PARTS))
  throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, ${process.platform}, Node ${process.version}`,
);
for (const name of chosen) await PARTS[name]();
