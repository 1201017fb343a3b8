export { parseInstant, parseWallTime } from "./parse-date.ts";
export { parseDuration } from "./parse-duration.ts";
export { parseZone } from "./parse-zone.ts";
