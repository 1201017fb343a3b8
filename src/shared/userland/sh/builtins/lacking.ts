/** The builtins that are not simulated. */
import { unsimulated } from "../../unsimulated.ts";
import type { Builtin } from "./builtin.ts";

/** A script can go on without these, so they are only reported. */
const SKIPPED_IN_BOTH = "alias bg fg hash jobs times type ulimit unalias".split(" ");
const SKIPPED_IN_BASH = `bind caller compgen complete compopt dirs disown fc help history logout
  shopt suspend`.split(/\s+/);

/** What comes after these would go wrong without them, so they end the shell. */
const REFUSED_IN_BOTH = ["getopts"];
const REFUSED_IN_BASH = `builtin declare enable let mapfile popd pushd readarray
  typeset`.split(/\s+/);

/** The builtins and keywords of Bash that are nothing to dash. */
export const BASH_ONLY_COMMANDS: ReadonlySet<string> = new Set([
  ...SKIPPED_IN_BASH,
  ...REFUSED_IN_BASH,
  ..."[[ coproc function select source".split(" "),
]);

function skipped(name: string): [string, Builtin] {
  return [name, (shell) => unsimulated(shell.os, name)];
}

function refused(name: string): [string, Builtin] {
  return [name, (shell) => shell.refuse(name)];
}

export const LACKING_IN_BOTH: ReadonlyMap<string, Builtin> = new Map([
  ...SKIPPED_IN_BOTH.map(skipped),
  ...REFUSED_IN_BOTH.map(refused),
]);

export const LACKING_IN_BASH: ReadonlyMap<string, Builtin> = new Map([
  ...SKIPPED_IN_BASH.map(skipped),
  ...REFUSED_IN_BASH.map(refused),
]);
