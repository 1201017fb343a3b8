/** Each engine's drawing: what it shows at the lessons' steps, and that it fits its room. */
import { renderToString } from "ink";
import { createElement } from "react";
import { describe, expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { StoppedClock } from "../../../src/shared/debugger/wall-clock.ts";
import { commandLabel, formatLead, leadOf } from "../../../src/shared/engine/labels.ts";
import { Recorder } from "../../../src/shared/replay/recorder.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { widthOf } from "../../../src/shared/text/styled-line.ts";
import { Summary } from "../../../src/shared/ui/panels/Drawing.tsx";
import { EngineAtCursor } from "../../../src/shared/ui/state/engine-at-cursor.ts";
import { lesson, stepper } from "./stepper.js";

const textOf = (row) => row.map(({ text }) => text).join("");
const picture = ({ drawing }, width = 78, height = 11) =>
  drawing.picture(width, height).map(textOf).join("\n");
const summary = ({ drawing }, width, height) => drawing.summary(width, height).map(textOf);

/** The first second from `elapsed` on in which an engine does something. It is drawn afterwards. */
function record(scenario, name, elapsed, snapshotsKept) {
  const engine = engines.find((each) => each.name === name);
  const recorder = new Recorder(planScenario(scenario), engine);
  while (recorder.simulation.next < elapsed) recorder.skipTowards(elapsed);
  const second = recorder.record(snapshotsKept);
  const drawn = ({ drawing, ...snapshot }) => ({
    ...snapshot,
    drawing: drawing?.(new StoppedClock(snapshot.epoch + second.from, second.zone)),
  });
  return { ...second, snapshots: second.snapshots.map(drawn), atRest: drawn(second.atRest) };
}

/** The snapshots of one second that are at a statement with this code in it. */
function atCode({ snapshots }, code) {
  return snapshots.filter(({ stack }) => stack.at(-1)?.code.includes(code));
}

function table(lines, line) {
  const root = Array.from({ length: lines }, (_, index) => `${line(index)}\n`).join("");
  return { start: "2001-01-20T11:58:30", duration: "1h", crontabs: { root } };
}

describe("v7", () => {
  const second = record(lesson("one-minute"), "v7", 30);

  test("the cursor moves along the bytes, and leaves a verdict under each field", () => {
    const fields = atCode(second, "switch (list[cp])").map((snapshot) => picture(snapshot));
    expect(fields[0]).toMatch(/time +│ 59 +│ 11 +│ 10 +│ 1 +│ 3 /);
    expect(fields[0]).toMatch(/line 1 │▶EXACT 0 .*\n +│ {2}is 0 /);
    expect(fields[7]).toMatch(/✗ is 0 +│✗ is 12 +│✓ any.*2 failed/);
    expect(fields[7]).toMatch(/LIST 0 30 LIST│ RANGE 9 17│▶ANY .*\n +│✗ 0 or 30 +│✓ 9 to 17 /);
    expect(fields[7]).toContain("cp 21  flag 1");
  });

  test("a narrow picture has a row for each field", () => {
    const narrow = picture(atCode(second, "switch (list[cp])")[7], 36, 6);
    expect(narrow).toMatch(/2 of 3 news *\nminute {2}59 ✗ {2}LIST 0 30 LIST\nhour {4}11 ✓/);
  });

  test("the summary says how far itime is from the clock", () => {
    expect(summary(second.atRest, 16, 2)).toEqual(["itime 12:00", "caught up"]);
    const [racing] = atCode(record(lesson("clock-forward"), "v7", 270), "os.stat");
    expect(summary(racing, 16, 2)).toEqual(["itime 01:56", "60m behind"]);
  });
});

describe("sysv", () => {
  const second = record(lesson("event-list"), "sysv", 0);

  test("a full sublist is split, and j walks left until it meets b", () => {
    const [full] = atCode(second, "split(key, Math");
    expect(picture(full)).toMatch(/│ {2}a {2}│.*│ {2}i {2}│post │←═\[10\]←═\[Tue {2}4\]/);
    expect(full.drawing.captions()[0]).toContain("cut in two");
    const placed = picture(atCode(second, "insert_before(notice, new_notice")[9]);
    expect(placed).toContain("inserting j 23:10");
    expect(placed).toMatch(/b {2}┃ {2}c {2}← {2}d {2}← {2}e {2}│←═\[ 5\]\n.*║\n.*║\n.*←═\[Tue/);
  });

  test("all eleven lines fit the usual size, with b before j and xmas beyond the index", () => {
    const drawn = picture(second.atRest);
    const names = drawn.match(/(?<=│ *)([a-j]|rescan|xmas)(?= *│)/g);
    expect(names.join(" ")).toBe("a b j c d e rescan f g h i xmas");
    expect(drawn).toContain("└23:05┴23:10┴23:10┴23:15");
    expect(drawn).toMatch(/xmas.*∞.*\n.*25 Dec/);
  });

  test("what does not fit is counted", () => {
    expect(picture(second.atRest, 36, 6)).toMatch(/j {2}│\+3│.*9 more notices below$/s);
    expect(summary(second.atRest, 16, 3)).toEqual(["23:05 a", "23:10 b", "10 more"]);
  });
});

describe("heap", () => {
  const second = record(lesson("event-list"), "heap", 0);

  test("all eleven nodes fit the usual size, joined by edges", () => {
    const drawn = picture(second.atRest);
    expect(drawn.match(/\w+(?= #\d)/g).join(" ")).toBe("a b c d j f g h i e xmas");
    expect(drawn).toMatch(/┌─+ a #0 ─+┐/);
    expect(drawn.match(/[┌┐]/g)).toHaveLength(10);
    expect(picture(second.atRest, 36, 6)).toContain("+4 below");
    expect(summary(second.atRest, 16, 2)).toEqual(["top 23:05 a", "holds 11 runs"]);
  });

  test("the run that rises or sinks is marked in the empty slot", () => {
    const [rising] = atCode(second, "runs[slot] = parent");
    expect(picture(rising).split("\n")[6]).toContain("↑j #9");
    const sinking = atCode(record(lesson("event-list"), "heap", 270), "runs[slot] = child");
    const rowOf = (text) => text.split("\n").findIndex((row) => row.includes("↓xmas"));
    expect(sinking.map((snapshot) => rowOf(picture(snapshot)))).toEqual([0, 2, 4]);
  });
});

describe("solaris", () => {
  const queues = (elapsed) => record(lesson("queues"), "solaris", elapsed);
  const typed = (...commands) => ({
    ...table(0),
    events: commands.map((command) => ({ after: "10s", run: { command } })),
  });

  test("the held event stands apart from the list, and what does not fit is counted", () => {
    const { atRest } = queues(0);
    expect(picture(atRest)).toMatch(/│backup│←─│report│index│news │ping │stamp│tidy │/);
    expect(picture(atRest)).toContain("queue c  0 of 100  queuedefs is not read yet");
    expect(picture(atRest, 36, 6)).toContain("│backup│←─│report│index│news │+3│");
    expect(summary(atRest, 16, 3)).toEqual(["12:00 backup", "12:00 report", "5 more"]);
  });

  test("places fill one by one, and then a job is put off", () => {
    const second = queues(90);
    const checks = atCode(second, "const has_started").map((snapshot) => picture(snapshot));
    expect(checks[0]).toMatch(/due .*│backup│.*\[ +\]\[ +\] {2}0 of 2/s);
    expect(checks[1]).toMatch(/\[backup\]\[ +\] {2}1 of 2/);
    expect(checks[2]).toMatch(/│index│←─.*\[backup\]\[report\] {2}2 of 2, full/s);
    expect(picture(second.atRest, 36, 6)).toContain("put off  index 12:00→12:01:30");
    expect(summary(second.atRest, 16, 2)).toEqual(["12:01:30 index", "queue c 2/2"]);
  });

  test("a line that has run and goes back for its next run is never called put off", () => {
    const rows = queues(90).snapshots.flatMap((each) => picture(each).match(/put off.*/) ?? []);
    expect(new Set(rows)).toEqual(new Set(["put off  index 12:00→12:01:30"]));
  });

  test("an earlier picture keeps the times that the events had then", () => {
    const [first] = atCode(queues(90), "const has_started");
    expect(picture(first)).toContain("└12:00─┘  └12:00─┴12:00┴12:02");
  });

  test("the message is in hand from when it is read until it has been obeyed", () => {
    const second = record(lesson("four-ways"), "solaris", 120);
    const [obeying] = atCode(second, "action === ADD");
    expect(picture(obeying)).toContain("│  c  │ a │alice··········│alice····│ 26 bytes");
    expect(picture(obeying, 36, 6)).toContain("message  add alice");
    expect(summary(obeying, 16, 2)).toEqual(["list empty", "told add alice"]);
    expect(picture(atCode(second, "insert_before(notice, new_notice")[0])).toContain(
      "inserting 12:05 news",
    );
    expect(picture(second.atRest)).toContain("message  none in hand");
  });

  test("a message of nonsense is drawn as harmless text", () => {
    const scenario = typed("printf 'x\\033%024d' 0 > /etc/cron.d/FIFO");
    const [refusing] = atCode(record(scenario, "solaris", 10), "bad format");
    expect(picture(refusing)).toContain("│x│?│000000000000000│000000000│");
    expect(summary(refusing, 16, 2)[1]).toBe("told bad format");
  });

  test("the count of a long list includes the events that were not copied", () => {
    const scenario = table(300, (index) => `0 3 * * * job${index}`);
    const { atRest } = record(scenario, "solaris", 0, 1);
    expect(summary(atRest, 16, 3)[2]).toBe("298 more");
    expect(picture(atRest, 36, 6)).toContain("│+298│");
  });
});

describe("vixie", () => {
  test("the day rule follows the star flags", () => {
    const monday = 86_400 + 30;
    const [plain] = atCode(record(lesson("day-fields"), "vixie", monday), "dom && dow");
    expect(picture(plain)).toContain("✗ or ✓ = ✓  no star begins dom or dow, so either will do");
    const later = record(lesson("day-fields"), "vixie", monday + 7 * 86_400 + 60);
    const starred = picture(atCode(later, "dom && dow")[0]);
    expect(starred).toMatch(/dom +16 ✗ {2}(1·){7}1✗(1·){7}1 DOM_STAR/);
    expect(starred).toContain("✗ and ✓ = ✗  a star begins dom, so both must match");
  });

  test("TargetTime is drawn on its side of the clock, and merged runs are counted", () => {
    const behind = atCode(record(lesson("clock-forward"), "vixie", 270), "job.due.push")[1];
    expect(picture(behind)).toMatch(/TargetTime 02:40 +▲━+┛ 16m behind/);
    expect(picture(behind)).toContain("queue [poll (2 merged)] [backup]");
    expect(summary(behind, 16, 2)).toEqual(["TargetTime 02:40", "queue poll +1"]);
    const ahead = record(lesson("clock-back"), "vixie", 630).atRest;
    expect(picture(ahead)).toMatch(/TargetTime 02:37 +61m ahead ┗━+▲/);
    expect(summary(ahead, 16, 2)).toEqual(["TargetTime 02:37", "61m ahead"]);
  });

  test("a job that starts is shown against the minute that it matched", () => {
    const [starting] = atCode(record(lesson("clock-back"), "vixie", 270), "os.fork");
    expect(picture(starting)).toMatch(/backup +against Sat 20 Jan 02:30/);
  });

  test("a line that is being parsed is drawn as it was then", () => {
    const fields = atCode(record(lesson("clock-back"), "vixie", 0), "const is_starred");
    expect(picture(fields[0])).toMatch(/minute +·{60}\n/);
    expect(picture(fields[1])).toMatch(/minute +·{30}1·{29}\n/);
  });
});

describe("openbsd and its successors", () => {
  const compared = (name, engine, elapsed) =>
    atCode(record(lesson(name), engine, elapsed), "timeDiff === 1")[0];

  test.each([
    ["late-wake-up", 235, "SMALL", "12:04 - 12:00 = 4"],
    ["clock-forward", 271, "MEDIUM", "02:56 - 01:55 = 61"],
    ["clock-back", 631, "NEGATIVE", "01:36 - 02:35 = -59"],
  ])("%s falls in its band", (name, elapsed, band, subtraction) => {
    for (const [width, height] of [
      [36, 6],
      [78, 11],
    ]) {
      const drawn = picture(compared(name, "openbsd", elapsed), width, height);
      expect(drawn.split("\n")[0].match(/[A-Z]+/g)).toEqual([band]);
      expect(drawn).toContain(subtraction);
    }
  });

  test("the zone's offset tells why debian sees 61 where openbsd sees 1", () => {
    const openbsd = picture(compared("daylight-saving", "openbsd", 570));
    expect(openbsd).toContain("01:00 - 00:59 = 1, usual\nzone +1h→+2h is not added");
    for (const engine of ["debian", "cronie"]) {
      const drawn = picture(compared("daylight-saving", engine, 570));
      expect(drawn).toContain("03:00 - 01:59 = 61, medium");
      expect(drawn).toContain("+1h→+2h is added before comparing: 01:00 UTC +2h = 03:00");
    }
  });

  test("each daemon's ruler has its own limits", () => {
    expect(picture(compared("daylight-saving", "debian", 570))).toContain("-180┴-179");
    expect(picture(compared("daylight-saving", "cronie", 570))).toContain("-181┴-180");
  });

  test("virtualTime walks towards timeRunning, which stands still", () => {
    const steps = atCode(record(lesson("clock-forward"), "openbsd", 271), "cron.virtualTime++");
    const pointers = (snapshot) =>
      picture(snapshot)
        .split("\n")
        .slice(2, 4)
        .map((row) => row.indexOf("▲"));
    const [before, after] = [steps[0], steps[30]].map(pointers);
    expect(after[0]).toBeGreaterThan(before[0]);
    expect(after[1]).toBe(before[1]);
    expect(summary(steps[0], 16, 2)).toEqual(["virtual 01:55", "61m behind"]);
  });
});

describe.each(engines.map(({ name }) => name))("%s fits its room", (name) => {
  const SIZES = [
    [36, 6],
    [49, 8],
    [78, 6],
    [78, 11],
    [158, 40],
  ];

  function misfits(rows, width, height) {
    const tooWide = rows.map(textOf).filter((text) => widthOf(text) > width);
    return rows.length > height ? [`${rows.length} rows`, ...tooWide] : tooWide;
  }

  function expectToFit({ snapshots, atRest }) {
    const every = Math.ceil(snapshots.length / 60);
    const sample = [...snapshots.filter((_, index) => index % every === 0), atRest];
    expect(atRest.drawing).toBeDefined();
    const faults = sample.flatMap(({ drawing }) => {
      if (!drawing) return [];
      const asked = drawing.picture(78, 40).length;
      expect(picture({ drawing }, 78, asked)).toBe(picture({ drawing }, 78, 40));
      return [
        ...SIZES.flatMap((size) => misfits(drawing.picture(...size), ...size)),
        ...misfits(drawing.summary(16, 2), 16, 2),
        ...misfits(drawing.summary(17, 6), 17, 6),
        ...drawing
          .captions()
          .slice(0, 1)
          .filter((text) => text.length > 76),
        ...drawing
          .captions()
          .slice(-1)
          .filter((text) => text.length > 34),
      ];
    });
    expect(new Set(faults)).toEqual(new Set());
  }

  test("through start-up and jumps of the clock", () => {
    expectToFit(record(lesson("event-list"), name, 0));
    expectToFit(record(lesson("clock-forward"), name, 270));
    expectToFit(record(lesson("daylight-saving"), name, 570));
  });

  test("with no lines", () => {
    expectToFit(record(table(0), name, 0));
  });

  test("with long lists, long names, wide characters and escapes", () => {
    const minutes = Array.from({ length: 50 }, (_, minute) => minute + 10).join(",");
    const commands = ["/a/very-long-name-of-a-program --now", "备份数据库备份数据库", "\u001b[2Jx"];
    const scenario = table(120, (index) => `${minutes} * * * * ${commands[index % 3]}`);
    expectToFit(record(scenario, name, 30, 3000));
  });
});

test("a long list is copied only in part, and says so", () => {
  const scenario = table(1000, (index) => `${index % 60} 3 * * * job${index}`);
  const { atRest } = record(scenario, "sysv", 30);
  const [, count] = picture(atRest).match(/over (\d+) more notices below/);
  expect(Number(count)).toBeGreaterThan(400);
  expect(Number(count)).toBeLessThan(1000);
});

test("the panel has the drawing's title and caption", () => {
  const opened = stepper(lesson("one-minute"));
  opened.goTo(30, true);
  expect(opened.panel("drawing", 80, 13)).toMatch(/the byte list.*EXACT 12.*Every minute, all/s);
  expect(opened.panel("drawing", 38, 8)).toContain("A field is an opcode and numbers.");
});

test("side by side, a sleeping daemon is shown at its wait, however deep that call is", () => {
  const opened = stepper(lesson("queues"));
  opened.goTo(100, true);
  const shown = (engine) =>
    new EngineAtCursor(opened.controller.session, engine).statement(false).step;
  expect([shown(0), shown(1)]).toEqual(["Wait in poll", "Sleep, 30m max"]);
});

test("Summary shows the small form, or else the watched values", () => {
  const opened = stepper(lesson("one-minute"));
  opened.goTo(30, true);
  const atCursor = new EngineAtCursor(opened.controller.session, 0);
  const render = () => renderToString(createElement(Summary, { atCursor, width: 16, height: 2 }));
  expect(render()).toContain("caught up");
  atCursor.snapshot = { ...atCursor.snapshot, drawing: undefined, watched: { count: 7 } };
  expect(render()).toMatch(/count.*7/);
});

test("a label keeps whole words, and a lead is in the unit that suits it", () => {
  expect(commandLabel("/usr/bin/backup --all /home", 14)).toBe("backup --all");
  expect(commandLabel("consolidate", 6)).toBe("conso…");
  expect([-60, -59, 60, 61].map((seconds) => leadOf(seconds, 0))).toEqual([-1, 0, 0, 1]);
  expect([61, -300, 4320].map(formatLead)).toEqual(["61m ahead", "5h behind", "3d ahead"]);
});
