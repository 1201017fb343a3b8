// Whatever a program passes to a call, and whatever is typed as its schedule, it runs or is refused.
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, O_CREAT, O_RDWR, simulate } from "../../src/index.ts";
import { engineOfProgram } from "../../src/shared/engine/own-engine.ts";
import { SYSTEM_CALL_NAMES } from "../../src/shared/libc/system-calls.ts";
import { usageOf } from "../../src/shared/programs/slips.ts";
import { printedIn } from "../../src/shared/simulation/events.ts";
import { shareOfRuns } from "../arbitraries.js";
import { engine, scenario } from "../helpers.js";

const programOf = (main) => engineOfProgram("fuzzed", main, () => main, engine("vixie"));
const eventsOf = (main, events = []) => [
  ...simulate(scenario({ duration: "1m", events }), programOf(main)),
];

const LIBRARY_CALLS = [
  ..."exit _exit execvp printf fflush setenv setproctitle drain getcwd localtime".split(" "),
  ..."nextTransition getpwnam getpwuid getpwent gethostname random".split(" "),
];
const NUMBERS = [0, 1, 2, 3, 4, 5, -1, 9, 100, 0o777, 2 ** 31, -(2 ** 53), 0.5, Infinity];
const TEXTS = ["", "/", "/tmp/f", "/tmp/new", "/bin/echo", "root", "a\0b", "x".repeat(70_000)];
const LISTS = [[], [0], [3, -1], [99], ["echo", "hi"], ["/tmp"]];
const OTHERS = [undefined, null, true, Number.NaN, 1n, Symbol("s"), {}, { PATH: 1 }, () => {}];

const anyOf = (values) => fc.constantFrom(...values);
const anything = fc.oneof(...[NUMBERS, TEXTS, LISTS, OTHERS].map(anyOf));

/** Mostly of the right type, since a wrong one is refused before it reaches the kernel. */
function argumentFor(parameter) {
  const isText = /path$|file|from|to|target|name|tag|text|key|tz/.test(parameter);
  const isList = /signals|fds|paths|argv/.test(parameter);
  const fitting = (isList && LISTS) || (isText && TEXTS) || NUMBERS;
  return fc.oneof({ arbitrary: anyOf(fitting), weight: 4 }, { arbitrary: anything, weight: 1 });
}

const calls = anyOf([...SYSTEM_CALL_NAMES, ...LIBRARY_CALLS]).chain((name) => {
  const parameters = (usageOf(`os.${name}`) ?? "(any)").split("(")[1].match(/\w+/g) ?? [];
  return fc.tuple(fc.constant(name), ...parameters.map(argumentFor));
});

test("a call with any arguments returns, or is called a slip", () => {
  let returned = 0;
  const property = fc.property(fc.array(calls, { minLength: 1, maxLength: 4 }), (list) => {
    function* main(os) {
      os.pipe();
      os.write(os.open("/tmp/f", O_RDWR | O_CREAT), "abc");
      for (const [name, ...args] of list) {
        const result = os[name](...args);
        if (result?.next) yield* result;
        returned++;
      }
      os.stat("/tmp/f");
      os.localtime(os.time());
      yield* os.sleep(1);
    }
    try {
      eventsOf(main);
    } catch (error) {
      expect(error.message).toMatch(/it must be|moved the clock by more than/);
    }
  });
  fc.assert(property, shareOfRuns(6));
  expect(returned).toBeGreaterThan(0);
});

function* twoWriters(os) {
  const pid = os.fork();
  os.write(1, pid === 0 ? "c" : "p");
  if (pid !== 0) yield* os.wait();
}

test("any text as a schedule gives a possible outcome, or is refused", () => {
  const texts = fc.string({ unit: anyOf([..."aabbcz0129A .,-()\n", "99999999999999999999"]) });
  let followed = 0;
  const property = fc.property(texts, (schedule) => {
    try {
      const printed = printedIn(eventsOf(twoWriters, [{ after: "0s", schedule }]));
      expect(["cp", "pc"]).toContain(printed);
      followed++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toContain("schedule");
    }
  });
  fc.assert(property, shareOfRuns(4));
  expect(followed).toBeGreaterThan(0);
});
