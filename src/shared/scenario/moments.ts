export { elapsedAt, minuteAt } from "./find-time.ts";
export { wallAt } from "./planned-clock.ts";
