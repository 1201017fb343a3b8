import { expect, test } from "vitest";
import { simulate } from "../../../src/index.ts";
import { engine, scenario, shell, typed } from "../../helpers.js";
import { ATJOBS, events, jobs, log, outputs, queued, START, type } from "./machine.js";

const NAME = `${START + 90}.a`;
const SCRIPT = `${ATJOBS}/${NAME}`;
const TEA = queued("0s", "12:02", "echo tea");

test("a job starts on the second, as its owner, with no atrun, and its output is mailed", () => {
  const given = { events: [queued("0s", "12:02", "whoami; exit 3")] };
  expect(events("output", given)[0].stderr).toBe(`job ${NAME} at Sat Jan 20 12:02:00 2001\n`);
  expect(events("job", given)).toMatchObject([
    { elapsed: 90, user: "alice", command: SCRIPT, file: SCRIPT, line: 0, due: [] },
  ]);
  expect(events("exit", given)).toMatchObject([{ command: SCRIPT, status: 3 }]);
  expect(events("mail", given)).toMatchObject([
    { to: "alice", subject: 'Output from "at" command' },
  ]);
  expect(outputs(given)).toEqual(["alice\n"]);
  expect(log(given)[1]).toBe(`>  CMD: ${NAME}`);
});

test("a job keeps the directory and the variables with which it was queued", () => {
  const command = "cd /tmp; echo 'pwd; echo $TEA' | TEA='earl grey' at now";
  expect(outputs({ events: [typed("1s", command, "alice")] })).toEqual(["/tmp\nearl grey\n"]);
});

test("the script is its user's, in a spool that only root can read", () => {
  expect(type(`ls -l ${ATJOBS}`, { events: [TEA] }).stdout).toMatch(/^-rw------- .*alice/m);
  expect(type(`ls ${ATJOBS}`, { user: "alice" }).stderr).toContain("Permission denied");
});

test("at is set-uid only where the daemon runs the jobs", () => {
  expect(type("ls -l /bin/at").stdout).toMatch(/^-rws/);
  expect(shell("ls -l /bin/at").stdout).toMatch(/^-rwx/);
});

test("-f reads with the caller's rights", () => {
  const before = [typed("0s", "echo id > /tmp/a; cp /tmp/a /tmp/secret; chmod 600 /tmp/secret")];
  const given = { user: "alice", events: before };
  expect(type("at -f /tmp/a noon", given).status).toBe(0);
  expect(type("at -f /tmp/secret noon", given).stderr).toBe("at: /tmp/secret: Permission denied\n");
});

test("a second job for the same second gets the next one", () => {
  expect(jobs({ events: [TEA, TEA] })).toEqual([`90 ${SCRIPT}`, `91 ${ATJOBS}/${START + 91}.a`]);
});

test("-l lists the caller's jobs in order of time, and root sees all", () => {
  const before = [TEA, queued("0s", "-q d 12:01", "true", "bob")];
  const list = (command, user) => type(command, { user, events: before }).stdout;
  const alices = `${NAME}\tSat Jan 20 12:02:00 2001\talice\n`;
  const bobs = `${START + 30}.d\tSat Jan 20 12:01:00 2001\tbob\n`;
  expect(list("at -l", "alice")).toBe(alices);
  expect(list("at -l", "root")).toBe(bobs + alices);
  expect(list("at -l -q d", "root")).toBe(bobs);
  expect(list(`at -l ${NAME}`, "root")).toBe(alices);
});

test.each([
  ["alice", 0, []],
  ["root", 0, []],
  ["bob", 1, [`90 ${SCRIPT}`]],
])("-r of alice's job by %s", (user, status, wanted) => {
  const given = { events: [TEA, typed("1s", `at -r ${NAME}`, user)] };
  expect(events("output", given)[1].status).toBe(status);
  expect(jobs(given)).toEqual(wanted);
});

test.each([
  ["at -r ../crontabs/alice", "no such job"],
  ["at -r", "missing operand"],
  ["at -q c noon", "reserved"],
  ["at -q ../x noon", "one letter"],
  ["at -t 203801200000", "January 2038"],
  ["at teatime", "give a time"],
])("`%s` is refused", (command, message) => {
  const { stderr, status } = type(command, { user: "alice", crontabs: { alice: "# mine\n" } });
  expect(stderr).toContain(message);
  expect(status).toBe(1);
});

test.each([
  ["a reboot", { after: "10s", reboot: "20s" }, 90],
  ["a reboot that outlasts its time", { after: "10s", reboot: "2m" }, 130],
  ["a rebuild", { after: "10s", clock: "-1m" }, 150],
  ["a step forward", { after: "10s", clock: "+1h" }, 90],
  ["a failure of fork", { after: "80s", nofork: "20s" }, 150],
])("a job runs once across %s", (_title, event, elapsed) => {
  expect(jobs({ duration: "10m", events: [TEA, event] })).toEqual([`${elapsed} ${SCRIPT}`]);
});

test("a rebuild drops overdue lines, but finds an overdue job again", () => {
  const crontabs = { root: "1 12 * * * first\n3 12 * * * dropped\n" };
  const given = { crontabs, events: [TEA, { after: "10s", clock: "+1h" }] };
  expect(jobs(given)).toEqual(["30 first", `30 ${SCRIPT}`]);
});

test("a job that is still running is not started again by a new daemon", () => {
  const given = { events: [queued("0s", "12:02", "sleep 60"), { after: "100s", restart: "0s" }] };
  expect(jobs(given)).toEqual([`90 ${SCRIPT}`]);
});

test("with no daemon it warns, and the next daemon runs the job", () => {
  const given = { events: [{ after: "1s", restart: "1m" }, queued("2s", "12:02", "true")] };
  expect(events("output", given)[0].stderr).toContain("at: warning: cron may not be running");
  expect(jobs(given)).toEqual([`90 ${SCRIPT}`]);
});

test("a job that runs away is stopped, and the daemon goes on", () => {
  const given = {
    crontabs: { root: "3 12 * * * later\n" },
    events: [queued("0s", "12:02", "while :; do :; done")],
  };
  expect(events("notice", given)[0].text).toContain(`stopped the command \`${SCRIPT}\``);
  expect(jobs(given)).toEqual([`90 ${SCRIPT}`, "150 later"]);
});

test("a user's engine borrows at(1) from its base", () => {
  const own = { name: "mine", base: "solaris", daemon: engine("solaris").daemon };
  const started = [...simulate(scenario({ events: [TEA] }), own, { events: ["job"] })];
  expect(started).toMatchObject([{ elapsed: 90, command: SCRIPT }]);
});
