import { expect, test } from "vitest";
import { jobsOf, shell, typed } from "../helpers.js";

const crontabs = { root: "* * * * * sleep 50\n" };

test("init adopts the job, and the middle process is no zombie", () => {
  const rows = shell("ps", { on: "v7", crontabs }).stdout.trim().split("\n").slice(1);
  expect(
    rows
      .map((row) => row.trim().split(/ +/))
      .map(([user, , ppid, , state, name]) => [user, ppid, state, name]),
  ).toEqual([
    ["root", "0", "S", "init"],
    ["daemon", "1", "S", "sleep"],
    ["daemon", "1", "S", "/etc/cron"],
    ["root", "1", "R", "ps"],
  ]);
});

test("nothing stops a second daemon, which runs every job again", () => {
  const rest = {
    duration: "1m",
    crontabs: { root: "1 * * * * a\n" },
    events: [typed("1s", "/etc/cron")],
  };
  expect(jobsOf("v7", rest)).toEqual(["30 a", "30 a"]);
});

test("a fork that fails loses the job, and the daemon goes on", () => {
  const rest = {
    duration: "2m",
    crontabs: { root: "1,2 * * * * a\n" },
    events: [{ after: "1s", nofork: "1m" }],
  };
  expect(jobsOf("v7", rest)).toEqual(["90 a"]);
});
