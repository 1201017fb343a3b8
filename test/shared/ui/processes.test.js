import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { lesson, stepper } from "./stepper.js";

const START = "1994-01-20T12:00:30";

function at(scenario, engine, elapsed) {
  const opened = stepper(scenario, [engine]);
  opened.goTo(elapsed, true);
  return opened;
}

/** A panel's rows, without its border, and with single spaces. */
function rows(opened, name, width = 80, height = 15) {
  const lines = opened.panel(name, width, height).split("\n").slice(1, -1);
  return lines.map((line) => line.slice(1, -1).replace(/ +/g, " ").trim()).filter(Boolean);
}

/** Puts the cursor on the first statement of its second that passes a test. */
function stopAt({ controller: { session } }, isWanted, later = 0) {
  const [position] = session.cursor.positions;
  const index = position.snapshots.findIndex(isWanted);
  expect(index).not.toBe(-1);
  session.cursor = { ...session.cursor, positions: [{ ...position, index: index + later }] };
}

const isStep = (name) => (snapshot) => snapshot.stack.at(-1)?.step === name;
const jobs = (table, more) => ({
  start: START,
  duration: "9m",
  crontabs: { root: table },
  ...more,
});
const crowd = jobs(Array.from({ length: 60 }, (_, n) => `1 * * * * sleep 20 #${n}\n`).join(""));

describe("the processes panel", () => {
  test("shows a job's family, its pipes, and what will end them", () => {
    expect(rows(at(lesson("job-life"), "vixie", 31), "processes", 140)).toEqual([
      "PID USER SESSION COMMAND STATE DESCRIPTORS",
      "1 root 1 init waiting",
      "101 root 101 └ cron (orphan) asleep, 59s more 0,1,2 console 3 cron.pid locked 4 log",
      "102 root 101 └ CRON reading pipe B 0,1,2 console 4 log 5 writes C 6 reads B",
      "103 alice 103 ├ report waiting for 105 0 reads A 1,2 write B",
      "105 alice 103 │ └ sleep 20 asleep, 19s more 0 reads A 1,2 write B",
      "106 root 101 └ sendmail -FCronDaemon -odi -oem -or0s alice reading pipe C 0 reads C 1,2 /dev/console 6 reads B",
      "pipe A closed ──→[ end of file ]─→ 103 105 a read returns nothing",
      "pipe B 103 105 ─→[ empty ]───────→ 102 106 ends when 103 and 105 close it",
      "pipe C 102 ─────→[ empty ]───────→ 106 ends when 102 closes it",
      "lock /var/run/cron.pid is held by 101",
    ]);
  });

  test("shows only the details that a page asks for, and a legend of only its own marks", () => {
    const stop = { after: "31s", engine: "vixie", say: "Look.", show: ["processes"] };
    const page = (details) => stepper({ ...lesson("job-life"), lesson: [{ ...stop, details }] });
    expect(rows(page([]), "processes")[0]).toBe("PID COMMAND STATE");
    expect(page([]).panel("processes")).not.toMatch(/orphan|lock|empty|writers|changed|running/);
    expect(rows(page(["users", "sessions"]), "processes")[0]).toContain("PID USER SESSION");
    expect(page(["pipe-ends"]).panel("processes")).toMatch(/reading pipe B +5 writes C +6 reads B/);
  });

  test("keeps its headings when it is short of rows", () => {
    expect(rows(at(crowd, "vixie", 30), "processes", 80, 6)[0]).toMatch(/^PID /);
  });

  test("shows what is in a pipe before it is read", () => {
    const opened = at(lesson("job-life"), "vixie", 30);
    stopAt(opened, isStep("Read the output"));
    expect(opened.panel("processes", 120)).toMatch(/B .*\[ 32 bytes \].*"uid=1000\(alice\)/);
  });

  test("marks the running process, the chosen one, and what the last step changed", () => {
    const opened = at(lesson("daemon"), "vixie", 0);
    stopAt(opened, isStep("Leave the terminal"));
    expect(opened.panel("processes")).toMatch(/▶ 101 root 1 /);
    stopAt(opened, isStep("Leave the terminal"), 1);
    opened.controller.process = 100;
    expect(opened.panel("processes")).toMatch(/ »100 root 1 .*\n.▶\*101 root 101 /);
    stopAt(opened, ({ pid }) => pid === 101);
    expect(opened.panel("processes")).toContain("▶+101");
  });

  test("names orphans and zombies in 24 columns", () => {
    const narrow = (engine, elapsed) =>
      rows(at(lesson("zombies"), engine, elapsed), "processes", 26);
    expect(narrow("v7", 31)).toContain("103 └sleep 30 orphan");
    expect(narrow("sysv", 61)).toContain("102 └cron zombie");
    expect(narrow("vixie", 61).join()).not.toContain("zombie");
  });

  test("shows both users of a set-uid program", () => {
    const shown = rows(at(lesson("spool"), "vixie", 41), "processes");
    expect(shown).toContain("104 alice as root 104 └ crontab -e waiting for 105");
    expect(shown).toContain("105 alice 104 └ add-a-line /tmp/crontab.104 waiting for 106");
  });

  test("shows who holds a lock, and who waits for it", () => {
    const table = "1 * * * * flock /tmp/turn sleep 9\n1 * * * * flock /tmp/turn true\n";
    const shown = at(jobs(table), "v7", 31).panel("processes", 120);
    expect(shown).toContain("waiting to lock turn");
    expect(shown).toMatch(/lock \/tmp\/turn is held by \d+ \d+ /);
  });

  test("shows a signal that a stalled daemon has yet to take", () => {
    const scenario = jobs("1 * * * * sleep 5\n", { events: [{ after: "32s", stall: "20s" }] });
    expect(at(scenario, "vixie", 40).panel("processes", 120)).toContain("SIGCHLD pending");
  });

  test("keeps only the daemon and the jobs that a lesson is about", () => {
    const opened = at(jobs("1 * * * * sleep 11\n1 * * * * sleep 22\n"), "vixie", 31);
    opened.about("sleep 22");
    const shown = rows(opened, "processes").join("\n");
    expect(shown.match(/CRON|cron \(|sleep \d+/g)).toEqual(["cron (", "CRON", "sleep 22"]);
  });

  test("scrolls, counts what it leaves out, and keeps the chosen and the running in view", () => {
    const opened = at(crowd, "vixie", 30);
    const list = () => rows(opened, "processes", 80, 12);
    // There are init, the daemon and its lock, and for each job two processes and two pipes.
    expect(list().at(-1)).toBe(`↓ ${3 + 60 * 4 - 8} more`);
    opened.controller.scroll = 1;
    expect(list().at(-1)).toMatch(/^↑ 8 more/);
    Object.assign(opened.controller, { scroll: 0, process: 200 });
    expect(list().join()).toContain("»200");
    opened.controller.process = undefined;
    stopAt(opened, ({ pid }) => pid === 221);
    expect(list().join()).toMatch(/▶.221/);
  });
});

describe("the lifelines panel", () => {
  test("shows the end of a job, and what came before it", () => {
    const opened = at(lesson("job-life"), "vixie", 50);
    opened.about("report");
    const shown = opened.panel("lifelines", 120, 40);
    const story = [
      "12:01:00",
      "fork",
      "setuid alice, exec sh",
      'pipe B.*"uid=1000',
      "12:01:20",
      "(end of file|B ends).* exit 0",
      "end of file on C",
      "SIGCHLD",
      "wait",
      "now",
    ];
    expect(shown).toMatch(new RegExp(story.join(".*"), "s"));
    expect(shown).not.toMatch(/107|lost/);
  });

  test("stops at the cursor's statement", () => {
    const opened = at(lesson("job-life"), "vixie", 30);
    stopAt(opened, isStep("Give up root"));
    expect(opened.panel("lifelines")).toMatch(/setsid.*\n.*now/);
    expect(opened.panel("lifelines")).not.toContain("setuid");
    stopAt(opened, isStep("Give up root"), 1);
    expect(opened.panel("lifelines")).toContain("setuid alice");
  });

  test("shows a zombie until it is collected, half an hour later", () => {
    const shown = at(lesson("zombies"), "sysv", 1800).panel("lifelines", 80, 15);
    expect(shown).toMatch(/┴ exit 0.*\n.*12:02:30 ┊ +z.*12:30:00 ┊←─+wait─+┘ a zombie for 28m30s/s);
  });

  test("turns back to the first event, and no further", () => {
    const opened = at(lesson("job-life"), "vixie", 50);
    expect(opened.panel("lifelines", 80, 10)).not.toContain("started by init");
    opened.controller.scroll = -99;
    expect(opened.panel("lifelines", 80, 10)).toMatch(/started by init.*↓\d+ more/s);
  });
});

describe("the code panel", () => {
  const code = (step, after, more) => {
    const stop = { after, engine: "vixie", step, say: "Look.", ...more };
    return rows(stepper({ ...lesson("job-life"), lesson: [stop] }), "code", 80, 30).join("\n");
  };

  test("begins at the function that is running, and not among the imports", () => {
    expect(code("Fork a supervisor", "30s")).toMatch(/^\/\/ Forks the job's supervisor/);
  });

  test("tells of a bug only on a page that is about it", () => {
    expect(code("Sleep to target", "30s", { details: [] })).not.toContain("BUG");
    expect(code("Sleep to target", "30s", { details: ["bugs"] })).toContain("BUG");
  });
});

describe.each(["processes", "lifelines"])("the %s panel", (name) => {
  test("is the same after a jump as after every second on the way", () => {
    const table = "* * * * * echo a | cat; sleep 70; echo b\n";
    const walked = at(jobs(table), "vixie", 0);
    for (let elapsed = 10; elapsed <= 400; elapsed += 10) walked.goTo(elapsed, true);
    expect(at(jobs(table), "vixie", 400).panel(name, 150, 50)).toBe(walked.panel(name, 150, 50));
  });

  test.each([26, 40, 62, 80, 160])("fills %i columns exactly, whatever a job prints", (width) => {
    const opened = at(
      jobs("1 * * * * printf '\\033[2J日本語\\n' | sleep 9 \u001b日本\n"),
      "vixie",
      30,
    );
    const shown = opened.paint(width, 9, name);
    expect(shown).not.toContain("\u001b[2J");
    const lines = opened.panel(name, width, 9).split("\n");
    expect(lines.map((line) => stringWidth(line))).toEqual(Array(9).fill(width));
  });
});
