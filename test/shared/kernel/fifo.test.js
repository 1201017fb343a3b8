import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  engines,
  O_RDONLY,
  O_RDWR,
  O_WRONLY,
  SIGCHLD,
  SIGHUP,
  SIGKILL,
  simulate,
  writeFile,
} from "../../../src/index.ts";
import { completeEngine } from "../../../src/shared/engine/own-engine.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { Simulation } from "../../../src/shared/simulation/simulation.ts";
import { Strace } from "../../../src/shared/simulation/strace.ts";
import { eventsOf, jobsOf, NAMES, scenario, shell, typed } from "../../helpers.js";

const FIFO = "/tmp/f";

/** Runs a program as the daemon, with the FIFO made. What it passes to `see` gets its second. */
function run(program, events = []) {
  const seen = [];
  const calls = [];
  function daemon(os) {
    os.mkfifo(FIFO, 0o666);
    return program(os, (...facts) => seen.push([simulation.machine.elapsed, ...facts]));
  }
  const engine = completeEngine(engines, { name: "test", base: "vixie", daemon });
  const plan = planScenario(scenario({ events }));
  const simulation = new Simulation(plan, engine, { events: ["sleep"], traceable: true });
  simulation.trace(new Strace(({ text }) => calls.push(text)));
  while (simulation.next < Infinity) simulation.step();
  const sleeps = simulation.takeEvents().map(({ elapsed, seconds }) => [elapsed, seconds]);
  return { seen, calls, sleeps, wakeups: simulation.costs.wakeups };
}

/** A daemon that holds both ends, and polls once. */
const pollFor = (seconds) =>
  function* (os, see) {
    os.signal(SIGHUP, () => {});
    const fd = os.open(FIFO, O_RDWR);
    const ready = yield* os.poll([fd], seconds);
    see(ready?.length ?? os.errno);
  };

const send = (after) => typed(after, `echo hello > ${FIFO}`);

describe("a FIFO", () => {
  test("needs a free name, and a writer that will not wait needs a reader", () => {
    const { seen } = run((os, see) => {
      see(os.stat(FIFO).kind, os.mkfifo(FIFO, 0o600), os.errno);
      see(os.open(FIFO, O_WRONLY), os.errno);
      see(os.open(FIFO, O_RDONLY), os.open(FIFO, O_WRONLY));
    });
    expect(seen).toEqual([
      [0, "fifo", false, "EEXIST"],
      [0, -1, "ENXIO"],
      [0, 3, 4],
    ]);
  });

  test("lets a waiting reader in, though the writer has come and gone", () => {
    function* reader(os, see) {
      const fd = yield* os.openWaiting(FIFO, O_RDONLY);
      see(yield* os.read(fd), yield* os.read(fd));
    }
    expect(run(reader, [send("7s")]).seen).toEqual([[7, "hello\n", ""]]);
  });

  test("forgets a reader that was killed while it waited", () => {
    const { seen } = run((os, see) => {
      const pid = os.fork((child) => child.openWaiting(FIFO, O_RDONLY));
      os.kill(pid, SIGKILL);
      see(writeFile(os, FIFO, "x"), os.errno);
    });
    expect(seen).toEqual([[0, false, "ENXIO"]]);
  });

  test("gives back what was written, in order, and loses the rest at the last close", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "b", "\0", "\n"), maxLength: 30 });
    const step = fc.oneof(text, fc.integer({ min: 1, max: 30 }), fc.constant(null));
    const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const expected = [];
      const { seen } = run(function* (os, see) {
        let fd = os.open(FIFO, O_RDWR);
        let unread = "";
        for (const each of steps) {
          if (each === null) {
            os.close(fd);
            fd = os.open(FIFO, O_RDWR);
            unread = "";
          } else if (typeof each === "string") {
            writeFile(os, FIFO, each);
            unread += each;
          } else {
            expected.push([0, unread.slice(0, each)]);
            unread = unread.slice(each);
            const ready = yield* os.poll([fd], 0);
            see(ready.length > 0 ? yield* os.readBytes(fd, each) : "");
          }
        }
      });
      expect(seen).toEqual(expected);
      expect(seen).toHaveLength(steps.filter(Number.isInteger).length);
    });
    fc.assert(property);
  });

  test("shares readBytes and openWaiting with ordinary files", () => {
    const { seen } = run(function* (os, see) {
      const fd = yield* os.openWaiting("/etc/passwd", O_RDONLY);
      see(yield* os.readBytes(fd, 4), yield* os.readBytes(fd, 2));
      see(yield* os.readBytes(fd, 0), os.errno);
    });
    expect(seen).toEqual([
      [0, "root", ":x"],
      [0, undefined, "EINVAL"],
    ]);
  });
});

describe("poll", () => {
  const stall = { after: "5s", stall: "20s" };
  const opensAndCloses = typed("10s", `: > ${FIFO}`);
  test.each([
    ["times out", 30, [], [30, 0]],
    ["only looks, with no time", 0, [], [0, 0]],
    ["ends when text comes", Infinity, [send("10s")], [10, 1]],
    ["is interrupted by a handler", 30, [{ after: "10s", signal: "HUP" }], [10, "EINTR"]],
    ["prefers text to its timeout", 30, [send("30s")], [30, 1]],
    ["prefers text from a later timer", 30, [typed("1s", `sleep 29; echo > ${FIFO}`)], [30, 1]],
    ["prefers text after a stall", 10, [stall, send("15s")], [25, 1]],
    ["prefers text to a signal", 30, [stall, { after: "6s", signal: "HUP" }, send("7s")], [25, 1]],
    ["is not ended by a writer with nothing to say", 30, [opensAndCloses], [30, 0]],
    [
      "keeps its timeout if the text is taken in a stall",
      60,
      [stall, send("6s"), typed("7s", `read x < ${FIFO}`)],
      [60, 0],
    ],
    ["does not count a suspension", 30, [{ after: "5s", suspend: "1m" }], [90, 0]],
  ])("%s", (_name, seconds, events, outcome) => {
    expect(run(pollFor(seconds), events).seen).toEqual([outcome]);
  });

  test("counts as one sleep and one wake-up, unless it does not block", () => {
    expect(run(pollFor(30), [opensAndCloses])).toMatchObject({ sleeps: [[0, 30]], wakeups: 1 });
    expect(run(pollFor(Infinity))).toMatchObject({ sleeps: [[0, Infinity]], wakeups: 0 });
    expect(run(pollFor(0))).toMatchObject({ sleeps: [], wakeups: 0 });
  });

  test("is interrupted by the SIGCHLD of a child that ended inside fork", () => {
    const { seen } = run(function* (os, see) {
      os.signal(SIGCHLD, () => {});
      os.fork(() => 0);
      see(yield* os.poll([], Infinity), os.errno);
    });
    expect(seen).toEqual([[0, undefined, "EINTR"]]);
  });

  test("picks out the descriptors that can be read, and refuses a closed one", () => {
    const { seen } = run(function* (os, see) {
      const [quiet] = os.pipe();
      const [ended, writing] = os.pipe();
      os.close(writing);
      see(yield* os.poll([quiet, ended], 9));
      see(yield* os.poll([quiet, writing], 9), os.errno);
    });
    expect(seen).toEqual([
      [0, [5]],
      [0, undefined, "EBADF"],
    ]);
  });

  test("leaves the pipe's queue, so that later text does not wake a sleep", () => {
    function* daemon(os, see) {
      yield* pollFor(5)(os, see);
      yield* os.sleep(60);
    }
    expect(run(daemon, [send("10s")]).wakeups).toBe(2);
  });
});

test("a trace shows mkfifo, an open that blocks, poll, and NULs", () => {
  function* daemon(os) {
    const fd = yield* os.openWaiting(FIFO, O_RDONLY);
    os.open(FIFO, O_WRONLY);
    yield* os.poll([fd], Infinity);
    yield* os.readBytes(fd, 26);
    yield* os.poll([fd], 5);
  }
  const { calls } = run(daemon, [typed("1s", String.raw`printf 'a\0\0%s' '\\u0000' > ${FIFO}`)]);
  expect(calls).toEqual(
    expect.arrayContaining([
      'mkfifo("/tmp/f", 0666) = 0',
      'open("/tmp/f", O_RDONLY <unfinished ...>',
      "<... open resumed>) = 3",
      "poll([3], no timeout) = [3]",
      String.raw`read(3, 26) = "a\0\0\\\\u0000"`,
      "poll([3], 5 s) = 0 (Timeout)",
    ]),
  );
});

test("niceness is inherited and bounded, and only root may lower it", () => {
  const { seen } = run((os, see) => {
    const niceness = (of) => of.processes().find(({ pid }) => pid === of.getpid()).niceness;
    see(os.nice(-30), niceness(os));
    os.fork((child) => {
      child.setuid(1);
      see(child.nice(2), child.nice(-1), child.errno, niceness(child));
    });
  });
  expect(seen).toEqual([
    [0, true, -20],
    [0, true, false, "EPERM", -18],
  ]);
});

describe("a FIFO where a file is expected", () => {
  test("is replaced by a scenario's write", () => {
    const events = [
      typed("0s", `mkfifo ${FIFO}`),
      { after: "0s", write: { path: FIFO, text: "x" } },
    ];
    expect(shell(`test -f ${FIFO} && cat ${FIFO}`, { events }).stdout).toBe("x");
  });

  test.each(NAMES)("in /etc/cron.d does not stop %s", (name) => {
    const rest = { crontabs: { root: "3 * * * * true\n" } };
    const events = [typed("1s", "mkdir -p /etc/cron.d; mkfifo /etc/cron.d/pipe")];
    expect(jobsOf(name, { ...rest, events })).toEqual(jobsOf(name, rest));
    expect(jobsOf(name, rest)).toHaveLength(1);
  });

  test("is marked as not simulated if a daemon loads it as a table", () => {
    const notices = eventsOf("notice", "vixie", {
      events: [typed("1s", "mkfifo /var/cron/tabs/root")],
    });
    expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining("wait for a writer")]);
  });

  test("holds up the job that opens it, and no other", () => {
    const crontabs = { root: `1 * * * * mkfifo ${FIFO}; cat ${FIFO}\n3 * * * * echo > ${FIFO}\n` };
    const exits = [...simulate(scenario({ crontabs }), "debian", { events: ["exit"] })];
    expect(exits.map(({ elapsed, status }) => [elapsed, status])).toEqual([
      [151, 0],
      [151, 0],
    ]);
  });
});
