import { expect, test } from "vitest";
import { parseInstant } from "../../../src/shared/scenario/parse-date.ts";
import { parseDuration } from "../../../src/shared/scenario/parse-duration.ts";
import { parseZone } from "../../../src/shared/scenario/parse-zone.ts";

test.each([
  ["1h30m", 5400],
  ["2 Days", 172_800],
  ["1.5H", 5400],
  ["-90s", -90],
  ["1 hour, 5 min", 3900],
])("the duration %s", (text, seconds) => expect(parseDuration(text)).toBe(seconds));

test.each(["europe/berlin", "BERLIN", " Europe/Berlin "])("the zone %j", (text) =>
  expect(parseZone(text).name).toBe("Europe/Berlin"),
);

test.each([
  "2025-03-29T13:00",
  "2025-03-29t13:00:00",
  "2025/3/29 13:00",
  "2025-03-29 1PM",
  "Sat, 29 Mar 2025 13:00",
  "March 29th, 2025 at 1:00 pm",
  "2025-03-29T12:00Z",
  "2025-03-29T07:00-05:00",
])("the time %s in Berlin", (text) =>
  expect(parseInstant(text, parseZone("Europe/Berlin"))).toBe(
    Date.parse("2025-03-29T12:00Z") / 1000,
  ),
);
