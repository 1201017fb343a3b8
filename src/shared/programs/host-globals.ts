/**
 * Stand-ins for the parts of JavaScript that lead out of the simulated machine. A program is run
 * again for each `fork`, and must then do just what it did the first time, and do it unseen.
 */
import { guard } from "../debugger/guard.ts";

function isRepeating(): boolean {
  return guard.isReplaying || guard.isExploring;
}

function requireFirstRun(what: string, instead: string): void {
  if (!isRepeating()) return;
  throw new Error(
    `${what} gives another value each time, and a program is run again for each fork and each ` +
      `order of its processes. Use ${instead}`,
  );
}

/** An object that is like `original`, but for one method whose result cannot be repeated. */
function withGuarded<Original extends object>(
  original: Original,
  name: string,
  method: string,
  instead: string,
): Original {
  function guarded(): unknown {
    requireFirstRun(`${name}.${method}()`, instead);
    return Reflect.apply(Reflect.get(original, method) as () => unknown, original, []);
  }
  return new Proxy(original, {
    get: (target, key) => (key === method ? guarded : Reflect.get(target, key)),
  });
}

const guardedDate = new Proxy(withGuarded(Date, "Date", "now", "os.time()"), {
  construct(target, args, newTarget) {
    if (args.length === 0) requireFirstRun("new Date()", "os.time()");
    return Reflect.construct(target, args, newTarget);
  },
});

const quietConsole = new Proxy(console, {
  get: (target, name) => (isRepeating() ? (): void => {} : Reflect.get(target, name)),
});

export const HOST_GLOBALS: object = {
  Math: withGuarded(Math, "Math", "random", 'os.random("any key")'),
  Date: guardedDate,
  performance: withGuarded(performance, "performance", "now", "os.time()"),
  console: quietConsole,
};
