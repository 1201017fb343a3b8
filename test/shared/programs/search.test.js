/** The search's shortcuts never lose an outcome: it agrees with a search that has none. */
import fc from "fast-check";
import { expect, test } from "vitest";
import * as unix from "../../../src/index.ts";
import { blockedForEver } from "../../../src/shared/analysis/races/blocked.ts";
import { DiskChanges } from "../../../src/shared/analysis/races/disk-changes.ts";
import { engineOfProgram } from "../../../src/shared/engine/own-engine.ts";
import { killAll } from "../../../src/shared/kernel/exit.ts";
import { formatSchedule, parseSchedule } from "../../../src/shared/programs/schedule.ts";
import { printedIn } from "../../../src/shared/simulation/events.ts";
import { Simulation } from "../../../src/shared/simulation/simulation.ts";
import { shareOfRuns } from "../../arbitraries.js";
import { engine } from "../../helpers.js";
import { outcomesOf, PROGRAM_PLAN } from "./programs.js";

const { LOCK_EX, O_APPEND, O_CREAT, O_EXCL, O_RDWR, SIG_BLOCK, SIG_IGN } = unix;
const { SIGCHLD, SIGCONT, SIGSTOP, SIGTERM, SIGUSR1 } = unix;

/** What a process may do. Each adds what it learns to `own.seen`, which it prints at its end. */
const ACTS = {
  write: (os, own) => os.write(1, own.name),
  pid: (os, own) => own.seen.push(os.getpid()),
  parent: (os, own) => own.seen.push(os.getppid() === 1),
  *wait(os) {
    yield* os.wait();
  },
  *status(os, own) {
    own.seen.push((yield* os.wait())?.status);
  },
  *waitForLast(os, own) {
    own.seen.push(Boolean(yield* os.wait(own.child)));
  },
  reap: (os, own) => own.seen.push(Boolean(os.reap())),
  create: (os, own) => own.seen.push(os.open("/tmp/f", O_CREAT | O_EXCL) >= 0),
  size: (os, own) => own.seen.push(os.stat("/tmp/f")?.size),
  unlink: (os) => os.unlink("/tmp/f"),
  append: (os, own) => os.write(own.file, own.name),
  *lock(os, own) {
    yield* os.flock(os.open("/tmp/f", O_CREAT), LOCK_EX);
    os.write(1, own.name);
  },
  send: (os, own) => os.write(own.pipe[1], own.name),
  *receive(os, own) {
    own.seen.push(yield* os.read(own.pipe[0]));
  },
  closeReading: (os, own) => os.close(own.pipe[0]),
  closeWriting: (os, own) => os.close(own.pipe[1]),
  catch: (os, own) => os.signal(SIGUSR1, () => own.seen.push("!")),
  catchChild: (os, own) => os.signal(SIGCHLD, () => own.seen.push("!"), { restart: false }),
  ignoreChild: (os) => os.signal(SIGCHLD, SIG_IGN),
  block: (os) => os.sigprocmask(SIG_BLOCK, [SIGUSR1]),
  tellFirst: (os) => os.kill(100, SIGUSR1),
  killLast: (os, own) => os.kill(own.child, SIGTERM),
  stopLast: (os, own) => os.kill(own.child, SIGSTOP),
  continueLast: (os, own) => os.kill(own.child, SIGCONT),
  pause: (os) => os.pause(),
  sleep: (os) => os.sleep(1),
  echo: (os, own) => os.exec("/bin/echo", ["echo", own.name]),
};
const PIPE_ACTS = ["send", "receive", "closeReading", "closeWriting"];

/** A process is a list of acts, in which an inner list is a child. */
function* perform(os, own, acts) {
  for (const [index, act] of acts.entries()) {
    if (Array.isArray(act)) {
      const pid = os.fork();
      if (pid === 0) yield* perform(os, { ...own, name: own.name + index }, act);
      own.child = pid;
      continue;
    }
    const started = ACTS[act](os, own);
    if (started?.next) yield* started;
  }
  if (own.seen.length > 0) os.write(1, `${own.name}[${own.seen}]`);
  os.exit(own.name.length);
}

function programOf(acts) {
  const all = acts.flat(2);
  function* main(os) {
    const own = { name: "p", seen: [], child: 999 };
    if (all.some((act) => PIPE_ACTS.includes(act))) own.pipe = os.pipe();
    if (all.includes("append")) own.file = os.open("/tmp/f", O_RDWR | O_CREAT | O_APPEND);
    yield* perform(os, own, acts);
  }
  return engineOfProgram("random", main, () => main, engine("vixie"));
}

const MOST_RUNS = 1500;

/** Tries every choice at every turn. Returns undefined if there are too many orders. */
function naiveOutcomes(program) {
  const found = new Set();
  const toTry = [[]];
  let disk;
  for (let runs = 0; toTry.length > 0; runs++) {
    if (runs === MOST_RUNS) return undefined;
    const prefix = toTry.pop();
    const options = { events: ["console"], usedDisk: disk?.disk };
    const simulation = new Simulation(PROGRAM_PLAN, program, options);
    const { machine } = simulation;
    disk ??= new DiskChanges(machine.disk);
    const taken = [];
    simulation.programs.turns.chooser = {
      choose(candidates) {
        if (taken.length >= prefix.length) {
          for (let other = 1; other < candidates.length; other++) toTry.push([...taken, other]);
        }
        taken.push(prefix[taken.length] ?? 0);
        return candidates[taken.at(-1)];
      },
    };
    while (simulation.next < Infinity) simulation.step();
    found.add(`${blockedForEver(machine).length > 0} ${printedIn(simulation.takeEvents())}`);
    killAll(machine.processes.all());
    expect(disk.undo()).toBe(true);
  }
  return [...found].sort();
}

const act = fc.constantFrom(...Object.keys(ACTS));
const some = (maxLength) => fc.array(act, { maxLength });
const programs = fc.oneof(
  fc.tuple(some(1), some(3), some(3)).map(([before, child, after]) => [...before, child, ...after]),
  fc.tuple(some(1), some(1), some(2)).map(([first, second, after]) => [first, second, ...after]),
  fc.tuple(some(1), some(1), some(1)).map(([inner, child, after]) => [[inner, ...child], ...after]),
);

test("a random program has the outcomes that trying every order gives", () => {
  fc.assert(
    fc.property(programs, (acts) => {
      const program = programOf(acts);
      const wanted = naiveOutcomes(program);
      fc.pre(wanted !== undefined);
      const { complete, outcomes } = outcomesOf(program);
      expect(complete).toBe(true);
      expect(outcomes.map(({ blocked, output }) => `${blocked} ${output}`).sort()).toEqual(wanted);
    }),
    shareOfRuns(0.6),
  );
});

test("any schedule is followed or refused, and comes back from its word", () => {
  const turns = fc.record({
    pid: fc.integer({ min: 100, max: 999 }),
    count: fc.integer({ min: 1, max: 5 }),
  });
  const near = fc.record({ pid: fc.integer({ min: 100, max: 102 }), count: fc.constant(1) });
  fc.assert(
    fc.property(programs, fc.array(fc.oneof(turns, near, near)), (acts, rest) => {
      const wanted = [{ pid: 100, count: 2 }, ...rest];
      const schedule = formatSchedule(wanted);
      expect(parseSchedule(schedule)).toEqual(wanted);

      const program = programOf(acts);
      const scenario = { ...PROGRAM_PLAN.scenario, events: [{ after: "0s", schedule }] };
      const printed = printedIn([...unix.simulate(scenario, program)]);
      expect(outcomesOf(program).outcomes.map(({ output }) => output)).toContain(printed);
    }),
    shareOfRuns(0.6),
  );
});
