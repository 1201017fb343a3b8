/** Lists, pipelines and compound commands. Every subshell and every stage of a pipeline is a real fork. */
import { O_RDONLY, type Os, STDIN, STDOUT, type Task } from "../../unix.ts";
import { expandFields, expandPattern, expandText } from "./expand.ts";
import { matchesPattern } from "./pattern.ts";
import { closeSaved, expandRedirects, redirected } from "./redirect.ts";
import { type Interpreter, type Shell, ShellError } from "./shell.ts";
import { runSimple } from "./simple.ts";
import {
  type AndOr,
  type Case,
  type For,
  type If,
  type Pipeline,
  type PipelineNode,
  parseScript,
  type Script,
  type Statement,
  type While,
} from "./syntax.ts";

/** The whole life of a shell process: its work, then its EXIT trap. Returns its exit status. */
export function* live(shell: Shell, work: (shell: Shell) => Task): Task<number> {
  try {
    yield* work(shell);
  } catch (error) {
    if (!(error instanceof ShellError)) throw error;
    shell.status = shell.complain(error.message);
  }
  const { status, onExit } = shell;
  if (onExit === undefined) return status;
  Object.assign(shell, { onExit: undefined, jump: undefined });
  const trapped = yield* live(shell, () => source(shell, onExit, false));
  return shell.jump?.kind === "exit" ? trapped : status;
}

function subshell(shell: Shell, body: (child: Shell) => Task): number {
  const ours = shell.getPid();
  const pid = shell.os.fork((os) => {
    const child = shell.copyFor(os, ours);
    closeSaved(child);
    return live(child, body);
  });
  if (pid < 0) throw new ShellError("Cannot fork");
  return pid;
}

function source(shell: Shell, text: string, last: boolean): Task {
  shell.os.tick(text.length >> 6);
  const { statements, problem } = parseScript(text);
  return problem ? listThenFail(shell, statements, problem) : list(shell, statements, last);
}

function* listThenFail(
  shell: Shell,
  statements: readonly Statement[],
  problem: NonNullable<Script["problem"]>,
): Task {
  yield* list(shell, statements, false);
  if (shell.jump) return;
  if (problem.unsimulated) shell.refuse(problem.message);
  throw new ShellError(problem.message);
}

function* list(shell: Shell, statements: readonly Statement[], last: boolean): Task {
  for (let index = 0; index < statements.length && !shell.jump; index++) {
    const { command, background } = statements[index] as Statement;
    if (background) {
      shell.lastBackground = subshell(shell, (child) => {
        move(child.os, child.os.open("/dev/null", O_RDONLY), STDIN);
        return andOr(child, command, true);
      });
      shell.status = 0;
    } else {
      yield* andOr(shell, command, last && index === statements.length - 1);
      if (shell.options !== "" && shell.status !== 0) exitIfStrict(shell, command);
    }
  }
}

/** Under `set -e`, a failure that nothing tests ends the shell. Compound commands have had their own chance. */
function exitIfStrict(shell: Shell, command: AndOr | PipelineNode): void {
  const counts =
    command.type === "Pipeline"
      ? command.prefixes.length === 0
      : command.type === "Command" || command.type === "Subshell";
  if (counts && shell.tested === 0 && shell.options.includes("e"))
    shell.jump ??= { kind: "exit", levels: 0 };
}

function* tested(shell: Shell, work: Task): Task<boolean> {
  shell.tested++;
  yield* work;
  shell.tested--;
  return shell.status === 0;
}

function andOr(shell: Shell, command: AndOr | PipelineNode, last: boolean): Task {
  return command.type === "AndOr" ? chain(shell, command, last) : node(shell, command, last);
}

function* chain(shell: Shell, { commands, operators }: AndOr, last: boolean): Task {
  for (const [index, command] of commands.entries()) {
    if (shell.jump || (index > 0 && (operators[index - 1] === "&&") !== (shell.status === 0)))
      continue;
    const final = index === commands.length - 1;
    if (!final) shell.tested++;
    yield* node(shell, command, last && final);
    if (!final) shell.tested--;
    else if (shell.status !== 0) exitIfStrict(shell, command);
  }
}

function move(os: Os, from: number, to: number): void {
  if (from < 0 || from === to) return;
  os.dup2(from, to);
  os.close(from);
}

function* stages(shell: Shell, commands: Pipeline["commands"]): Task {
  if (commands.length === 1) return yield* node(shell, commands[0] as PipelineNode, false);
  const { os } = shell;
  let input = -1;
  const pids = commands.map((command, index) => {
    const [next, output] = index < commands.length - 1 ? os.pipe() : [-1, -1];
    const pid = subshell(shell, (child) => {
      if (next >= 0) child.os.close(next);
      move(child.os, input, STDIN);
      move(child.os, output, STDOUT);
      return node(child, command, true);
    });
    for (const fd of [input, output]) if (fd >= 0) os.close(fd);
    input = next;
    return pid;
  });
  for (const pid of pids) shell.status = (yield* os.wait(pid))?.status ?? 0;
}

function* negated(shell: Shell, { commands, prefixes }: Pipeline): Task {
  const succeeded = yield* tested(shell, stages(shell, commands));
  if (!shell.jump) shell.status = succeeded === (prefixes.length % 2 === 1) ? 1 : 0;
}

function* conditional(shell: Shell, command: If): Task {
  for (const { clause, then } of [command, ...command.elif]) {
    if (yield* tested(shell, list(shell, clause.commands, false)))
      return yield* list(shell, then.commands, false);
    if (shell.jump) return;
  }
  shell.status = 0;
  yield* list(shell, command.else?.commands ?? [], false);
}

/** After a loop's body: takes a `break` or `continue` that is meant for this loop, and says whether to go round again. */
function goesOn(shell: Shell): boolean {
  const { jump } = shell;
  if (!jump || jump.kind === "return" || jump.kind === "exit") return !jump;
  if (--jump.levels > 0) return false;
  shell.jump = undefined;
  return jump.kind === "continue";
}

function* whileLoop(shell: Shell, { kind, clause, body }: While): Task {
  let status = 0;
  shell.loops++;
  do {
    const passed = yield* tested(shell, list(shell, clause.commands, false));
    if (!shell.jump && passed !== (kind === "while")) break;
    yield* list(shell, body.commands, false);
    status = shell.status;
  } while (goesOn(shell));
  shell.loops--;
  shell.status = status;
}

function* forLoop(shell: Shell, { name, wordlist, body }: For): Task {
  let values = wordlist ? [] : shell.args;
  for (const word of wordlist ?? []) values = values.concat(yield* expandFields(shell, word));
  shell.status = 0;
  shell.loops++;
  for (const value of values) {
    shell.set(name.value, value);
    yield* list(shell, body.commands, false);
    if (!goesOn(shell)) break;
  }
  shell.loops--;
}

function* choice(shell: Shell, { word, items }: Case): Task {
  const text = yield* expandText(shell, word);
  for (const { pattern: patterns, body } of items) {
    for (const pattern of patterns) {
      if (!matchesPattern(shell.os, yield* expandPattern(shell, pattern), text)) continue;
      if (body.commands.length === 0) shell.status = 0;
      return yield* list(shell, body.commands, false);
    }
  }
  shell.status = 0;
}

function* compound(shell: Shell, command: PipelineNode): Task {
  if (command.type === "Subshell") {
    const pid = subshell(shell, (child) => list(child, command.body.commands, true));
    shell.status = (yield* shell.os.wait(pid))?.status ?? 0;
  } else if (command.type === "Redirected") {
    yield* redirected(shell, yield* expandRedirects(shell, command.redirects), () =>
      node(shell, command.command, false),
    );
    if (shell.status !== 0) exitIfStrict(shell, command.command);
  } else if (command.type === "Function" && command.body.type !== "CompoundList") {
    shell.functions = new Map(shell.functions).set(command.name.value, command.body);
    shell.status = 0;
  } else {
    shell.refuse(command.type);
  }
}

function node(shell: Shell, command: PipelineNode, last: boolean): Task {
  shell.os.tick(1);
  switch (command.type) {
    case "Command":
      return runSimple(shell, command, last);
    case "Pipeline":
      return command.prefixes.length > 0
        ? negated(shell, command)
        : stages(shell, command.commands);
    case "BraceGroup":
      return list(shell, command.body.commands, false);
    case "If":
      return conditional(shell, command);
    case "While":
      return whileLoop(shell, command);
    case "For":
      return forLoop(shell, command);
    case "Case":
      return choice(shell, command);
    default:
      return compound(shell, command);
  }
}

export const interpreter: Interpreter = { list, node, source, subshell };
