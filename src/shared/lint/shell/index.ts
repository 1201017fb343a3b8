/** The findings on a job's command, as each engine would hand it to the shell. */

import type { Engine } from "../../engine/engine.ts";
import { grouped } from "../../grouped.ts";
import type { Environment } from "../../kernel/syscalls.ts";
import { memoize } from "../../memoize.ts";
import { scheduleWords } from "../../scenario/table-text.ts";
import { BASH_VARIABLES } from "../../userland/sh/bash-variables.ts";
import type { Effect, Finding } from "../findings.ts";
import { hasUserColumn, type LineInTable, type TableReading } from "../readings.ts";
import { splitWords } from "../rules/pieces.ts";
import type { SoundReading } from "../table.ts";
import { lintBashIdioms } from "./bash-idioms.ts";
import { type Call, callsOf } from "./calls.ts";
import { lintCommonCommands } from "./common-commands.ts";
import { dialectOf, knownShell, type ShellJob } from "./job.ts";
import { lintRedirections } from "./redirections.ts";
import { lintSelfMatch, lintSlips } from "./slips.ts";
import { hasSyntaxError, lintMistyped, lintSyntax } from "./syntax-errors.ts";
import { type CommandFault, nodesOf, type PlacedNode } from "./tree.ts";
import { endOfKnowledge, unsetVariableUses } from "./variables.ts";

function lintVariables(nodes: readonly PlacedNode[], env: Environment): CommandFault[] {
  return unsetVariableUses(nodes, env)
    .filter(({ name }) => !BASH_VARIABLES.has(name))
    .map(({ name, index }) => ({
      rule: "variable-unset",
      index,
      message: `cron does not set $${name}, and reads no profile, so it will be empty`,
      mend:
        name === "USER" ? "write $LOGNAME" : `put ${name}=... above this line, or in the command`,
      // The system may set it for every job, in /etc/environment.
      isFatal: false,
    }));
}

/** An assignment, or the option that makes a shell read a profile. */
const SETS_VARIABLES = /\w=| -\w*[li]\w* | --login /;

/** Parses a command. Most engines make the same command of a line, and it is parsed only once. */
type Parser = (command: string) => readonly PlacedNode[];

/** The faults in the command that `sh -c` is given, placed in the command that holds it. */
function lintInnerScript(
  call: Call,
  job: ShellJob,
  parse: Parser,
  maySetVariables: boolean,
): CommandFault[] {
  const { script, name, isUnderSudo } = call;
  if (!script || isUnderSudo || job.isInner) return [];
  const shell = knownShell(name) ?? job.shell;
  const inner = { ...job, shell, isInner: true, mayHaveSetVariables: maySetVariables };
  return faultsOf(script.value, inner, parse).map((fault) => ({
    ...fault,
    index: script.pos + '"'.length + fault.index,
  }));
}

function faultsOf(command: string, job: ShellJob, parse: Parser): CommandFault[] {
  const { env, shell } = job;
  const nodes = parse(command);
  const [mistyped] = lintMistyped(command, nodes);
  const syntaxError = lintSyntax(command, job);
  const idioms = dialectOf(job) === "dash" ? lintBashIdioms(nodes, env, shell === "dash") : [];
  // A command that cannot be parsed has one finding, from the rule that knows most about it.
  if (syntaxError && mistyped) return [{ ...mistyped, isFatal: true }];
  const isExplained = idioms.some(({ isFatal }) => isFatal) && !hasSyntaxError(command, "bash");
  if (syntaxError && !isExplained) return [syntaxError];

  const calls = callsOf(nodes);
  const readsStartUpFile =
    job.mayHaveSetVariables || (shell === "bash" && env.BASH_ENV !== undefined);
  const knownUpTo = readsStartUpFile ? 0 : endOfKnowledge(nodes);
  // An engine that gives a line no environment passes on its own, which may hold anything.
  const knowsVariables = !readsStartUpFile && !job.isInner && Object.keys(env).length > 0;
  return [
    ...(mistyped ? [mistyped] : []),
    ...lintRedirections(nodes, job),
    ...idioms.filter(({ index }) => !mistyped || Math.abs(index - mistyped.index) > 1),
    ...(knowsVariables ? lintVariables(nodes, env) : []),
    ...lintSlips(nodes, command),
    ...lintSelfMatch(calls, command, job),
    ...lintCommonCommands(calls, command, job, knownUpTo),
    ...calls.flatMap((call) => {
      const before = command.slice(0, call.script?.pos);
      return lintInnerScript(
        call,
        job,
        parse,
        before.length > knownUpTo || SETS_VARIABLES.test(before),
      );
    }),
  ];
}

/** The column of a character of the command. The line has more, such as the backslash of `\%`. */
function columnOf({ table, origin: { text } }: LineInTable, command: string, at: number): number {
  const wordsBefore = scheduleWords(text).length + (hasUserColumn(table) ? 1 : 0);
  let column = (splitWords(text)[wordsBefore]?.column ?? 1) - 1;
  const indent = command.length - command.trimStart().length;
  for (const character of command.slice(indent, at + 1).split("")) {
    column = text.indexOf(character, column) + 1;
  }
  return Math.max(column, 1);
}

/** A fault that one engine's reading has, and its column in the line. */
interface PlacedFault extends CommandFault {
  readonly engine: Engine;
  readonly column: number;
}

/** Only so many faults of one command are reported, so that a huge one gives no flood. */
const MAX_FAULTS = 20;

/** Some engines leave this at the end of a command, where it means nothing to the shell. */
const FINAL_NEWLINE = /\n$/;

function missingShell(shell: string): CommandFault {
  return {
    rule: "shell-missing",
    index: 0,
    message: `cron cannot execute the shell "${shell}", so the command never starts`,
    mend: "give SHELL the full path of a shell and no options, as in SHELL=/bin/bash",
    isFatal: true,
  };
}

function placedFaults(
  subject: LineInTable,
  readings: readonly SoundReading[],
  tableReadings: readonly TableReading[],
): PlacedFault[] {
  const parse = memoize(nodesOf);
  return readings.flatMap(({ engine, line }) => {
    const reading = tableReadings.find((each) => each.engine === engine);
    const { SHELL = "sh" } = line.env;
    if (reading?.lacksShell(line)) return [{ ...missingShell(SHELL), engine, column: 1 }];
    const shell = knownShell(SHELL);
    if (!reading || !shell) return [];
    const { simulation } = reading;
    const searchPath = (): string | undefined => reading.searchPathOf(line);
    const job = { simulation, shell, user: line.user, env: line.env, searchPath };
    const command = line.command.replace(FINAL_NEWLINE, "");
    return faultsOf(command, job, parse)
      .slice(0, MAX_FAULTS)
      .map((fault) => ({
        ...fault,
        engine,
        column: columnOf(subject, command, fault.index),
      }));
  });
}

export function checkShellCommand(
  subject: LineInTable,
  readings: readonly SoundReading[],
  tableReadings: readonly TableReading[],
): Finding[] {
  const faults = placedFaults(subject, readings, tableReadings);
  return grouped(faults, ({ column, message }) => `${column} ${message}`).map((group) => {
    const speaker = group.find(({ engine }) => engine.current) ?? group[0];
    const { rule, column, message, mend, worksOnRedHat } = speaker;
    const effectOf = ({ isFatal }: PlacedFault): Effect => (isFatal ? "fails" : "affected");
    const effects = Object.fromEntries(group.map((each) => [each.engine.name, effectOf(each)]));
    const place = { table: subject.table.name, line: subject.origin.line };
    return {
      ...place,
      rule,
      column,
      message,
      mend,
      effects,
      ...(worksOnRedHat && { worksOnRedHat }),
    };
  });
}
