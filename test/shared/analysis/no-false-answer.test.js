/** `why`, `compare` and `check` say only what the run shows, and name what they do not know. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { check, compare, why } from "../../../src/index.ts";
import { cli, NAMES } from "../../helpers.js";

const CASES = fileURLToPath(new URL("../../cases/", import.meta.url));
const read = (name) => parse(readFileSync(CASES + name, "utf8"));
const flat = (text) => text.replace(/\s+/g, " ");

/** What the command answers under debian, for a case's name or for the text of a table. */
function answer(table, line, time, ...more) {
  const isFile = !table.includes("\n");
  const question = ["--line", String(line), "--at", `2025-06-02T${time}`, "--zone", "UTC"];
  const words = ["why", isFile ? table : "-", ...question, "-e", "debian", "--format", "json"];
  const { stdout } = cli([...words, ...more], { cwd: CASES, input: isFile ? "" : table });
  return JSON.parse(stdout).engines.debian;
}

describe("under a bare crontab, a file", () => {
  test.each([
    [1, "06:00", "whether /root/.env exists"],
    [2, "06:00", "whether /var/run/app.pid exists"],
    [4, "02:00", "the contents of /backup/db.sql"],
  ])("of file-guards.crontab's line %i is not known", (line, time, words) => {
    const { ending, sentence } = answer("file-guards.crontab", line, time);
    expect([ending, sentence]).toEqual(["not-known", expect.stringContaining(words)]);
  });

  test.each([
    ["touch /tmp/f", "[ -f /tmp/f ]", "finished"],
    ["prepare; touch /tmp/f", "[ -f /tmp/f ]", "finished"],
    ["prepare && touch /tmp/f", "[ -f /tmp/f ]", "not-known"],
    ["rm -f /tmp/f", "[ -f /tmp/f ]", "guard-false"],
    ["mkdir /tmp/d; rmdir /tmp/d", "[ -d /tmp/d ]", "guard-false"],
    ["touch /tmp/f", "[ -s /tmp/f ]", "not-known"],
    ["echo up > /tmp/f", "grep -q up /tmp/f", "finished"],
    ["echo up > /tmp/f", "grep -q down < /tmp/f", "guard-false"],
    ["echo up >> /tmp/f", "grep -q down /tmp/f", "not-known"],
    ["status | cat > /tmp/f", "grep -q up /tmp/f", "not-known"],
    ["true", "[ /tmp/a -nt /tmp/b ]", "not-known"],
    ["true", "[ -r /etc/app.conf ]", "not-known"],
    ["true", "[ -S /run/app.sock ]", "not-known"],
    ["true", "grep -q shop /etc/passwd", "not-known"],
    ["true", '[ -n "$(ls /tmp)" ]', "not-known"],
  ])("after `%s`, makes `%s` %s", (earlier, guard, ending) => {
    const table = `0 1 * * * ${earlier}\n0 6 * * * ${guard} && load\n`;
    expect(answer(table, 2, "06:00").ending).toBe(ending);
  });
});

describe("an earlier job of the table", () => {
  test("is run, if it holds a lock or makes a file", () => {
    expect(answer("earlier-jobs.crontab", 2, "03:00").ending).toBe("lock-held");
    const loaded = answer("earlier-jobs.crontab", 4, "06:00");
    expect(loaded.ending).toBe("finished");
    expect(loaded.evidence).toContain("`load` is not simulated");
  });

  test("is run even if it is weekly, or sets the clock", () => {
    const weekly = "0 0 * * 5 flock /tmp/l sleep 4d\n0 3 * * * flock -n /tmp/l backup\n";
    expect(answer(weekly, 2, "03:00").ending).toBe("lock-held");
    const stepped = "0 23 * * * date -us '+4 hours'\n30 2 * * * backup\n";
    expect(answer(stepped, 2, "02:30").verdicts).toEqual(["lost"]);
  });

  test("is named if the run leaves it out", () => {
    const { evidence } = answer("earlier-jobs.crontab", 2, "03:00", "--start", "2025-06-02T02:00");
    expect(evidence.join()).toMatch(/before Mon 2025-06-02 02:00 .* leaves out lines 1, 3 and 4/);
  });
});

test.each([
  [1, "guard-false", "finds the job's own shell every time"],
  [2, "finished", "`echo restarted` ran, since || and && group from the left"],
])("line %i of watchdog.crontab", (line, ending, words) => {
  const expected = { ending, sentence: expect.stringContaining(words) };
  expect(answer("watchdog.crontab", line, "03:00")).toMatchObject(expected);
});

test.each([
  [1, "03:00", "percent"],
  [2, "04:00", "percent"],
  [4, "03:00", "duplicate"],
  [5, "03:00", "bash-idiom"],
  [6, "03:00", "bash-idiom"],
])("why gives what check finds on line %i of check-knows.crontab", (line, time, rule) => {
  const { findings } = answer("check-knows.crontab", line, time);
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
});

test.each([
  ["SHELL=/usr/bin/zsh\n0 3 * * * job\n", 2, "its shell, /usr/bin/zsh, is not simulated"],
  ["SHELL=/bin/bash\n0 3 * * * echo $SECONDS\n", 2, "cannot simulate Bash's $SECONDS"],
])("what the shell cannot follow is not known: %j", (table, line, words) => {
  const expected = { ending: "not-known", sentence: expect.stringContaining(words) };
  expect(answer(table, line, "03:00")).toMatchObject(expected);
});

test.each([
  ["run-parts.yaml", 3, "06:25", "passed over /etc/cron.daily/tidy, which is not executable"],
  ["removed-mta.yaml", 1, "03:00", "no mail program is installed"],
])("why %s", (name, line, at, words) => {
  const { sentence, evidence } = why(read(name), { line, at, engines: ["debian"] }).engines.debian;
  expect([sentence, ...evidence].join()).toContain(words);
});

test("on Red Hat sh is Bash, and the answer says which cronie it is for", () => {
  const { stdout, stderr } = cli("why source.crontab -e centos --line 1 --at 03:00", {
    cwd: CASES,
  });
  expect(stdout).toMatch(/^cronie: ran at 03:00:00/m);
  expect(stdout).toMatch(/^ +cronology source.crontab .* -e rhel /m);
  expect(stderr).toMatch(/of 2024.*Older releases gave jobs a shorter PATH/);
});

test("yesterday is the day before today, wherever the run begins", () => {
  const dayBefore = () => new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const days = [dayBefore()];
  const question = ["--line", "1", "--at", "yesterday 00:30", "--zone", "UTC", "--format", "json"];
  const { at } = JSON.parse(cli(["why", "backup.crontab", ...question], { cwd: CASES }).stdout);
  // Midnight may pass while the command runs.
  days.push(dayBefore());
  expect(days.map((day) => `${day}T00:30`)).toContain(at);
});

test("only an answer that finds nothing wrong says where to look next", () => {
  const ask = (input) => flat(cli("why - --line 1 --at 03:00", { input }).stdout);
  expect(ask("0 3 * * * job\n")).toMatch(/Nothing is wrong here.*PAM.*container\. $/);
  expect(ask("@reboot job\n")).toMatch(/network .* at boot\. $/);
  expect(ask("0 3 * * * exit 1\n")).not.toContain("Nothing is wrong");
});

test("compare on a crontab says how to see today's crons, unless it shows one", () => {
  const ending = (words) => cli(words, { cwd: CASES }).stdout.trimEnd().split("\n").at(-1);
  expect(ending("compare backup.crontab")).toContain("To see today's too, add -e all");
  expect(ending("compare backup.crontab -e v7,debian")).toMatch(/^forks/);
});

test.each(["date -s", "date -u -s", "D=date; $D --set", "/bin/da?e -s"])(
  "a job that sets the clock with `%s` gets one verdict from compare and why",
  (command) => {
    const given = read("job-sets-clock.yaml");
    given.crontabs.root = given.crontabs.root.replace("date -u -s", () => command);
    const engines = ["vixie", "freebsd"];
    const verdicts = (outcomes) => engines.map((name) => outcomes[name].verdicts.join());
    const [{ engines: compared }] = compare(given, { engines }).disagreements;
    expect(verdicts(compared)).toEqual(["ran", "twice"]);
    const { engines: answers } = why(given, { line: 1, at: "12:00", engines });
    expect(verdicts(answers)).toEqual(["ran", "twice"]);
    expect(answers.vixie.passes.map(({ cause }) => cause)).toEqual(["on-time", "asleep"]);
  },
);

test.each([
  ["unknown-heap.yaml", "it read the table again"],
  ["unknown-zone.json", "before the zone changed"],
])("every outcome of %s has a cause", (name, words) => {
  const { disagreements } = compare(read(name), { engines: NAMES });
  const outcomes = disagreements.flatMap(({ engines }) => Object.values(engines));
  expect(outcomes.map(({ cause }) => cause)).not.toContain("unknown");
  expect(disagreements[0].engines.heap.sentence).toContain(words);
});

test("check's next runs follow a random line through a change of the clocks", () => {
  const [{ readings }] = check(read("delay.json"), { engines: ["cronie"] }).lines;
  expect(readings[0].next.map((time) => time.slice(11))).toEqual([
    "01:55:00+02:00",
    "02:55:00+02:00",
    "03:55:00+01:00",
  ]);
});

test("check's next runs begin with one that the daemon makes as it starts", () => {
  const given = {
    start: "2025-01-01T12:08:30",
    duration: "1d",
    crontabs: { root: "8 * * * * a\n" },
  };
  const [{ readings }] = check(given, { engines: ["v7"] }).lines;
  expect(readings[0].next.map((time) => time.slice(11, 19))).toEqual([
    "12:08:30",
    "13:08:00",
    "14:08:00",
  ]);
});

test.each(["bash", "/bin/bash -l"])("check and why agree that SHELL=%s starts no job", (shell) => {
  const { ran, findings } = answer(`SHELL=${shell}\n0 3 * * * job\n`, 2, "03:00");
  expect([ran, findings.map(({ rule }) => rule)]).toEqual([false, ["shell-missing"]]);
});

test("the first of two equal lines is told of the second", () => {
  const [{ message }] = answer("check-knows.crontab", 3, "03:00").findings;
  expect(message).toContain("line 4 repeats this one");
});

test("why does not say that nothing is wrong when the mail is lost", () => {
  const { stdout } = cli("why removed-mta.yaml --line 1 --at 03:00 -e debian", { cwd: CASES });
  expect(stdout).toContain("no mail program");
  expect(stdout).not.toContain("Nothing is wrong");
});

const once = (command) => `[ -f /tmp/set ] || { touch /tmp/set; ${command}; }`;

test.each([
  ["debian", "2025-10-26T01:52:26", `0 * * * * ${once("date -s '+200 min'")}`, [], "02:00"],
  [
    "openbsd",
    "2025-01-30T02:19:00",
    "20 2 * * * job",
    [{ after: "61s", zone: "Asia/Kolkata" }],
    "02:20",
  ],
  ["sysv", "2025-10-26T01:57:01", "54 1 * * * job", [{ after: "2194s", clock: "-40m" }], "01:54"],
  [
    "debian",
    "2025-10-26T01:44:46",
    "40 2 * * * job",
    [
      { after: "3037s", nofork: "40m" },
      { after: "5048s", clock: "+4h" },
    ],
    "02:40",
  ],
  [
    "heap",
    "2025-03-30T01:33:59",
    `23-58 1 * * * ${once("date -s '-7 min'")}`,
    [{ after: "2s", clock: "+4h" }],
    "01:28",
  ],
  [
    "cronie",
    "2025-03-30T01:17:33",
    "*/7 * * * * job",
    [
      { after: "1055s", clock: "-40m" },
      { after: "1202s", clock: "+4h" },
    ],
    "01:00",
  ],
  [
    "openbsd",
    "2025-03-30T01:23:05",
    `* * * * * ${once("date -s '-7 min'")}`,
    [{ after: "87s", stall: "40m" }],
    "01:18",
  ],
  [
    "solaris",
    "2025-01-30T01:38:59",
    `* 2 * * * ${once("date -s '-7 min'")}`,
    [{ after: "1381s", edit: { user: "root", text: null } }],
    "02:00",
  ],
  [
    "solaris",
    "2025-10-26T01:24:56",
    "* 2 * * * job",
    [
      { after: "564s", zone: "Asia/Kolkata" },
      { after: "4108s", clock: "+4h" },
    ],
    "02:00",
  ],
  [
    "heap",
    "2025-01-30T01:57:02",
    `* 1 * * * ${once("date -s '-7 min'")}`,
    [{ after: "4007s", zone: "Europe/Moscow" }],
    "01:51",
  ],
  [
    "solaris",
    "2025-10-26T01:59:44",
    "* * * * 0 job",
    [
      { after: "3007s", zone: "Asia/Kolkata" },
      { after: "4072s", clock: "+4h" },
    ],
    "02:08",
  ],
  [
    "heap",
    "2025-10-26T01:21:03",
    `0,20,40 1-3 * * * ${once("date -s '+12 min'")}`,
    [{ after: "2240s", zone: "Asia/Kolkata" }],
    "02:00",
  ],
  [
    "openbsd",
    "2025-01-30T01:51:46",
    "* 1-3 * * * job",
    [
      { after: "3195s", suspend: "12m" },
      { after: "3582s", zone: "Europe/Moscow" },
    ],
    "02:45",
  ],
  [
    "vixie",
    "2025-10-26T01:49:33",
    "* 1-3 * * * job",
    [
      { after: "3851s", clock: "+7m" },
      { after: "4745s", edit: { user: "root", text: "57 * * * * other\n" } },
    ],
    "02:54",
  ],
])("%s has a cause when two changes of time meet", (name, start, line, events, time) => {
  const crontabs = { root: `${line}\n` };
  const given = { zone: "Europe/Berlin", start, duration: "6h", crontabs, events };
  const at = `${start.slice(0, 10)}T${time}`;
  const answer = why(given, { line: 1, at, engines: [name] }).engines[name];
  const causes = [answer, answer.scheduling, ...answer.passes].map(({ cause }) => cause);
  expect(causes).not.toContain("unknown");
});

describe("a job that sets the clock once", () => {
  const once = (step) => `[ -f /tmp/set ] || { touch /tmp/set; date -s '${step}'; }`;
  const night = { zone: "Europe/Berlin", start: "2025-03-30T01:51", duration: "2h" };
  const crontabs = { root: `* * * * * ${once("-7 min")}\n` };

  test("does not make a minute that it goes back into look like the daemon's first", () => {
    const question = { line: 1, at: "2025-03-30T01:45", engines: ["openbsd"] };
    const { scheduling } = why({ ...night, crontabs }, question).engines.openbsd;
    expect(scheduling.sentence).toBe("all five fields matched");
  });

  test("has no part in the cause under an engine that never ran it", () => {
    const given = { ...night, crontabs, files: { "/etc/cron.d/queuedefs": "c.0j\n" } };
    const { disagreements } = compare(given, { engines: ["openbsd", "solaris"] });
    const lost = disagreements.find(({ first }) => first.includes("01:53"));
    expect(lost.engines.solaris.sentence).toMatch(/^queue c is full/);
  });

  test("does not move the minutes of an engine that cannot read its line", () => {
    const root = `*/7 1 * * * ${once("+200 min")}\n20 2 * * * job\n`;
    const events = [{ after: "10m", install: { user: "root", text: "0 0 * * * other\n" } }];
    const given = { start: "2025-01-30T01:51", duration: "2h", crontabs: { root }, events };
    const { disagreements } = compare(given, { engines: ["v7", "cronie"] });
    const { engines } = disagreements.find(({ text }) => text.endsWith("job"));
    expect(engines.v7.sentence).toBe("the line was not in the table at that time");
  });

  test("counts in the next runs, however busy the other lines are", () => {
    const root = `0,20,40 2 * * 2 ${once("+200 min")}\n${"* * * * * a | b\n".repeat(3)}`;
    const [line] = check({ ...night, crontabs: { root } }, { engines: ["freebsd"] }).lines;
    expect(JSON.stringify(line)).toContain("2025-04-01T02:00");
    expect(JSON.stringify(line)).not.toContain("2025-04-01T02:20");
  });
});

test("an early run is not put down to a step of the clock that came after it", () => {
  const events = [
    { after: "9m", zone: "UTC" },
    { after: "55m", clock: "-1h" },
  ];
  const crontabs = { root: "5 1-3 * * * job\n" };
  const given = {
    zone: "Europe/Berlin",
    start: "2025-01-30T01:46",
    duration: "4h",
    crontabs,
    events,
  };
  const { scheduling } = why(given, { line: 1, at: "2025-01-30T02:05", engines: ["solaris"] })
    .engines.solaris;
  expect(scheduling.sentence).toMatch(/^local time went back/);
});

test("a daemon that a signal has stopped for good has no next runs", () => {
  const next = (...signals) => {
    const events = signals.map((signal) => ({ after: "1s", signal }));
    const crontabs = { root: "*/7 * * * * job\n" };
    const given = { start: "2025-01-30T01:10", duration: "2h", crontabs, events };
    return JSON.stringify(check(given, { engines: ["vixie"] }).lines);
  };
  expect(next("STOP")).not.toContain("T01:14");
  expect(next("STOP", "CONT")).toContain("T01:14");
});
