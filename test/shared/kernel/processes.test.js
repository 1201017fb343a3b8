import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { close, dup, dup2 } from "../../../src/shared/kernel/descriptors.ts";
import { exec } from "../../../src/shared/kernel/exec.ts";
import { flock } from "../../../src/shared/kernel/flock.ts";
import { fork } from "../../../src/shared/kernel/fork.ts";
import { SET_UID } from "../../../src/shared/kernel/inode.ts";
import { open } from "../../../src/shared/kernel/open.ts";
import { drain, openPipe, PIPE_CAPACITY } from "../../../src/shared/kernel/pipe.ts";
import { read, write } from "../../../src/shared/kernel/read-write.ts";
import { setSignalAction } from "../../../src/shared/kernel/signals.ts";
import { sleep } from "../../../src/shared/kernel/sleep.ts";
import {
  LOCK_EX,
  LOCK_NB,
  LOCK_SH,
  O_CLOEXEC,
  O_CREAT,
  O_RDONLY,
  O_WRONLY,
  SIG_IGN,
  SIGCHLD,
  SIGHUP,
  SIGINT,
  SIGKILL,
  SIGPIPE,
  SIGTERM,
} from "../../../src/shared/kernel/syscalls.ts";
import { ANY_CHILD, reap, wait } from "../../../src/shared/kernel/wait.ts";
import { LIMITS } from "../../../src/shared/limits.ts";
import { bareMachine, ROOTS, run, runOn, runWithOs } from "./bare-machine.js";

const create = (process, path, flags = 0) => open(process, path, O_WRONLY | O_CREAT | flags, 0o644);
const textOf = ({ disk }, path) => disk.read(disk.find(path));
const pidsOf = ({ processes }) => processes.all().map(({ pid }) => pid);

test("the kernel imports nothing from above it, and never speaks of cron", () => {
  const room = new URL("../../../src/shared/kernel/", import.meta.url);
  const text = readdirSync(room)
    .map((name) => readFileSync(new URL(name, room), "utf8"))
    .join("");
  expect(new Set(text.match(/(?<=from ")\.\.[^"]*/g))).toEqual(
    new Set(["../limits.ts", "../memoize.ts", "../time/calendar.ts", "../time/zone.ts"]),
  );
  expect(text.match(/\b(cron\w*|jobs?|costs?)\b/gi)).toBeNull();
});

describe("fork", () => {
  test("a child inherits who and where its parent is, and what it changes stays its own", () => {
    const inherited = { uid: 7, euid: 8, savedUid: 9, gid: 10, cwd: "/x", session: 100 };
    const memory = { argv: ["p"], environ: { A: "1" }, title: "t" };
    run(function* (parent) {
      Object.assign(parent, inherited, memory);
      const pid = fork(parent, (child) => {
        expect(child).toMatchObject({ ...inherited, ...memory, pid: 101 });
        setSignalAction(child, SIGHUP, () => {});
        return 3;
      });
      expect([parent.caught, parent.handlers]).toEqual([0, []]);
      expect(yield* wait(parent, pid)).toEqual({ pid: 101, status: 3 });
    });
  });

  test("parent and child share a position, but not a descriptor table", () => {
    run(function* (parent, machine) {
      const fd = create(parent, "/out");
      const pid = fork(parent, (child) => {
        write(child, fd, "child ");
        close(child, fd);
      });
      yield* wait(parent, pid);
      write(parent, fd, "parent");
      expect(textOf(machine, "/out")).toBe("child parent");
    });
  });

  test("it fails while memory is short, and uses no pid", () => {
    run(function* (parent, { processes }) {
      processes.forksFailUntil = 5;
      expect([fork(parent, () => 0), parent.errno]).toEqual([-1, "EAGAIN"]);
      yield* sleep(parent, 5);
      expect(fork(parent, () => 0)).toBe(101);
    });
  });
});

describe("exit and wait", () => {
  test("wait blocks for its own child, and leaves the others as zombies", () => {
    run(function* (parent, machine) {
      const slow = fork(parent, function* (child) {
        yield* sleep(child, 9);
        return 256 + 2;
      });
      const quick = fork(parent, (child) => sleep(child, 1));
      expect(reap(parent, ANY_CHILD)).toBeUndefined();
      expect(yield* wait(parent, slow)).toEqual({ pid: slow, status: 2 });
      expect([machine.elapsed, pidsOf(machine)]).toEqual([9, [1, 100, quick]]);
      expect(reap(parent, ANY_CHILD)).toEqual({ pid: quick, status: 0 });
      expect([yield* wait(parent, ANY_CHILD), parent.errno]).toEqual([undefined, "ECHILD"]);
    });
  });

  test("init adopts a living orphan, and clears away a dead one", () => {
    run(function* (grandparent, machine) {
      const pid = fork(grandparent, (parent) => {
        fork(parent, () => 0);
        fork(parent, (orphan) => sleep(orphan, 1));
      });
      yield* wait(grandparent, pid);
      expect(machine.processes.init.children.map((child) => child.pid)).toEqual([100, 103]);
      yield* sleep(grandparent, 2);
      expect(pidsOf(machine)).toEqual([1, 100]);
    });
  });
});

describe("exec", () => {
  test("it keeps descriptors and ignored signals, and drops handlers and O_CLOEXEC files", () => {
    const machine = bareMachine();
    let seen;
    const inode = machine.disk.create("/sh", "file", { mode: 0o755 | SET_UID, uid: 5, gid: 0 });
    inode.program = ({ files, ignored, caught, uid, euid }, argv) => {
      seen = { open: files.map(Boolean), ignored, caught, uid, euid, argv };
    };
    machine.disk.put("/script", "#!/sh -e\n", ROOTS);
    runOn(machine, function* (process) {
      create(process, "/closed", O_CLOEXEC);
      create(process, "/kept");
      setSignalAction(process, SIGHUP, SIG_IGN);
      setSignalAction(process, SIGINT, () => {});
      expect([exec(process, "/missing", [], {}), process.errno]).toEqual([false, "ENOENT"]);
      if (exec(process, "/script", ["script", "x"], {})) yield;
    });
    expect(seen).toEqual({
      open: [false, true],
      ignored: 1 << SIGHUP,
      caught: 0,
      uid: 0,
      euid: 5,
      argv: ["/sh", "-e", "/script", "x"],
    });
  });
});

describe("descriptors", () => {
  test("dup2 closes what the target led to, but does not close a descriptor onto itself", () => {
    run(function* (process, machine) {
      const [reading, writing] = openPipe(process);
      expect(dup2(process, writing, writing)).toBe(writing);
      expect(process.files[reading].pipe.writers).toBe(1);
      const fd = create(process, "/out");
      dup2(process, fd, writing);
      write(process, fd, "a");
      write(process, writing, "b");
      expect([yield* read(process, reading, Infinity), textOf(machine, "/out")]).toEqual([
        "",
        "ab",
      ]);
      expect([dup2(process, 9, fd), dup2(process, fd, -1)]).toEqual([-1, -1]);
      close(process, reading);
      expect(dup(process, fd, 0)).toBe(reading);
    });
  });

  test("shared locks go together, and keep an exclusive one out", () => {
    run(function* (process) {
      const [first, second, third] = [1, 2, 3].map(() => create(process, "/lock"));
      expect(yield* flock(process, first, LOCK_SH)).toBe(true);
      expect(yield* flock(process, second, LOCK_SH)).toBe(true);
      close(process, first);
      expect(yield* flock(process, third, LOCK_EX | LOCK_NB)).toBe(false);
      close(process, second);
      expect(yield* flock(process, third, LOCK_EX | LOCK_NB)).toBe(true);
      expect([write(process, open(process, "/lock", O_RDONLY, 0), "x"), process.errno]).toEqual([
        false,
        "EBADF",
      ]);
    });
  });
});

describe("pipes", () => {
  test("a reader that keeps the writing end open waits for itself for ever", () => {
    const stuck = runOn(bareMachine(), function* (parent) {
      const [reading, writing] = openPipe(parent);
      fork(parent, (child) => close(child, writing));
      yield* read(parent, reading, Infinity);
    });
    expect([stuck.state, stuck.call]).toEqual(["sleeping", "read"]);
  });

  test("a writer sleeps on a full pipe until the reader takes from it", () => {
    run(function* (parent, machine) {
      const [reading, writing] = openPipe(parent);
      const pid = fork(parent, function* (child) {
        write(child, writing, `line\n${"x".repeat(PIPE_CAPACITY)}`);
        yield* drain(child, writing);
        return machine.elapsed;
      });
      yield* sleep(parent, 4);
      expect(yield* read(parent, reading, "line")).toBe("line\n");
      expect(yield* wait(parent, pid)).toEqual({ pid, status: 4 });
    });
  });

  test("with no reader, a writer dies of SIGPIPE, or gets EPIPE if it ignores that", () => {
    run(function* (parent) {
      const [reading, writing] = openPipe(parent);
      close(parent, reading);
      const pid = fork(parent, (child) => Number(write(child, writing, "x")));
      expect((yield* wait(parent, pid)).status).toBe(128 + SIGPIPE);
      setSignalAction(parent, SIGPIPE, SIG_IGN);
      expect([write(parent, writing, "x"), parent.errno]).toEqual([false, "EPIPE"]);
    });
  });
});

describe("signals", () => {
  test("handlers run when their process does, highest first, and once however often sent", () => {
    runWithOs(function* (os) {
      const handled = [];
      for (const signal of [SIGHUP, SIGTERM]) {
        os.signal(signal, (own) => handled.push([own.getpid(), signal]));
      }
      const pid = os.fork((child) => child.sleep(10));
      for (const signal of [SIGTERM, SIGHUP, SIGTERM]) os.kill(pid, signal);
      expect(handled).toEqual([]);
      // The child's status is what was left of its sleep.
      expect((yield* os.wait(pid)).status).toBe(10);
      expect(handled).toEqual([
        [pid, SIGTERM],
        [pid, SIGHUP],
      ]);
    });
  });

  test("two children that end together make one SIGCHLD", () => {
    runWithOs(function* (os) {
      const pids = [1, 2].map(() => os.fork((child) => child.sleep(99)));
      const zombiesSeen = [];
      os.signal(SIGCHLD, () => zombiesSeen.push(os.process.zombies));
      os.fork(function* (killer) {
        yield* killer.sleep(1);
        for (const pid of pids) killer.kill(pid, SIGTERM);
        yield* killer.sleep(99);
      });
      expect(yield* os.sleep(10)).toBe(9);
      expect(zombiesSeen).toEqual([2]);
    });
  });

  test("a quick child's SIGCHLD arrives once its parent is asleep, and ends the sleep", () => {
    runWithOs(function* (os) {
      let handled = 0;
      os.signal(SIGCHLD, () => handled++);
      os.fork(() => 0);
      os.fork(() => 0);
      expect(handled).toBe(0);
      expect(yield* os.sleep(10)).toBe(10);
      expect(handled).toBe(1);
      expect(yield* os.sleep(10)).toBe(0);
    });
  });

  test("a parent that waits for a quick child has its SIGCHLD then, and sleeps in peace", () => {
    runWithOs(function* (os) {
      let handled = 0;
      os.signal(SIGCHLD, () => handled++);
      const pid = os.fork(() => 3);
      expect(yield* os.wait(pid)).toEqual({ pid, status: 3 });
      expect(handled).toBe(1);
      expect(yield* os.sleep(10)).toBe(0);
    });
  });

  test("a late SIGCHLD does not let quick children fill the process table", () => {
    runWithOs(function* (os) {
      os.signal(SIGCHLD, () => {
        while (os.reap());
      });
      const pids = Array.from({ length: LIMITS.processes + 1 }, () => os.fork(() => 0));
      expect(pids).not.toContain(-1);
      yield* os.sleep(1);
      expect(os.process.zombies).toBe(0);
    });
  });

  test("SIGKILL cannot be ignored, and a process that kills itself goes no further", () => {
    runWithOs(function* (os) {
      let wentOn = false;
      const pid = os.fork((child) => {
        child.signal(SIGKILL, SIG_IGN);
        child.kill(child.getpid(), SIGKILL);
        wentOn = true;
      });
      expect([(yield* os.wait(pid)).status, wentOn]).toEqual([128 + SIGKILL, false]);
      expect([os.kill(pid, 0), os.errno]).toEqual([false, "ESRCH"]);
    });
  });
});

test("a stall holds up only the stallable, and equal timers ring in the order of setting", () => {
  run(function* (parent, machine) {
    const woken = [];
    for (const name of ["stallable", "first", "second"]) {
      fork(parent, function* (child) {
        child.stallable = name === "stallable";
        yield* sleep(child, 5);
        woken.push(`${name} ${machine.elapsed}`);
      });
    }
    machine.scheduler.stall(20);
    yield* sleep(parent, 30);
    expect(woken).toEqual(["first 5", "second 5", "stallable 20"]);
  });
});
