// Each requirement of docs/assignment.md is taken out of a solution, which must then lose marks.
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { modelOf } from "../../src/shared/course/mark.ts";
import { isAsGood } from "../../src/shared/course/marking/case.ts";
import { observe } from "../../src/shared/course/marking/observe.ts";
import { chooseCases } from "../../src/shared/course/marking/topics.ts";
import { completeEngine } from "../../src/shared/engine/own-engine.ts";
import { engine } from "../helpers.js";
import { solution } from "./faulty.js";

const SOLUTIONS = {
  vixie: "6-clock.mjs",
  openbsd: "7-virtual-clock.mjs",
  debian: "8-summer-time.mjs",
};
const models = new Map(Object.keys(SOLUTIONS).map((name) => [name, modelOf(engine(name))]));
const { cases } = chooseCases({ count: 80 });

/** Whether the changed solution fails one of the topic's cases in the usual set. */
function losesMarks(against, topic, from, to) {
  const text = solution(SOLUTIONS[against]);
  expect(text).toContain(from);
  const describe = new Function(text.replace(from, to).replace("export default", "return"))();
  const mine = completeEngine(library.engines, describe(library));
  const asked = cases
    .filter((each) => each.topic === topic)
    .flatMap((each) => [each.further ?? [], each]);
  return asked.flat().some((each) => {
    const expected = models.get(against)(each);
    return observe(each, mine).some((given, index) => !isAsGood(given, expected[index]));
  });
}

const SET_GROUP = "os.setgid(owner.pw_gid);";
const SET_USER = "os.setuid(owner.pw_uid);";
const BOTH_TIMES = "Math.max(os.stat(SPOOL).mtime, os.stat(SYSTEM_TABLE)?.mtime ?? 0)";
const MATCHES = "line.matches(tm)";

/** Stands for a matcher that ignores one field. */
function ignoring(field, count) {
  return `[...Array(${count}).keys()].some((any) => line.matches({ ...tm, ${field}: any }))`;
}

test.each([
  ["every user's table", "users", "os.readdir(SPOOL)", '["root"]'],
  ["/etc/crontab", "users", "readTable(os, SYSTEM_TABLE, undefined)", "[]"],
  ["the user on each of its lines", "users", "TABLE, undefined)", 'TABLE, os.getpwnam("root"))'],
  ["setgid", "users", SET_GROUP, ""],
  ["setuid", "users", SET_USER, ""],
  ["setgid before setuid", "users", SET_GROUP, SET_USER + SET_GROUP],
  ["more than seteuid", "users", "os.setuid(", "os.seteuid("],
  [
    "giving up root in a child only",
    "users",
    "queue.set(line, [",
    "os.setuid(os.getpwnam(line.user).pw_uid), queue.set(line, [",
  ],
  ["a directory", "environment", "os.chdir(line.env.HOME);", ""],
  ["HOME", "environment", "line.env.HOME", "owner.pw_dir"],
  ["SHELL", "environment", "line.env.SHELL, [line.env.SHELL", '"/bin/sh", ["sh"'],
  ["the variables", "environment", "line.command], line.env)", "line.command], {})"],
  ["the job's input", "mail", "os.write(weWrite, line.stdin)", ""],
  ["the end of its input", "mail", "os.close(weWrite);", ""],
  ["ignoring SIGPIPE", "mail", "os.signal(SIGPIPE, SIG_IGN);", ""],
  ["its output", "mail", "child.dup2(jobWrites, STDOUT);", ""],
  ["its errors", "mail", "child.dup2(jobWrites, STDERR);", ""],
  ["the end of its output", "mail", "os.close(jobWrites);", ""],
  ["silence for a silent job", "mail", ' || output === ""', ""],
  ["a subject", "mail", "Subject: ", "About: "],
  ["an empty line", "mail", "\\n\\n", "\\n"],
  ["MAILTO", "mail", "line.env.MAILTO ?? ", ""],
  ["mail to the owner", "mail", "?? line.user", '?? "root"'],
  ["an empty MAILTO", "mail", "MAILTO ??", "MAILTO ||"],
  ["reading before waiting", "mail", "const output =", "yield* os.wait(pid); const output ="],
  [
    "a child to do the reading",
    "mail",
    "os.fork((child) => supervise(child, line, due))",
    "yield* supervise(os, line, due)",
  ],
  ["reaping", "leaks", "while (os.reap());", ""],
  ["reaping every child", "leaks", "while (os.reap());", "os.reap();"],
  ["closing a table", "leaks", "os.close(fd);", ""],
  ["closing the job's pipes", "leaks", "[jobReads, weWrite, weRead, jobWrites]", "[weWrite]"],
  ["reading again", "reload", "tables = reload(os, tables);", ""],
  ["reading only after a change", "reload", "mtime === tables?.mtime", "false"],
  ["the spool's time", "reload", BOTH_TIMES, "os.stat(SYSTEM_TABLE)?.mtime ?? 0"],
  ["the time of /etc/crontab", "reload", BOTH_TIMES, "os.stat(SPOOL).mtime"],
  ["a change to an earlier time", "back", "mtime === tables?.mtime", "mtime <= tables?.mtime"],
  ["the count", "forward", "target += 60", "target = os.time() + 60 - (os.time() % 60)"],
  ["the count, backwards", "back", "target += 60", "target = Math.min(target, os.time()) + 60"],
  ["catching up first", "stall", "if (target > os.time())", "if (true)"],
  [
    "one start for each line",
    "stall",
    "[line, due] of queue)",
    "[line, due] of queue) for (const _ of due)",
  ],
  ["the minute", "syntax", MATCHES, ignoring("tm_min", 60)],
  ["the hour", "forward", MATCHES, ignoring("tm_hour", 24)],
  ["the day of the month", "days", MATCHES, ignoring("tm_mday", 32)],
  ["the month", "days", MATCHES, ignoring("tm_mon", 12)],
  ["any month but January", "days", MATCHES, "line.matches({ ...tm, tm_mon: 0 })"],
  ["the day of the week", "days", MATCHES, ignoring("tm_wday", 7)],
  ["local time", "dst", "os.localtime(", "cronology.gmtime("],
])("a daemon without %s loses marks for %s", (_, topic, from, to) => {
  expect(losesMarks("vixie", topic, from, to)).toBe(true);
});

test.each([
  ["pclose", "yield* pclose(os, sendmail);"],
  ["wait", "yield* os.wait(pid);"],
  ["close of the input's reading end", "os.close(jobReads);"],
  ["close of the output's reading end", "os.close(weRead);"],
])("a supervisor's %s is not marked, since its exit does as much", (_, from) => {
  expect(losesMarks("vixie", "mail", from, "")).toBe(false);
  expect(losesMarks("vixie", "leaks", from, "")).toBe(false);
});

test.each([
  ["making up fixed jobs", "forward", "lines.filter((line) => !isWild(line))", "[]"],
  ["making up a short delay", "stall", "jump > 0 && jump <= 5", "jump === 1"],
  ["a limit on a short delay", "stall", "jump <= 5", "jump <= 180"],
  ["holding fixed jobs back", "back", "Math.max(virtual, now)", "now"],
  ["wildcards that follow the clock", "back", "if (!isSmall) startJobs", "if (false) startJobs"],
  ["a star in the minute", "forward", ' || minute.startsWith("*")', ""],
  ["a star in the hour", "forward", ' || hour.startsWith("*")', ""],
  ["a limit on a jump forward", "forward", "jump > 180 || ", ""],
  ["a limit on a jump back", "back", " || jump <= -180", ""],
  ["three hours forward", "forward", "jump > 180", "jump > 120"],
  ["three hours back", "back", "jump <= -180", "jump <= -120"],
  ["OpenBSD's parser", "syntax", 'name === "openbsd"', 'name === "vixie"'],
])("a virtual clock without %s loses marks for %s", (_, topic, from, to) => {
  expect(losesMarks("openbsd", topic, from, to)).toBe(true);
});

test.each([
  ["local minutes", "dst", " + os.localtime(now).tm_gmtoff", ""],
  ["its spool", "reboot", "/var/spool/cron/crontabs", "/tmp"],
  ["its parser", "syntax", 'name === "debian"', 'name === "openbsd"'],
  [
    "a look after the sleep",
    "reload",
    "yield* os.sleep(61 - (os.time() % 60));\n      tables = reload(os, tables);",
    "tables = reload(os, tables); yield* os.sleep(61 - (os.time() % 60));",
  ],
])("Debian's daemon without %s loses marks for %s", (_, topic, from, to) => {
  expect(losesMarks("debian", topic, from, to)).toBe(true);
});
