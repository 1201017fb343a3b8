/** The library's analyses return what the commands' JSON holds. */
import { expect, test } from "vitest";
import { check, compare, engines, InputError, simulate, why } from "../src/index.ts";
import { cli } from "./helpers.js";

const SPRING = {
  zone: "Europe/Berlin",
  start: "2025-03-30T01:00",
  duration: "3h",
  crontabs: { root: "30 2 * * * backup\n61 * * * * bad\n" },
};

const printed = (args) =>
  JSON.parse(cli(`${args} --format json`, { files: { "s.json": SPRING } }).stdout);
const asJson = (result) => JSON.parse(JSON.stringify(result));

test.each([
  ["", {}],
  ["-e vixie,debian", { engines: ["vixie", engines.find(({ name }) => name === "debian")] }],
  ["-e all", { engines: ["all"] }],
])("with the engines %j", (flag, options) => {
  expect(asJson(compare(SPRING, options))).toEqual(printed(`compare s.json ${flag}`));
  expect(asJson(check(SPRING, options))).toEqual(printed(`check s.json ${flag}`));

  const fromCommand = printed(`why s.json ${flag} --line 1 --at 02:30`);
  for (const answer of Object.values(fromCommand.engines)) delete answer.stepper;
  expect(asJson(why(SPRING, { ...options, line: 1, at: "02:30" }))).toEqual(fromCommand);
});

test.each([
  [() => simulate(SPRING, "vixie", { events: ["jobs"] }), /job/],
  [() => compare(SPRING, { engines: [] }), /at least one/],
  [() => check(SPRING, { engines: ["vixe"] }), /vixie/],
  [() => why(SPRING, { line: 9, at: "02:30" }), /not a job/],
  [() => why(SPRING, { line: 1 }), /time/],
  [() => compare({ ...SPRING, start: "soon" }), /soon/],
])("bad input is an InputError: %s", (call, words) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(words);
});
