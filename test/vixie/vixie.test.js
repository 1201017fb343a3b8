import { describe, expect, test } from "vitest";
import { eventsOf, jobsOf, shell, typed } from "../helpers.js";

const FAMILY = ["vixie", "freebsd", "openbsd", "debian", "cronie"];

test("a step of 0 hangs the daemon, and with it every table", () => {
  const crontabs = { alice: "* * * * * fine\n", bob: "*/0 * * * * job\n" };
  expect(eventsOf("hang", "vixie", { crontabs })).toMatchObject([
    { elapsed: 0, daemon: true, reason: expect.stringContaining("step of 0") },
  ]);
  expect(jobsOf("vixie", { crontabs })).toEqual([]);
});

test("a command is cut at 999 bytes, and Debian refuses it", () => {
  const crontabs = (length) => ({
    root: `1 * * * * ${"é".repeat(400)}${"x".repeat(length - 800)}\n`,
  });
  expect(Buffer.byteLength(eventsOf("job", "vixie", { crontabs: crontabs(1200) })[0].command)).toBe(
    999,
  );
  expect(
    [998, 999].map((length) => jobsOf("debian", { crontabs: crontabs(length) }).length),
  ).toEqual([1, 0]);
});

test("logs in its own format, with control bytes made visible", () => {
  expect(
    eventsOf("log", "vixie", { crontabs: { alice: "1 * * * * echo é\u0007\n" } }).map(
      ({ text }) => text,
    ),
  ).toEqual([
    "CRON (01/20-12:00:30-101) STARTUP (fork ok)",
    "alice (01/20-12:01:00-103) CMD (echo \\303\\251^G)",
  ]);
});

test("a hangup reopens the log, and does not reload", () => {
  const rotate = typed("40s", "mv /var/cron/log /var/cron/old");
  const logged = (events) =>
    shell("sleep 200; cat /var/cron/log", { crontabs: { root: "3 * * * * job\n" }, events }).stdout;
  expect(logged([rotate])).toBe("");
  expect(logged([rotate, typed("50s", "kill -HUP $(cat /var/run/cron.pid)")])).toContain(
    "CMD (job)",
  );
  const events = [
    { after: "1s", edit: { user: "root", text: "* * * * * new\n" } },
    { after: "2s", signal: "HUP" },
  ];
  expect(
    jobsOf("vixie", { duration: "1m", crontabs: { root: "* * * * * old\n" }, events }),
  ).toEqual(["30 old"]);
});

describe.each(FAMILY)("%s", (name) => {
  test("a second daemon fails on the lock", () => {
    expect(shell("/usr/sbin/cron", { on: name })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/can't lock .* otherpid may be 101/),
    });
  });

  test("a running job does not keep a new daemon from starting", () => {
    expect(
      jobsOf(name, {
        duration: "2m",
        crontabs: { root: "* * * * * sleep 500\n" },
        events: [{ after: "40s", restart: "5s" }],
      }),
    ).toHaveLength(2);
  });

  test("a fork that fails loses the run, and is logged", () => {
    const rest = {
      duration: "2m",
      crontabs: { root: "* * * * * job\n" },
      events: [{ after: "20s", nofork: "20s" }],
    };
    expect(jobsOf(name, rest)).toHaveLength(1);
    expect(eventsOf("log", name, rest).filter(({ text }) => /can't fork/i.test(text))).toHaveLength(
      1,
    );
  });

  test("@reboot runs at each restart, or only once a boot", () => {
    const events = [
      { after: "1m", restart: "0s" },
      { after: "2m", reboot: "5s" },
    ];
    const wanted = ["debian", "cronie"].includes(name)
      ? ["0 up", "125 up"]
      : ["0 up", "60 up", "125 up"];
    expect(jobsOf(name, { crontabs: { root: "@reboot up\n" }, events })).toEqual(wanted);
  });
});

test("SIGCHLD cuts the daemon's sleep short, and it sleeps again for the rest", () => {
  const sleeps = eventsOf("sleep", "vixie", {
    duration: "100s",
    crontabs: { root: "1 * * * * sleep 25\n" },
  });
  expect(sleeps.map(({ elapsed, seconds }) => [elapsed, seconds])).toEqual([
    [0, 30],
    [30, 60],
    [55, 35],
    [90, 60],
  ]);
});

test("freebsd catches up at exactly ten minutes behind, and resyncs beyond", () => {
  const run = (clock) =>
    jobsOf("freebsd", { crontabs: { root: "5 12 * * * job\n" }, events: [{ after: "5s", clock }] });
  expect([run("+600s"), run("+601s")]).toEqual([["30 job"], []]);
});

test("freebsd waits at exactly ten minutes ahead, and resyncs beyond", () => {
  const run = (clock) =>
    jobsOf("freebsd", {
      crontabs: { root: "52 11 * * * job\n" },
      events: [{ after: "5s", clock }],
    });
  expect([run("-600s"), run("-601s")]).toEqual([[], ["91 job"]]);
});

test("v7 ignores a hangup", () => {
  expect(
    jobsOf("v7", {
      crontabs: { root: "2 * * * * job\n" },
      events: [{ after: "5s", signal: "HUP" }],
    }),
  ).toEqual(["90 job"]);
});

test.each(["vixie", "debian", "cronie"])("%s gives each job the variables above it", (name) => {
  const root = "A=1\n1 * * * * one\n__proto__=p\nA=2\n2 * * * * two\nB=3\n";
  const variables = eventsOf("job", name, { crontabs: { root } }).map(({ env }) =>
    Object.entries(env).filter(([key]) => ["A", "B", "__proto__"].includes(key)),
  );
  expect(variables.map(String)).toEqual(["A,1", "A,2,__proto__,p"]);
});
