/** What the small commands share. */
import {
  type Os,
  type Program,
  readAll,
  readFile,
  STDERR,
  STDIN,
  STDOUT,
  strerror,
  type Task,
} from "../unix.ts";

/** A command's options, by letter or long name, and what follows them. A flag's value is "". */
export interface Arguments {
  readonly name: string;
  readonly options: ReadonlyMap<string, string>;
  readonly operands: readonly string[];
}

/** Reads options as getopt does. `accepted` lists them with spaces between, and a colon after those that take a value. */
export function getopt(
  argv: readonly string[],
  accepted: string,
): Arguments | { readonly unknown: string } {
  const known = accepted.split(" ");
  const options = new Map<string, string>();
  const rest = argv.slice(1);
  while (rest[0]?.startsWith("-") && rest[0] !== "-") {
    const word = rest.shift() as string;
    if (word === "--") break;
    const long = /^--([^=]+)(?:=(.*))?$/s.exec(word);
    const [key, attached] = long
      ? [long[1] as string, long[2]]
      : [word.charAt(1), word.slice(2) || undefined];
    if (known.includes(`${key}:`)) {
      const value = attached ?? rest.shift();
      if (value === undefined) return { unknown: word };
      options.set(key, value);
    } else if (known.includes(key)) {
      options.set(key, "");
      if (attached && !long) rest.unshift(`-${attached}`);
    } else {
      return { unknown: word };
    }
  }
  return { name: basename(argv[0] ?? ""), options, operands: rest };
}

/** A program with these options. Given any other, it does what an unknown command does. */
export function command(
  accepted: string,
  body: (os: Os, args: Arguments) => ReturnType<Program>,
): Program {
  return (os, argv) => {
    const args = getopt(argv, accepted);
    return "unknown" in args
      ? unsimulated(os, `${basename(argv[0] ?? "")} ${args.unknown}`)
      : body(os, args);
  };
}

/** Succeeds at once, silently, and marks the job. */
export function unsimulated(os: Os, what: string): number {
  os.note("unsimulated", what);
  return 0;
}

export function basename(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Writes to standard output, and waits if a pipe is full. Returns an exit status. */
export function* print(os: Os, text: string): Task<number> {
  const written = os.write(STDOUT, text);
  yield* os.drain(STDOUT);
  return written ? 0 : 1;
}

export function lines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join("");
}

/** Writes a line to standard error, and returns the status. */
export function complain(os: Os, message: string, status = 1): number {
  os.write(STDERR, `${message}\n`);
  return status;
}

/** Does something to each operand, and reports those on which it fails. */
export function forEach(
  os: Os,
  name: string,
  paths: readonly string[],
  act: (path: string) => boolean,
): number {
  if (paths.length === 0) return complain(os, `${name}: missing operand`);
  return Math.max(
    ...paths.map((path) => (act(path) ? 0 : complain(os, `${name}: ${path}: ${strerror(os)}`))),
  );
}

/** The named files joined, or standard input if there are none. */
export function* input(
  os: Os,
  { name, operands }: Arguments,
): Task<{ text: string; status: number }> {
  const result = { text: "", status: 0 };
  for (const path of operands.length > 0 ? operands : ["-"]) {
    if (path !== "-") os.assume(path, "file");
    const text = path === "-" ? yield* readAll(os, STDIN) : yield* readFile(os, path);
    if (text === undefined) result.status = complain(os, `${name}: ${path}: ${strerror(os)}`);
    result.text += text ?? "";
  }
  return result;
}

export function userName(os: Os, uid: number): string {
  return os.getpwuid(uid)?.pw_name ?? String(uid);
}
