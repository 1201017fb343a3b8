/** From words as written to arguments: tilde, variables, commands, sums, splitting and globs. */

import { BYTES_PER_STEP } from "../../limits.ts";
import { readAll, STDOUT, type Task } from "../../unix.ts";
import { arithmetic } from "./arithmetic.ts";
import { Fields } from "./fields.ts";
import { glob, trim } from "./pattern.ts";
import { type Shell, ShellError } from "./shell.ts";
import type { ParameterExpansionPart, Statement, Word, WordPart } from "./syntax.ts";

/** Runs commands in a subshell, and returns what they print, without its last newlines. */
function* substitute(shell: Shell, statements: readonly Statement[]): Task<string> {
  const { os } = shell;
  const [reading, writing] = os.pipe();
  const pid = shell.run.subshell(shell, (child) => {
    child.os.close(reading);
    child.os.dup2(writing, STDOUT);
    if (writing !== STDOUT) child.os.close(writing);
    return child.run.list(child, statements, true);
  });
  os.close(writing);
  const output = yield* readAll(os, reading);
  os.close(reading);
  shell.substituted = (yield* os.wait(pid))?.status ?? 0;
  let end = output.length;
  while (output[end - 1] === "\n") end--;
  return output.slice(0, end);
}

function add(shell: Shell, fields: Fields, text: string, quoted: boolean): void {
  const before = fields.list.length;
  if (quoted) fields.quoted(text);
  else fields.split(text);
  shell.os.tick(text.length / BYTES_PER_STEP + (fields.list.length - before) / 4);
}

function variable(shell: Shell, name: string): string {
  const value = shell.get(name);
  if (value === undefined && shell.options.includes("u"))
    throw new ShellError(`${name}: parameter not set`);
  if (value === undefined && name === "RANDOM")
    shell.os.note("unsimulated", "Bash's $RANDOM, which is empty in sh");
  return value ?? "";
}

function addVariable(shell: Shell, fields: Fields, name: string, quoted: boolean): void {
  const each = name === "@" || (name === "*" && !quoted);
  if (!each || fields.separators === undefined)
    return add(shell, fields, variable(shell, name), quoted);
  for (const [index, argument] of shell.args.entries()) {
    if (index > 0) fields.end();
    add(shell, fields, argument, quoted);
  }
}

function* addParameter(
  shell: Shell,
  fields: Fields,
  part: ParameterExpansionPart,
  quoted: boolean,
): Task {
  const { parameter, operation } = part;
  if (!/^([a-zA-Z_]\w*|\d+|[-@*#?$!])$/.test(parameter)) throw new ShellError("Bad substitution");
  if (part.prefix === "#")
    return add(shell, fields, String([...variable(shell, parameter)].length), quoted);
  if (operation?.type === "Remove") {
    const pattern = yield* expandPattern(shell, operation.operand);
    return add(
      shell,
      fields,
      trim(shell.os, variable(shell, parameter), operation.operator, pattern),
      quoted,
    );
  }
  if (operation?.type !== "Default") return addVariable(shell, fields, parameter, quoted);

  const value = shell.get(parameter);
  const missing = value === undefined || (value === "" && operation.operator.startsWith(":"));
  const kind = operation.operator.at(-1);
  if (kind === "+" ? !missing : missing && kind === "-")
    return yield* addWord(shell, fields, operation.operand, quoted, true);
  if (missing && kind === "?") {
    throw new ShellError(
      `${parameter}: ${(yield* expandText(shell, operation.operand)) || "parameter not set or null"}`,
    );
  }
  if (missing && kind === "=") shell.set(parameter, yield* expandText(shell, operation.operand));
  if (kind !== "+") addVariable(shell, fields, parameter, quoted);
}

function* addParts(
  shell: Shell,
  fields: Fields,
  parts: readonly WordPart[],
  quoted: boolean,
  splits: boolean,
): Task {
  for (const part of parts) {
    if (part.type === "Literal") {
      if (splits && !quoted && part.text === part.value) fields.split(part.value);
      else fields.quoted(part.value);
    } else if (part.type === "SingleQuoted") {
      fields.quoted(quoted ? part.text : part.value);
    } else if (part.type === "Glob") {
      if (quoted) fields.quoted(part.value);
      else if (part.kind === "bracket" && /[$`"']/.test(part.text))
        fields.active(`[${yield* expandParts(shell, part.parts)}]`);
      else fields.active(part.text);
    } else if (part.type === "DoubleQuoted") {
      if (!/^"\$(@|\{@\})"$/.test(part.text)) fields.quoted("");
      yield* addParts(shell, fields, part.parts, true, false);
    } else if (part.type === "SimpleExpansion") {
      addVariable(shell, fields, part.text.slice(1), quoted);
    } else if (part.type === "ParameterExpansion") {
      yield* addParameter(shell, fields, part, quoted);
    } else if (part.type === "CommandExpansion") {
      add(shell, fields, yield* substitute(shell, part.script?.commands ?? []), quoted);
    } else if (part.type === "ArithmeticExpansion") {
      add(
        shell,
        fields,
        yield* arithmetic(shell, part.text, (word) => expandText(shell, word)),
        quoted,
      );
    }
  }
}

function* addWord(
  shell: Shell,
  fields: Fields,
  word: Word,
  quoted: boolean,
  splits: boolean,
): Task {
  const { pos, end, text, value } = word;
  const parts = word.parts ?? [{ type: "Literal", pos, end, text, value }];
  const [first, ...rest] = parts;
  const [tilde, name] = (!quoted && /^~([\w.-]*)(?=\/|$)/.exec(text)) || [];
  const home = name ? shell.os.getpwnam(name)?.pw_dir : tilde && shell.get("HOME");
  if (tilde && home !== undefined && first?.type === "Literal") {
    fields.quoted(home + first.value.slice(tilde.length));
    yield* addParts(shell, fields, rest, quoted, splits);
  } else if (text !== "") {
    yield* addParts(shell, fields, parts, quoted, splits);
  }
}

/** A word as one string, with no splitting and no globs: an assignment's value, or a redirection's target. */
export function* expandText(shell: Shell, word: Word): Task<string> {
  const fields = new Fields(undefined);
  yield* addWord(shell, fields, word, false, false);
  return fields.list[0]?.text ?? "";
}

/** Parts as if between double quotes: the body of a here-document. */
export function* expandParts(shell: Shell, parts: readonly WordPart[]): Task<string> {
  const fields = new Fields(undefined);
  yield* addParts(shell, fields, parts, true, false);
  return fields.list[0]?.text ?? "";
}

export function* expandPattern(shell: Shell, word: Word): Task<string> {
  const fields = new Fields(undefined);
  yield* addWord(shell, fields, word, false, true);
  return fields.list[0]?.pattern ?? "";
}

/** A word as the arguments that it makes: none, one or many. */
export function* expandFields(shell: Shell, word: Word): Task<string[]> {
  const fields = new Fields(shell.get("IFS") ?? " \t\n");
  yield* addWord(shell, fields, word, false, false);
  return fields.list.flatMap(({ text, pattern, wild }) => {
    const paths = wild && !shell.options.includes("f") ? glob(shell.os, pattern) : [];
    return paths.length > 0 ? paths : [text];
  });
}
