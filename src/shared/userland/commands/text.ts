/** Filters. */
import { posix } from "node:path";
import {
  O_APPEND,
  O_CREAT,
  O_RDONLY,
  O_TRUNC,
  O_WRONLY,
  type Os,
  type Program,
  STDIN,
  strerror,
  type Task,
} from "../../unix.ts";
import { type Arguments, command, complain, input, lines, print, unsimulated } from "../tools.ts";

const splitLines = (text: string): string[] =>
  text === "" ? [] : text.replace(/\n$/, "").split("\n");

export const cat: Program = command("u", function* (os, { operands }) {
  let status = 0;
  for (const path of operands.length > 0 ? operands : ["-"]) {
    if (path !== "-") os.assume(path, "file");
    const fd = path === "-" ? STDIN : os.open(path, O_RDONLY);
    let chunk = fd < 0 ? undefined : yield* os.read(fd);
    for (; chunk; chunk = yield* os.read(fd)) status = (yield* print(os, chunk)) || status;
    if (chunk === undefined) status = complain(os, `cat: ${path}: ${strerror(os)}`);
    if (fd >= 0 && path !== "-") os.close(fd);
  }
  return status;
});

export const tee: Program = command("a", function* (os, { options, operands }) {
  const flags = O_WRONLY | O_CREAT | (options.has("a") ? O_APPEND : O_TRUNC);
  const fds = operands.map((path) => {
    const fd = os.open(path, flags);
    const reason = strerror(os);
    return fd >= 0
      ? fd
      : os.assume(path, "file")
        ? os.open(path, flags)
        : -complain(os, `tee: ${path}: ${reason}`);
  });
  for (let chunk = yield* os.read(STDIN); chunk; chunk = yield* os.read(STDIN)) {
    for (const fd of fds) os.write(fd, chunk);
    yield* print(os, chunk);
  }
  return fds.some((fd) => fd < 0) ? 1 : 0;
});

/** `head` and `tail`, which also take their count as `-3`. */
function counting(body: (os: Os, args: Arguments, count: number) => Task<number>): Program {
  const program = command("n:", (os, args) => {
    const count = args.options.get("n") ?? "10";
    return /^\d+$/.test(count) && args.operands.length < 2
      ? body(os, args, Number(count))
      : unsimulated(os, `${args.name} -n ${count}`);
  });
  return (os, argv) =>
    program(
      os,
      argv.map((word) => word.replace(/^-(?=\d+$)/, "-n")),
    );
}

export const head: Program = counting(function* (os, { operands: [path] }, count) {
  const fd = path === undefined ? STDIN : os.open(path, O_RDONLY);
  if (fd < 0) return complain(os, `head: ${path}: ${strerror(os)}`);
  for (let left = count; left > 0; left--) {
    const line = yield* os.read(fd, true);
    if (!line) break;
    if (!line.endsWith("\n")) left++;
    os.tick(0.01);
    yield* print(os, line);
  }
  return 0;
});

export const tail: Program = counting(function* (os, args, count) {
  const { text, status } = yield* input(os, args);
  return (
    (yield* print(
      os,
      count === 0
        ? ""
        : text
            .split(/(?<=\n)/)
            .slice(-count)
            .join(""),
    )) || status
  );
});

export const wc: Program = command("l w c", function* (os, args) {
  const { text, status } = yield* input(os, args);
  const counts = {
    l: text.split("\n").length - 1,
    w: text.match(/\S+/g)?.length ?? 0,
    c: Buffer.byteLength(text),
  };
  const asked = Object.entries(counts).filter(
    ([letter]) => args.options.size === 0 || args.options.has(letter),
  );
  return (
    (yield* print(os, lines([[...asked.map(([, count]) => count), ...args.operands].join(" ")]))) ||
    status
  );
});

/** Fixed strings only, with ^ and $. */
export const grep: Program = command(
  "q v c i F",
  function* (os, { name, options, operands: [pattern = "", ...operands] }) {
    const [, start, word, end] = options.has("F")
      ? ["", "", pattern, ""]
      : (/^(\^?)([^.*[\\^$]*)(\$?)$/.exec(pattern) ?? []);
    if (word === undefined || operands.length > 1) return unsimulated(os, `grep ${pattern}`);
    const { text, status } = yield* input(os, { name, options, operands });
    const fold = (line: string): string => (options.has("i") ? line.toLowerCase() : line);
    const wanted = fold(`${start && "\n"}${word}${end && "\n"}`);
    const found = splitLines(text).filter(
      (line) => fold(`\n${line}\n`).includes(wanted) !== options.has("v"),
    );
    if (!options.has("q"))
      yield* print(os, lines(options.has("c") ? [String(found.length)] : found));
    return status ? 2 : found.length > 0 ? 0 : 1;
  },
);

export const seq: Program = command("", function* (os, { operands }) {
  const numbers = operands.map(Number);
  const [first = 1, step = 1] = numbers.slice(0, -1);
  if (!numbers.every(Number.isSafeInteger) || step === 0)
    return unsimulated(os, `seq ${operands.join(" ")}`);
  for (let value = first; (value - (numbers.at(-1) ?? 0)) * step <= 0; value += step) {
    os.tick(0.1);
    if (yield* print(os, `${value}\n`)) return 1;
  }
  return 0;
});

export const basename: Program = (os, [, path = "", suffix]) =>
  print(os, lines([posix.basename(path, suffix) || path.slice(0, 1)]));
export const dirname: Program = (os, [, path = ""]) => print(os, lines([posix.dirname(path)]));
