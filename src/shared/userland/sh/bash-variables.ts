/** The variables that Bash provides by itself. In dash they are not set. */
import type { Shell } from "./shell.ts";

/** `$RANDOM` is below this. */
const RANDOM_LIMIT = 32_768;

/** The variables that Bash sets for itself, and dash does not. */
export const BASH_VARIABLES: ReadonlySet<string> = new Set(
  [
    "RANDOM SRANDOM SECONDS EPOCHSECONDS EPOCHREALTIME HOSTNAME HOSTTYPE OSTYPE MACHTYPE UID EUID",
    "GROUPS BASH BASHPID BASH_VERSION BASH_REMATCH PIPESTATUS SHLVL",
  ].flatMap((names) => names.split(" ")),
);

const UNSIMULATED_VARIABLES: ReadonlySet<string> = new Set(
  `_ BASHOPTS BASH_ARGV0 BASH_COMMAND BASH_EXECUTION_STRING BASH_LINENO BASH_SOURCE BASH_SUBSHELL
  BASH_VERSINFO DIRSTACK EPOCHREALTIME FUNCNAME GROUPS HOSTTYPE LINENO MACHTYPE OSTYPE PIPESTATUS
  SECONDS SHELLOPTS SHLVL SRANDOM`.split(/\s+/),
);

/** The number follows from the scenario's seed, so a run can be repeated. */
function drawRandom(shell: Shell): number {
  const { os } = shell;
  shell.randomDraws++;
  os.note("clue", { kind: "varies" });
  const fraction = os.random(`RANDOM ${os.time()} ${os.getpid()} ${shell.randomDraws}`);
  return Math.floor(fraction * RANDOM_LIMIT);
}

export function bashVariable(shell: Shell, name: string): string | undefined {
  const { os } = shell;
  switch (name) {
    case "BASH":
      return "/bin/bash";
    case "BASH_VERSION":
      return "5.2.15(1)-release";
    case "BASHPID":
      return String(os.getpid());
    case "EPOCHSECONDS":
      os.note("clue", { kind: "varies" });
      return String(os.time());
    case "EUID":
      return String(os.geteuid());
    case "HOSTNAME":
      return os.gethostname();
    case "RANDOM":
      return String(drawRandom(shell));
    case "UID":
      return String(os.getuid());
    default:
      if (UNSIMULATED_VARIABLES.has(name)) shell.refuse(`Bash's $${name}`);
      return undefined;
  }
}

/** Whether the variable changes by itself, so that to store a value in it would mislead. */
export function isChangedByBash(name: string): boolean {
  return name === "RANDOM" || name === "SECONDS";
}
