import fc from "fast-check";

// Seeded and quick. `npm run fuzz` sets these two to go on for longer, with fresh seeds.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 24485),
  numRuns: Number(process.env.RUNS ?? 100),
});

// Vitest sets NODE_ENV to "test". A command that inherited that would load React's development
// build, which users do not run and which takes twice as long.
delete process.env.NODE_ENV;
