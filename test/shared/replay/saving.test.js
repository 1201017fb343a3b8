import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Document, parse, visit } from "yaml";
import { engines, simulate } from "../../../src/index.ts";
import { programs } from "../../../src/programs.ts";
import { finish } from "../../../src/shared/progress.ts";
import { Saver } from "../../../src/shared/replay/saver.ts";
import { Session } from "../../../src/shared/replay/session.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { readScenario } from "../../../src/shared/scenario/revise.ts";
import { scenarios, shareOfRuns, table } from "../../arbitraries.js";
import { engine, NAMES } from "../../helpers.js";

const LESSON = readFileSync(new URL("../../cases/lesson.yaml", import.meta.url), "utf8");
const HEAD = "engines: [v7]\nstart: 2001-01-20T12:00:30\nduration: 5m\n";
const STALL = { stall: "4m" };

/** A session on a file, with a Map for a disk. `options` stand for --for, --start and --zone. */
function open(text, { path = "mine.yaml", shown, options } = {}) {
  const disk = new Map([[path, text]]);
  const files = {
    identify: (name) => name,
    read: (name) => disk.get(name),
    write: (name, written) => disk.set(name, written),
  };
  const scenario = { ...readScenario(path, text), ...options };
  const chosen = shown ?? scenario.engines.map(engine);
  const session = new Session(planScenario(scenario), chosen);
  const saver = new Saver(
    session,
    [...engines, ...chosen.filter(({ program }) => program)],
    files,
    {
      path,
      text,
      isUsersOwn: true,
    },
  );
  return {
    disk,
    session,
    saver,
    act(event, elapsed = 0) {
      session.cursor = finish(session.goTo(elapsed));
      finish(session.intervene(event));
      return this;
    },
    save(name = path) {
      saver.write(saver.prepare(name));
      return disk.get(name);
    },
    notes: (name = path) => finish(saver.review(saver.prepare(name))).join("\n"),
  };
}

describe("the text", () => {
  const BLOCK = "  - after: 0s\n    stall: 4m\n";
  const FLOW = "{ after: 0s, stall: 4m }";
  const OLD = "{ after: 1m, reboot: 5s }";

  test.each([
    ["absent", "", `events:\n${BLOCK}`],
    ["empty", "events:   # none\n", `events:   # none\n${BLOCK}`],
    ["null", "events: ~\n", `events:\n${BLOCK}`],
    ["commented out", "events:\n  # - old\n", `events:\n  # - old\n${BLOCK}`],
    ["an empty list", "events: [] # none\n", `events: # none\n${BLOCK}`],
    ["empty, with an anchor", "events: &a # none\n", `events: # none\n${BLOCK}`],
    ["an alias", "users: &no []\nevents: *no\n", `users: &no []\nevents:\n${BLOCK}`],
    ["in flow style", `events: [${OLD}]\n`, `events: [${OLD}, ${FLOW}]\n`],
    [
      "in flow style on several lines",
      `events: [\n  ${OLD} # old\n]\n`,
      `events: [\n  ${OLD}, # old\n  ${FLOW}\n]\n`,
    ],
    [
      "not indented, with tight braces",
      "events:\n- {after: 1m, reboot: 5s}\n\n# end\n",
      "events:\n- {after: 1m, reboot: 5s}\n- {after: 0s, stall: 4m}\n\n# end\n",
    ],
    ["last, with no newline", `events:\n  - ${OLD}`, `events:\n  - ${OLD}\n  - ${FLOW}`],
  ])("gains an act where events is %s", (_what, before, after) => {
    const file = open(HEAD + before);
    expect(file.act(STALL).save()).toBe(HEAD + after);
  });

  test("keeps a byte-order mark and CRLF", () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(open(windows(LESSON)).act(STALL).save()).toBe(windows(open(LESSON).act(STALL).save()));
  });

  test("has each act once after two saves, and is as it was after undo", () => {
    const file = open(LESSON).act(STALL);
    const once = file.save();
    expect(once).toBe(LESSON.replace("lesson:", `  - ${FLOW}\nlesson:`));
    expect([file.save(), file.save("copy.yml")]).toEqual([once, once]);
    finish(file.session.undo());
    expect(file.session.unsaved).toBe(true);
    expect(file.save()).toBe(LESSON);
  });

  test("stays JSON, in its own layout", () => {
    const scenario = parse(LESSON);
    const text = JSON.stringify(scenario, undefined, 4);
    scenario.events.push({ after: "0s", ...STALL });
    const saved = open(text, { path: "a.json" }).act(STALL).save();
    expect(saved).toBe(JSON.stringify(scenario, undefined, 4));
  });

  test("keeps the comments of a list of engines that changes", () => {
    const list = (items) => HEAD.replace(" [v7]\n", `\n${items}`);
    const file = open(list("  - v7    # old\n  - vixie # new\n"), {
      shown: ["sysv", "vixie", "debian"].map(engine),
    });
    expect(file.save()).toBe(list("  # old\n  - sysv\n  - vixie # new\n  - debian\n"));
  });

  test("leaves [all] alone if all are shown", () => {
    const text = HEAD.replace("v7", "all");
    expect(open(text, { shown: engines }).save()).toBe(text);
  });

  test("does not change a claim that shares its engines through an anchor", () => {
    const text = LESSON.replace("[v7],", "*both,").replace("[v7, vixie]", "&both [v7, vixie]");
    const saved = parse(open(text, { shown: [engine("debian")] }).save());
    expect(saved.engines).toEqual(["debian"]);
    expect(saved.lesson).toEqual(parse(text).lesson);
  });

  test("keeps the comments of a zone that --zone replaces", () => {
    const text = `${HEAD}zone: # ours\n  # east\n  offset: "+01:00" # winter\n`;
    const saved = open(text, { options: { zone: "UTC" } }).save();
    expect(saved).toBe(`${HEAD}# ours\n# east\nzone: UTC # winter\n`);
  });

  test("is not written if it would not open", () => {
    const file = open(`${HEAD}${"\n".repeat(49_996)}`).act(STALL);
    expect(() => file.save()).toThrow("would not open: it is past the limit of 50000 lines");
    expect(file.session.unsaved).toBe(true);
  });

  const lessons = new URL("../../../docs/lessons/", import.meta.url);
  test.each(readdirSync(lessons))("of %s only gains lines", (name) => {
    const text = readFileSync(new URL(name, lessons), "utf8");
    const shown = (parse(text).engines ?? ["v7"]).flatMap(
      (each) => [...engines, ...programs].find(({ name }) => name === each) ?? engines,
    );
    const saved = open(text, { shown }).act(STALL).save().split("\n");
    const added = /after: 0s|stall: 4m|^events:$|^engines: \[v7\]$/;
    const others = (lines) => lines.filter((line) => !added.test(line));
    expect(others(saved)).toEqual(others(text.split("\n")));
  });
});

describe("the question before writing", () => {
  test("is not asked of the opened file, of a new one, or of one just saved", () => {
    const file = open(LESSON).act(STALL);
    expect(file.saver.suggestedName).toBe("mine.yaml");
    expect(file.saver.prepare("mine.yaml").warning).toBeUndefined();
    expect(file.saver.prepare("new.yaml").warning).toBeUndefined();
    file.save("new.yaml");
    expect(file.saver.suggestedName).toBe("new.yaml");
    expect(file.act(STALL).saver.prepare("new.yaml").warning).toBeUndefined();
  });

  test.each([
    ["other.yaml", /not the scenario that you opened. It will lose 1 line:\n {2}# Mine$/],
    ["mine.yaml", /changed on disk.* It will lose 1 line:\n {2}# Mine$/],
  ])("says what %s would lose", (path, warning) => {
    const file = open(LESSON);
    file.disk.set(path, `${LESSON}# Mine\n`);
    expect(file.saver.prepare(path).warning).toMatch(warning);
  });

  test("is asked if an option replaces a value", () => {
    const { saver } = open(LESSON, { options: { duration: "3m" } });
    expect(saver.prepare("mine.yaml").warning).toMatch(/options.*\n {2}duration: 5m$/);
  });
});

describe("the notes after writing", () => {
  const MOVE_CLOCK = { clock: "+1h" };

  test("are none if nothing has changed", () => {
    expect(open(LESSON).notes()).toBe("");
    expect(open(LESSON).notes("a.json")).not.toContain("lesson");
  });

  test("name a claim that an act has made false", () => {
    expect(open(LESSON).act(MOVE_CLOCK, 100).notes()).toBe(
      "The lesson is kept, but your changes have made it untrue.\n" +
        "Stop 1: on v7, lunch starts at [], not at [12:00:20].",
    );
  });

  test.each([
    ["claims that hold", LESSON, "its claims still hold"],
    ["no claims", LESSON.slice(0, LESSON.indexOf("    expect")), "describes the run as it was"],
    ["a claim that was false", LESSON.replace('"12:00:20"', '"12:00:21"'), "false before, too"],
    ["a broken claim", LESSON.replace("[v7],", "[v9],"), "cannot be tested"],
  ])("do not blame an act in a lesson with %s", (_what, text, note) => {
    const notes = open(text)
      .act({ run: { command: "true" } })
      .notes();
    expect(notes).toContain(note);
    expect(notes).not.toContain("untrue");
  });

  test("say that an engine of one's own, or of the lesson, is not in the file", () => {
    const file = open(LESSON, { shown: [engine("vixie"), { ...engine("v7"), name: "mine" }] });
    expect(parse(file.save()).engines).toEqual(["vixie"]);
    expect(file.notes()).toMatch(/To see mine again, give -e.\nThe lesson speaks of v7,/);
  });

  test("say that JSON has the lesson but not the comments", () => {
    const file = open(LESSON);
    expect(JSON.parse(file.save("a.json")).lesson).toEqual(parse(LESSON).lesson);
    expect(file.notes("a.json")).toContain("JSON cannot hold comments");
  });
});

describe("any file, after any acts,", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."a #:,-'\"[{\\\n\t\ré"), maxLength: 8 });
  const act = fc.oneof(
    fc.constantFrom(STALL, { clock: "-10m" }, { signal: "HUP" }),
    fc.record({ install: fc.record({ user: fc.constant("root"), text: fc.option(table) }) }),
    fc.record({ write: fc.record({ path: fc.constant("/tmp/a"), text: awkward }) }),
    fc.record({ run: fc.record({ command: awkward.map((text) => `echo ${text}`) }) }),
  );
  const someEngines = fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 3 });
  const contents = fc
    .record(
      {
        scenario: scenarios,
        engines: someEngines,
        events: fc.constantFrom(undefined, null),
        templates: fc.dictionary(fc.constantFrom("a", "b"), table),
        lesson: fc.constant([{ after: "90m", say: "Look.\nAgain.\n" }]),
      },
      { requiredKeys: ["scenario"] },
    )
    .chain(({ scenario, ...rest }) => {
      const entries = Object.entries({ ...scenario, ...rest });
      return fc.shuffledSubarray(entries, { minLength: entries.length });
    })
    .map((entries) => JSON.parse(JSON.stringify(Object.fromEntries(entries))));
  const layout = fc.record({
    json: fc.constantFrom(false, false, false, true),
    indent: fc.constantFrom(2, 3, 4),
    indentSeq: fc.boolean(),
    nullStr: fc.constantFrom("", "~"),
    lineEnd: fc.constantFrom("\n", "\r\n"),
    mark: fc.constantFrom("", "\uFEFF"),
    touches: fc.array(fc.nat(9), { minLength: 5, maxLength: 23 }),
  });
  const options = fc.record(
    { duration: fc.constant("1h"), zone: fc.constant("UTC"), start: fc.constant("2020-02-02") },
    { requiredKeys: [] },
  );

  /** Each node in turn gets one of the touches: a comment, a blank line, flow style or none. */
  function layOut(value, { json, touches, lineEnd, mark, ...style }) {
    const document = new Document(value);
    let count = 0;
    visit(document, {
      Node(key, node) {
        const touch = touches[count++ % touches.length];
        if (touch === 0 && key !== "key") node.comment = ` note ${count}.`;
        if (touch === 1 && key !== "value") node.commentBefore = ` note ${count}.`;
        if (touch === 2 && key !== "value") node.spaceBefore = true;
        if (touch === 3 && node.items) node.flow = true;
        if (touch === 4 && key !== "key") node.anchor = `a${count}`;
      },
    });
    const text = json ? JSON.stringify(value, undefined, style.indent) : document.toString(style);
    return mark + text.replaceAll("\n", lineEnd);
  }

  test("opens, replays the same events, and has every comment", () => {
    const changes = fc.record({
      acts: fc.array(fc.tuple(act, fc.nat(600)), { maxLength: 3 }),
      templates: fc.dictionary(fc.constantFrom("b", "my: job"), awkward),
      shown: someEngines,
      options,
    });
    fc.assert(
      fc.property(contents, layout, changes, (value, style, { acts, templates, ...rest }) => {
        const text = layOut(value, style);
        const path = style.json ? "a.json" : "a.yaml";
        const file = open(text, { path, shown: rest.shown.map(engine), options: rest.options });
        for (const [event, elapsed] of acts) file.act(event, elapsed);
        file.session.templates = { ...file.session.templates, ...templates };

        const saved = file.save();
        const reopened = readScenario(path, saved);
        expect(reopened).toEqual({ ...file.session.scenario, engines: rest.shown });
        expect(reopened.lesson).toEqual(value.lesson);
        const [name] = rest.shown;
        expect([...simulate(reopened, name)]).toEqual([...simulate(file.session.scenario, name)]);
        for (const comment of text.match(/# note \d+\./g) ?? []) expect(saved).toContain(comment);
        if (style.json) expect(JSON.parse(saved.slice(style.mark.length)).start).toBeDefined();
      }),
      shareOfRuns(0.4),
    );
  });
});
