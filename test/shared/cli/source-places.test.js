import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { withSourcePlaces } from "../../../src/shared/cli/source-places.ts";

const library = new URL("../../../dist/index.js", import.meta.url);

test("a stack trace of the build names the lines of src/", () => {
  const script = `
    import { simulate } from "${library}";
    try { simulate({}, "no-such-engine", { events: ["none"] }); }
    catch (error) { console.log(error.stack); }`;
  const trace = String(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  expect(trace).toContain("dist/");
  expect(withSourcePlaces(trace)).toMatch(/at simulate \(.*src.index\.ts:\d+:\d+\)/);
});

test("a place in a script that has no source map stays as it is", () => {
  const trace = `at f (${new URL("none.js", import.meta.url)}:1:2)`;
  expect(withSourcePlaces(trace)).toBe(trace);
});
