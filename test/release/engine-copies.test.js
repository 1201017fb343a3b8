import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { simulate } from "../../src/index.ts";
import { copyEngine } from "../../src/shared/cli/own-engine/copy.ts";
import { loadOwnEngine } from "../../src/shared/cli/own-engine/load.ts";
import { cli, engine, folder, jobsOf, NAMES, scenario } from "../helpers.js";
import { recordedRuns } from "../recordings/read.js";
import { context, forgetOwnFiles } from "../shared/cli/own-engine/own.js";
import { stepper } from "../shared/ui/stepper.js";

const EVERY_MINUTE = { crontabs: { root: "* * * * * tick\n" } };

/** Each edit is `[file, pattern, replacement]`. */
function copyOf(name, ...edits) {
  forgetOwnFiles();
  const path = join(folder(), "mine");
  copyEngine(context, engine(name), path);
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(path, file), "utf8");
    expect(text).toMatch(from);
    writeFileSync(join(path, file), text.replace(from, to));
  }
  return loadOwnEngine(context, path);
}

describe.each(NAMES)("a copy of %s", (name) => {
  test("starts the jobs that the original was recorded to start", async () => {
    const copy = await copyOf(name);
    // These two are designs, with no original to record.
    const sets = ["jobs", "reload", "syntax", "solaris"].map((set) => recordedRuns(set));
    const sample = sets.flatMap((runs) => runs.filter(([each]) => each === name).slice(0, 4));
    expect(sample.length === 0).toBe(["sysv", "heap"].includes(name));
    for (const [, , played, { jobs }] of sample) {
      const started = [...simulate(played, copy, { events: ["job"] })];
      expect(started.map(({ elapsed, user, command }) => [elapsed, user, command])).toEqual(
        jobs.map((job) => job.slice(0, 3)),
      );
    }
    expect(jobsOf(copy, EVERY_MINUTE)).toEqual(jobsOf(name, EVERY_MINUTE));
  });

  test("has the original's drawing and remarks at every step", async () => {
    const seen = [await copyOf(name), engine(name)].map((each) => {
      const { controller, goTo } = stepper(scenario(EVERY_MINUTE), [each]);
      goTo(Number.parseInt(jobsOf(name, EVERY_MINUTE)[1], 10));
      const [{ snapshots }] = controller.session.cursor.positions;
      return snapshots.map(({ remark, watched, drawing }) => [remark, watched, Boolean(drawing)]);
    });
    expect(seen[0]).toEqual(seen[1]);
    expect(seen[0].some(([remark, , isDrawn]) => remark && isDrawn)).toBe(true);
  });
});

test("an edited line runs, and is on the screen, and leaves the original alone", async () => {
  const copy = await copyOf("v7", ["v7/cron.ts", /itime \+= 60/, "itime += 120"]);
  expect(jobsOf(copy, EVERY_MINUTE)).toHaveLength(3);
  expect(jobsOf("v7", EVERY_MINUTE)).toHaveLength(6);
  const { press, panel } = stepper(scenario(EVERY_MINUTE), [copy, "v7"]);
  press(["1", "w"]);
  expect(panel("code", 100, 60)).toContain("itime += 120");
  press(["2"]);
  expect(panel("code", 100, 60)).toContain("itime += 60");
});

test("a breakpoint in a copy stops the copy", async () => {
  const { controller, press } = stepper(scenario(EVERY_MINUTE), [await copyOf("v7"), "v7"]);
  const here = () => controller.session.cursor.positions[0];
  const statement = () => here().snapshots[here().index].stack.at(-1);
  press(["1", "w", "n", "b"]);
  const marked = statement();
  press(["c"]);
  expect([controller.session.cursor.elapsed > 30, statement()]).toEqual([true, marked]);
  expect(marked.module.file).toMatch(/mine\/v7\/cron\.ts$/);
});

test("a copy still steps when its steps and variables are gone", async () => {
  const copy = await copyOf(
    "v7",
    ["v7/cron.ts", /\[(Reload if newer|Count a minute|Execute the shell)\]/g, ""],
    ["v7/cron.ts", /\b(itime|cstat|loct)\b/g, "my_$1"],
    ["v7/cmp.ts", /\b(scan)\b/g, "my_$1"],
  );
  const { press, screen } = stepper(scenario(EVERY_MINUTE), [copy]);
  press(["1", "w"]);
  for (let count = 0; count < 40; count++) {
    press(["s"]);
    expect(screen(140, 40)).not.toMatch(/itime is (undefined|never)|NaN/);
  }
  expect(screen(140, 40)).toContain("my_loct");
});

test("starter --from overwrites nothing, and an edited parser is what check asks", () => {
  const cwd = folder({ "a.crontab": "0 0 * * fri backup\n" });
  expect(cli("starter --from debian mine", { cwd }).stdout).toContain("-e ./mine,debian");
  expect(cli("compare tour -e ./mine,debian", { cwd }).stdout).toContain("agree on every run");

  const path = join(cwd, "mine/vixie/field.ts");
  const edited = readFileSync(path, "utf8").replace("names: DAY_NAMES", "names: []");
  writeFileSync(path, edited);
  const again = cli("starter --from v7 mine", { cwd });
  expect([again.status, again.stderr]).toEqual([2, expect.stringContaining("mine is not empty")]);
  expect(readFileSync(path, "utf8")).toBe(edited);
  expect(cli("source --diff debian ./mine", { cwd }).stdout.match(/^@@/gm)).toHaveLength(1);
  expect(cli("check a.crontab -e ./mine", { cwd }).stdout).toContain("bad day-of-week");
  expect(cli("check a.crontab -e debian", { cwd }).stdout).not.toContain("bad day-of-week");
});
