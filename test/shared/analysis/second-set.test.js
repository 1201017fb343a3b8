import fc from "fast-check";
import { expect, test } from "vitest";
import { SecondSet } from "../../../src/shared/analysis/timeline/second-set.ts";

const DAY = 86_400;

test("a set of seconds answers as a sorted list does, in whatever order it is filled", () => {
  const second = fc
    .tuple(fc.nat(6), fc.constantFrom(-0.5, 0, 60, DAY - 1))
    .map(([day, offset]) => day * DAY + offset);
  const property = fc.property(fc.array(second, { maxLength: 30 }), second, (seconds, limit) => {
    const set = new SecondSet();
    for (const each of seconds) set.add(each);
    const sorted = seconds.toSorted((a, b) => a - b);
    expect(sorted.map((_, index) => set.at(index))).toEqual(sorted);
    expect([set.at(-1), set.at(sorted.length)]).toEqual([undefined, undefined]);
    expect(set.countBefore(limit)).toBe(sorted.filter((each) => each < limit).length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a year of like days takes little more room than one of them", () => {
  const filled = (days) => {
    const set = new SecondSet();
    for (let hour = 0; hour < days * 24; hour++) {
      for (const minute of [1, 7, 23]) set.add(hour * 3600 + minute * 60);
    }
    return set;
  };
  const year = filled(365);
  expect(year.countBefore(100 * DAY + 61)).toBe(100 * 72 + 1);
  expect(JSON.stringify(year).length).toBeLessThan(2 * JSON.stringify(filled(2)).length);
});
