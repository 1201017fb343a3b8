import { expect, test } from "vitest";
import { ATJOBS, events, jobs, notices, outputs, QUEUEDEFS, queued, START } from "./machine.js";

const limits = (text) => ({ [QUEUEDEFS]: `${text}\n` });
const TWO = { root: "1 12 * * * sleep 50\n1 12 * * * second\n" };

test("a job that finds its queue full tries again, and the log says so", () => {
  const given = { files: limits("c.1j30w"), crontabs: TWO };
  expect(jobs(given)).toEqual(["30 sleep 50", "90 second"]);
  expect(notices(given)).toEqual([
    "30 c queue max run limit reached",
    "30 rescheduling a cron job",
    "60 c queue max run limit reached",
    "60 rescheduling a cron job",
  ]);
});

test("queues a, c and d are counted apart", () => {
  const given = {
    files: limits("a.1j20w\nc.1j"),
    crontabs: { root: "1 12 * * * sleep 100\n" },
    events: ["12:02", "12:02", "-q d 12:02"].map((words) => queued("0s", words, "sleep 10")),
  };
  expect(jobs(given)).toEqual([
    "30 sleep 100",
    `90 ${ATJOBS}/${START + 90}.a`,
    `90 ${ATJOBS}/${START + 90}.d`,
    `111 ${ATJOBS}/${START + 91}.a`,
  ]);
  expect(notices(given)).toEqual(["91 a queue max run limit reached", "91 rescheduling at job"]);
});

test.each([
  ["", "alice", 2],
  ["c.7n", "alice", 7],
  ["a.7n", "alice", 2],
  ["c.99n", "alice", 19],
  ["c.7n", "root", 0],
])("with queuedefs %j, a job of %s has niceness %i", (text, user, niceness) => {
  const given = { files: limits(text), crontabs: { [user]: "1 12 * * * nice\n" } };
  expect(outputs(given)).toEqual([`${niceness}\n`]);
});

test("a job of at(1) has the niceness of its own queue", () => {
  const given = { files: limits("a.5n\nc.7n"), events: [queued("0s", "now", "nice")] };
  expect(outputs(given)).toEqual(["5\n"]);
});

test("a change of queuedefs needs no message", () => {
  const write = { after: "40s", write: { path: QUEUEDEFS, text: "c.9n\n" } };
  const given = { crontabs: { alice: "1,2 12 * * * nice\n" }, events: [write] };
  expect(outputs(given)).toEqual(["2\n", "9\n"]);
});

test("a wait of 0 seconds is taken as 1, with a notice", () => {
  const given = { files: limits("c.1j0w"), crontabs: TWO };
  expect(jobs(given)).toEqual(["30 sleep 50", "80 second"]);
  expect(events("notice", given)[0].text).toContain("a wait of 0 seconds");
});

test("a line that cannot be forked is treated as if its queue were full", () => {
  const crontabs = { root: "1 12 * * * once\n1,2 12 * * * twice\n" };
  const given = { crontabs, events: [{ after: "20s", nofork: "20s" }] };
  expect(jobs(given)).toEqual(["90 once", "90 twice"]);
  expect(notices(given).slice(0, 2)).toEqual(["30 cannot fork", "30 rescheduling a cron job"]);
});
