/** One simple command: assignments, words and redirections. */
import { LIMITS, LimitReached } from "../../limits.ts";
import { STDERR, type Task } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { BUILTINS, type Builtin, SPECIAL } from "./builtins.ts";
import { expandFields, expandText } from "./expand.ts";
import { closeSaved, expandRedirects, type Redirect, redirect, redirected } from "./redirect.ts";
import type { Shell } from "./shell.ts";
import type { Assignment, Command, PipelineNode } from "./syntax.ts";

type Assigned = readonly (readonly [string, string])[];

const literals = new WeakMap<Command, readonly string[] | false>();

/** The arguments of a command that has nothing to expand, assign or redirect. Most jobs are such commands. */
function literalArguments(node: Command): readonly string[] | false {
  let argv = literals.get(node);
  if (argv === undefined) {
    const words = [node.name, ...node.suffix].map((word) =>
      word?.type === "Word" && !word.parts && word.text[0] !== "~" ? word.value : undefined,
    );
    argv = node.prefix.length === 0 && words.every((word) => word !== undefined) && words;
    literals.set(node, argv);
  }
  return argv;
}

function* rightSide(shell: Shell, { value }: Assignment): Task<string> {
  return value.type === "Word" ? yield* expandText(shell, value) : "";
}

function* expandArguments(shell: Shell, node: Command): Task<string[]> {
  let argv: string[] = [];
  for (const word of node.name ? [node.name, ...node.args] : []) {
    argv = argv.concat(
      word.type === "Word"
        ? yield* expandFields(shell, word)
        : `${word.name}=${yield* rightSide(shell, word)}`,
    );
  }
  return argv;
}

/** Expands assignments in order, each seeing those before it. Returns them, and what the variables held before. */
function* assign(
  shell: Shell,
  node: Command,
): Task<{ assigned: Assigned; before: Shell["hidden"] }> {
  const assigned: [string, string][] = [];
  const before: [string, string | undefined][] = [];
  for (const item of node.prefix) {
    if (item.type !== "Assignment") continue;
    const value = yield* rightSide(shell, item);
    before.unshift([item.name, shell.get(item.name)]);
    assigned.push([item.name, value]);
    shell.set(item.name, value);
  }
  return { assigned, before };
}

function* callBuiltin(shell: Shell, builtin: Builtin, argv: readonly string[]): Task {
  const result = builtin(shell, argv);
  shell.status = (typeof result === "object" ? yield* result : result) ?? 0;
}

function* callFunction(
  shell: Shell,
  body: PipelineNode,
  argv: readonly string[],
  assigned: Assigned,
): Task {
  for (const [name] of assigned) shell.export(name);
  if (++shell.depth > LIMITS.nesting)
    throw new LimitReached(`nested its functions ${LIMITS.nesting} deep`);
  const { args, hidden, loops } = shell;
  Object.assign(shell, { args: argv.slice(1), hidden: [], loops: 0 });
  yield* shell.run.node(shell, body, false);
  for (const [name, value] of shell.hidden) shell.restore(name, value);
  Object.assign(shell, { args, hidden, loops });
  if (shell.jump?.kind === "return") shell.jump = undefined;
  shell.depth--;
}

function* become(
  shell: Shell,
  argv: readonly string[],
  assigned: Assigned,
  redirects: readonly Redirect[],
): Task {
  if (shell.saved.length > 0) closeSaved(shell);
  const env = assigned.length > 0 ? { ...shell.env, ...Object.fromEntries(assigned) } : shell.env;
  shell.status = redirect(shell, redirects)
    ? yield* execvp(shell.os, shell.name, argv, env, shell.PATH)
    : 2;
  shell.jump = { kind: "exit", levels: 0 };
}

function* inChild(
  shell: Shell,
  argv: readonly string[],
  assigned: Assigned,
  redirects: readonly Redirect[],
): Task {
  const pid = shell.run.subshell(shell, (child) => become(child, argv, assigned, redirects));
  shell.status = (yield* shell.os.wait(pid))?.status ?? 0;
}

function dispatch(
  shell: Shell,
  argv: readonly string[],
  assigned: Assigned,
  redirects: readonly Redirect[],
  last: boolean,
): Task {
  const name = argv[0] as string;
  if (shell.options.includes("x")) shell.os.write(STDERR, `+ ${argv.join(" ")}\n`);
  if (name === "exec" && argv.length > 1) return become(shell, argv.slice(1), assigned, redirects);
  const body = shell.functions?.get(name);
  const builtin = BUILTINS.get(name);
  if (!body && !builtin) {
    // With nothing left to do afterwards, the shell need not fork: it becomes the command.
    return (last && shell.onExit === undefined ? become : inChild)(
      shell,
      argv,
      assigned,
      redirects,
    );
  }
  const work = (): Task =>
    body ? callFunction(shell, body, argv, assigned) : callBuiltin(shell, builtin as Builtin, argv);
  return redirects.length > 0 ? redirected(shell, redirects, work) : work();
}

function* expandAndRun(shell: Shell, node: Command, last: boolean): Task {
  shell.substituted = 0;
  const argv = yield* expandArguments(shell, node);
  const redirects = yield* expandRedirects(shell, node.redirects);
  const { assigned, before } = yield* assign(shell, node);
  if (argv.length === 0) {
    shell.status = shell.substituted;
    yield* redirected(shell, redirects, () => shell.run.list(shell, [], false));
  } else if (argv.length === 1 && argv[0] === "exec") {
    shell.status = redirect(shell, redirects) ? 0 : 2;
    if (shell.status !== 0) shell.jump = { kind: "exit", levels: 0 };
  } else {
    yield* dispatch(shell, argv, assigned, redirects, last);
    if (!SPECIAL.has(argv[0] as string))
      for (const [name, value] of before) shell.restore(name, value);
  }
}

const NOTHING: readonly never[] = [];

/** `last` says that this process has nothing to do after the command. */
export function runSimple(shell: Shell, node: Command, last: boolean): Task {
  const argv = literalArguments(node);
  return argv ? dispatch(shell, argv, NOTHING, NOTHING, last) : expandAndRun(shell, node, last);
}
