// `npm run fuzz [MINUTES]` repeats the fuzzers and the property tests, each time with a new seed.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

const SUITES = [
  "test/fuzz",
  "test/properties",
  "test/sysv",
  "test/openbsd",
  "test/shared/analysis/why",
  "test/shared/analysis/one-judge",
  "test/shared/programs/search",
  "test/shared/replay/saving",
  "test/shared/time/zone",
  "test/shared/ui",
  "test/shared/web/link",
];
const deadline = Date.now() + Number(process.argv[2] ?? 5) * 60_000;

do {
  const settings = { SEED: String(randomInt(2 ** 31)), RUNS: "1000" };
  console.log(`SEED=${settings.SEED} RUNS=${settings.RUNS} npx vitest run ${SUITES.join(" ")}`);
  const { status } = spawnSync("npx", ["vitest", "run", "--reporter=dot", ...SUITES], {
    env: { ...process.env, ...settings },
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
} while (Date.now() < deadline);
