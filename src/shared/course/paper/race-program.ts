/** A small program as data, from which come both the text that is shown and the code that runs. */
import type { Task } from "../../kernel/syscalls.ts";
import type { Os, Program } from "../../libc/os.ts";

/** `send` writes a byte to the pipe, and `receive` reads it. */
export type RaceCall = "wait" | "pipe" | "send" | "receive";

export type RaceStatement =
  | { readonly kind: RaceCall }
  | { readonly kind: "print"; readonly letter: string }
  | { readonly kind: "fork"; readonly child: readonly RaceStatement[] };

const CALL_LINES: Readonly<Record<RaceCall, string>> = {
  wait: "yield* os.wait();",
  pipe: "const [readEnd, writeEnd] = os.pipe();",
  send: 'os.write(writeEnd, "!");',
  receive: "yield* os.read(readEnd);",
};

function block(opening: string, lines: readonly string[]): string[] {
  return [`${opening} {`, ...lines.map((line) => `  ${line}`), "}"];
}

function linesOf(statement: RaceStatement): string[] {
  if (statement.kind === "print") return [`os.write(1, "${statement.letter}");`];
  if (statement.kind !== "fork") return [CALL_LINES[statement.kind]];
  return block("if (os.fork() === 0)", [...statement.child.flatMap(linesOf), "os.exit(0);"]);
}

/** The lines of a module that a user could have written. */
export function sourceLinesOf(statements: readonly RaceStatement[]): string[] {
  return block("export default function* main(os)", statements.flatMap(linesOf));
}

function* perform(os: Os, statements: readonly RaceStatement[], pipe: [number, number]): Task {
  let ends = pipe;
  for (const statement of statements) {
    if (statement.kind === "print") os.write(1, statement.letter);
    else if (statement.kind === "wait") yield* os.wait();
    else if (statement.kind === "pipe") ends = os.pipe();
    else if (statement.kind === "send") os.write(ends[1], "!");
    else if (statement.kind === "receive") yield* os.read(ends[0]);
    else if (statement.kind === "fork" && os.fork() === 0) {
      yield* perform(os, statement.child, ends);
      os.exit(0);
    }
  }
}

/** A function that makes the same calls as that module. It begins with no pipe. */
export function programOf(statements: readonly RaceStatement[]): Program {
  return (os) => perform(os, statements, [-1, -1]);
}

/** The same program, without the calls in which one process waits for another. */
export function withoutWaiting(statements: readonly RaceStatement[]): RaceStatement[] {
  return statements
    .filter(({ kind }) => kind !== "wait" && kind !== "receive")
    .map((each) => (each.kind === "fork" ? { ...each, child: withoutWaiting(each.child) } : each));
}
