/** ps(1), which lists the processes, and pgrep(1) and pidof(8), which find them by name. */
import type { Os, ProcessEntry, ProcessInfo, Program, Task } from "../../unix.ts";
import { DEFAULT_PATH, findCommand } from "../execvp.ts";
import { type GivenOptions, withOptions } from "../getopt.ts";
import { basename, userName } from "../names.ts";
import { complain, printLine, printLines } from "../output.ts";
import { compileRegex, matchesAnywhere, wholeText } from "../regex.ts";
import { unsimulated } from "../unsimulated.ts";

const STATE_LETTERS: Readonly<Record<ProcessInfo["state"], string>> = {
  running: "R",
  spinning: "R",
  sleeping: "S",
  stopped: "T",
  zombie: "Z",
};

const HEADING = "USER       PID  PPID   SID S COMMAND";

function psRow(os: Os, { uid, pid, ppid, session, state, command }: ProcessInfo): string {
  const user = userName(os, uid).padEnd(8);
  const ids = [pid, ppid, session].map((id) => String(id).padStart(5));
  const remark = state === "zombie" ? " <defunct>" : "";
  return `${user} ${ids.join(" ")} ${STATE_LETTERS[state]} ${command.trimEnd()}${remark}`;
}

/** Lists every process in columns of its own. Its options are not simulated. */
export function ps(os: Os, argv: readonly string[]): Task<number> {
  if (argv.length > 1) unsimulated(os, `ps ${argv.slice(1).join(" ")}`);
  const rows = os.processes().map((info) => psRow(os, info));
  os.tick(rows.length);
  return printLines(os, [HEADING, ...rows]);
}

/** Linux keeps only this much of a process's name, so a longer pattern needs -f. */
const NAME_LENGTH = 15;

function shortName({ programPath }: ProcessEntry): string {
  return basename(programPath).slice(0, NAME_LENGTH);
}

function otherProcesses(os: Os): ProcessEntry[] {
  os.note("clue", { kind: "looked-around" });
  const ownPid = os.getpid();
  const others = os.processes().filter(({ pid }) => pid !== ownPid);
  return others.sort((a, b) => a.pid - b.pid);
}

/**
 * The status when nothing is found. That is certain only of a program which this machine has. Any
 * other may well be running on the user's, so the answer is marked.
 */
function noneFound(os: Os, commandName: string, wanted: string): number {
  const path = findCommand(os, wanted, DEFAULT_PATH);
  const isKnownProgram = os.stat(path) !== undefined && !os.assume(path, "file");
  if (!isKnownProgram) unsimulated(os, `${commandName} ${wanted}`.trimEnd());
  return 1;
}

function belongsTo(os: Os, { uid }: ProcessEntry, users: readonly string[]): boolean {
  return users.includes(String(uid)) || users.includes(userName(os, uid));
}

function describeProcess(info: ProcessEntry, options: GivenOptions): string {
  if (options.has("a")) return `${info.pid} ${info.command}`;
  return options.has("l") ? `${info.pid} ${shortName(info)}` : String(info.pid);
}

export const pgrep: Program = withOptions(
  "x|exact f|full i|ignore-case u|euid: c|count l|list-name a|list-full",
  function* (os, { options, operands }): Task<number> {
    const [pattern = ""] = operands;
    const users = options.get("u")?.split(",");
    if (operands.length > 1) return complain(os, "pgrep: only one pattern can be provided", 2);
    if (operands.length === 0 && !users) {
      return complain(os, "pgrep: no matching criteria specified", 2);
    }
    const partial = compileRegex(pattern, "extended", options.has("i"));
    if (!partial) return unsimulated(os, `pgrep ${pattern}`);
    const regex = options.has("x") ? wholeText(partial) : partial;

    const found = otherProcesses(os).filter((info) => {
      if (users && !belongsTo(os, info, users)) return false;
      return matchesAnywhere(os, regex, options.has("f") ? info.command : shortName(info));
    });
    const isOwnShell = ({ pid }: ProcessEntry): boolean => pid === os.getppid();
    if (options.has("f") && found.some(isOwnShell)) os.note("clue", { kind: "found-own-shell" });
    const lines = found.map((info) => describeProcess(info, options));
    yield* printLines(os, options.has("c") ? [String(found.length)] : lines);
    return found.length > 0 ? 0 : noneFound(os, "pgrep", pattern);
  },
);

/** A script counts only with -x. Without it, the script's process goes by its interpreter. */
export const pidof: Program = withOptions("x q", (os, { options, operands }) => {
  const wanted = operands.map(basename);
  const found = otherProcesses(os).filter(({ command, programPath, state }) => {
    const [firstWord = ""] = command.split(" ");
    const names = options.has("x") ? [firstWord, programPath] : [firstWord];
    return state !== "zombie" && names.some((name) => wanted.includes(basename(name)));
  });
  if (found.length === 0) return noneFound(os, "pidof", operands.join(" "));
  const newestFirst = found.map(({ pid }) => pid).reverse();
  return options.has("q") ? 0 : printLine(os, newestFirst.join(" "));
});
