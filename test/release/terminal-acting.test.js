import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli } from "../helpers.js";
import { open, SMALLEST } from "../terminal/open.js";
import { DONE, installed, saved } from "../terminal/saved.js";
import { KEYS } from "../terminal/session.mjs";

const { enter, escape: esc, home, down } = KEYS;
const LESSON = readFileSync(new URL("../cases/lesson.yaml", import.meta.url), "utf8");

// These try what is saved and what is asked, so the size with least room is enough.
const size = SMALLEST;

describe("intervening", () => {
  test("acting in the past drops the later acts, and undo brings them back", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`g+1h${enter}is${enter}${home}wif${enter}`, /\+30s[\s\S]*Done/);
    expect((await saved(ui)).events.flatMap(Object.keys)).toEqual([
      "after",
      "clock",
      "after",
      "nofork",
    ]);
    await ui.type("u", "Forward *");
    expect((await saved(ui, "undone.json")).events.at(-1)).toEqual({ after: "1h", stall: "4m" });
    await ui.type("uu", "there is nothing to undo");
  });

  test("nothing is overwritten or dropped unasked", async () => {
    const ui = await open("forward.yaml", size, { files: { "other.yaml": "# Mine\n" } });
    const file = join(ui.cwd, "other.yaml");
    await ui.type(`is${enter}q`, "You have unsaved changes");
    await ui.type(`nono/such.yaml${enter}`, "cannot write no/such.yaml");
    await ui.type(`${esc}qsother.yaml${enter}`, /other.yaml exists[\s\S]*# Mine/);
    await ui.type("n", "A file for the scenario");
    expect(readFileSync(file, "utf8")).toBe("# Mine\n");
    ui.child.write(`other.yaml${enter}y`);
    expect(await ui.exited).toBe(0);
    expect(readFileSync(file, "utf8")).toContain("stall: 4m");
  });
});

describe("saving a lesson", () => {
  const options = { files: { "lesson.yaml": LESSON } };

  test("offers its name, and says what has become untrue before it quits", async () => {
    const ui = await open("lesson.yaml", size, options);
    await ui.type(`ic+1h${enter}qs`, "> lesson.yaml");
    await ui.type(enter, /made it untrue[\s\S]*Stop 1: on v7, lunch starts at \[\]/);
    ui.child.write(enter);
    expect(await ui.exited).toBe(0);
    expect(readFileSync(join(ui.cwd, "lesson.yaml"), "utf8")).toBe(
      LESSON.replace("lesson:", "  - { after: 1m, clock: +1h }\nlesson:"),
    );
  });

  test("asks if the file has changed on disk", async () => {
    const ui = await open("lesson.yaml", size, options);
    appendFileSync(join(ui.cwd, "lesson.yaml"), "# An afterthought\n");
    await ui.type(`o${enter}`, /changed on disk[\s\S]*# An afterthought/);
  });
});

describe("the table editor", () => {
  test("a job kept as a template serves another user", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`e${down}smine${enter}u3`, "The table of alice");
    await ui.type(`t4${enter}${esc}`, "The table has changed");
    await ui.type("i", DONE);
    expect(await installed(ui)).toEqual({ user: "alice", text: "0,30 * * * * echo poll\n" });
  });

  test("a one-off job runs once, through at", async () => {
    const ui = await open("forward.yaml -e vixie", size);
    await ui.type(`eo3:12${enter}echo only once${enter}`, DONE);
    await saved(ui);
    const { stdout } = cli("run saved.yaml -e vixie --events mail --format jsonl", {
      cwd: ui.cwd,
    });
    expect(stdout.split("\n").filter((line) => line.includes("only once"))).toEqual([
      expect.stringContaining("T03:15:00"),
    ]);
  });

  test("a one-off job needs no atrun under a daemon that runs it itself", async () => {
    const ui = await open("forward.yaml -e solaris", size);
    await ui.type(`eo3:12${enter}echo only once${enter}`, DONE);
    expect(JSON.stringify(await saved(ui))).not.toContain("atrun");
    const { stdout } = cli("run saved.yaml -e solaris --events mail --format jsonl", {
      cwd: ui.cwd,
    });
    expect(stdout.split("\n").filter((line) => line.includes("only once"))).toEqual([
      expect.stringContaining("T03:12:00"),
    ]);
  });

  test("$EDITOR", async () => {
    const ui = await open("forward.yaml", size, {
      env: { VISUAL: "", EDITOR: `sh -c 'echo ready; read line; echo "$line" > "$0"'` },
    });
    await ui.type("eE", (s) => !s.alternate && s.text.includes("ready"));
    await ui.type(`5 4 * * * edited${enter}`, "not yet installed");
    await ui.type("i", DONE);
    expect((await installed(ui)).text).toBe("5 4 * * * edited\n");
  });
});

test("the last page of a lesson leads to the next lesson of the course", async () => {
  const session = await open("learn rename", [80, 24]);
  for (let page = 2; !session.shows("next lesson: lost-signal"); page++) {
    await session.type("\r", `, ${page} of`);
  }
  await session.type("\r", "A signal before the sleep");
  await session.type("\r", ", 2 of");
});
