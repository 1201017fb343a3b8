import fc from "fast-check";

// Seeded and quick. `npm run fuzz` sets these two to go on for longer, with fresh seeds.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 24485),
  numRuns: Number(process.env.RUNS ?? 100),
});
