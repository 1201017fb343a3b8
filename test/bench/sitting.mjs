// What is timed in a stepper, whether that is in a terminal or in a page. Its `type` gives the
// milliseconds from some keys until a frame that holds the wanted text.
import { setTimeout as pause } from "node:timers/promises";
import { file, median, ms, YEAR } from "./measure.mjs";

const PRESSES = 40;

/** The times of many keys, which are these in turn. */
export async function repeat(ui, keys) {
  const all = [];
  while (all.length < PRESSES) all.push(await ui.type(keys[all.length % keys.length]));
  return all;
}

export async function jump(ui, time) {
  await ui.type(`g+${time}`, time);
  const taken = await ui.type("\r", `+${time}  `);
  await pause(1000);
  return taken;
}

/** A day of 5,000 hourly jobs. Its timeline takes longer than all the keys that are timed on it. */
export function largeScenario() {
  const lines = Array.from({ length: 5000 }, (_, job) => `${job % 60} * * * * echo job ${job}\n`);
  return file("large.json", { ...YEAR, duration: "1d", crontabs: { root: lines.join("") } });
}

export const LARGE_COLUMNS = [
  "Start-up is recorded",
  "`n` and `N`",
  "The slowest of those",
  "`w`, to a second of 84 jobs",
];

/** To be called at the first frame. `g` opens its dialog when start-up has been recorded. */
export async function timeLarge(ui) {
  const loading = await ui.type("g", "Go to");
  await ui.type("\u001b", "working out the timeline");
  await ui.type("n");
  const steps = await repeat(ui, "nN");
  const wake = await ui.type("w", "+30s  ");
  return [loading, median(steps), Math.max(...steps), wake].map(ms);
}
