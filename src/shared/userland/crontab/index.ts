/**
 * crontab(1), as far as POSIX fixes it. An engine's `CrontabRules` supply the rest.
 *
 * Users cannot write to the spool, so the command is set-uid root. This file reads the command
 * line and decides whether the caller may go on. table.ts and edit.ts then do the work.
 */
import {
  type CrontabRules,
  type Engine,
  type Layout,
  type Os,
  type Program,
  readFile,
  type Task,
} from "../../unix.ts";
import { getopt } from "../getopt.ts";
import { userName } from "../names.ts";
import { STANDARD_INPUT } from "../operands.ts";
import { complain } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";
import { editTable } from "./edit.ts";
import { type CrontabRequest, installFile, listTable, removeTable } from "./table.ts";

const USAGE = "usage:\tcrontab [-u user] file\n\tcrontab [-u user] { -e | -l | -r }";

const OPERATIONS = ["l", "r", "e"];
const ONLY_ROOT = "must be privileged to use -u";

function usageError(os: Os, problem: string): number {
  return complain(os, `crontab: usage error: ${problem}\n${USAGE}`);
}

/** Asks the engine's rules, giving them the allow and deny files. */
function* isAllowed({ os, rules, caller, owner }: CrontabRequest): Task<boolean> {
  const allow = yield* readFile(os, rules.allow);
  const deny = yield* readFile(os, rules.deny);
  return rules.allowed({
    user: owner.pw_name,
    caller,
    allow: allow?.split("\n"),
    deny: deny?.split("\n"),
  });
}

function refuseCaller({ os, rules, caller, owner }: CrontabRequest): number {
  rules.log(os, caller, "AUTH", "crontab command not allowed");
  const refusal = `You (${owner.pw_name}) are not allowed to use this program (crontab)`;
  return complain(os, `${refusal}\nSee crontab(1) for more information`);
}

function* crontab(
  os: Os,
  argv: readonly string[],
  rules: CrontabRules,
  layout: Layout,
): Task<number> {
  const { dryRun, unsimulatedOptions = [] } = rules;
  const ownOptions = dryRun ? [dryRun.option, ...unsimulatedOptions] : unsimulatedOptions;
  const args = getopt(argv, ["u:", ...OPERATIONS, ...ownOptions].join(" "));
  if ("badOption" in args) return usageError(os, "unrecognized option");
  const { options, operands } = args;
  const pretended = unsimulatedOptions.find((letter) => options.has(letter));
  if (pretended) return unsimulated(os, `crontab -${pretended}`);

  const isDryRun = dryRun !== undefined && options.has(dryRun.option);
  const operations = OPERATIONS.filter((letter) => options.has(letter));
  const mostOperations = isDryRun && dryRun.isOperation ? 0 : 1;
  if (operations.length > mostOperations) return usageError(os, "only one operation permitted");
  if (operations.length === 1 && operands.length > 0) {
    return usageError(os, "no arguments permitted after this option");
  }
  const defaultSource = rules.readsInputByDefault ? STANDARD_INPUT : "";
  const source = operands[0] ?? defaultSource;
  if (operations.length === 0 && source === "") {
    return usageError(os, "file name must be specified for replace");
  }

  const caller = userName(os, os.getuid());
  const isRoot = os.getuid() === 0;
  if (options.has("u") && !isRoot && !rules.takesOwnName) return complain(os, ONLY_ROOT);
  const ownerName = options.get("u") ?? caller;
  const owner = os.getpwnam(ownerName);
  if (!owner) return complain(os, `crontab:  user \`${ownerName}' unknown`);
  if (!isRoot && owner.pw_uid !== os.getuid()) return complain(os, ONLY_ROOT);

  const path = `${rules.spool}/${ownerName}`;
  const request: CrontabRequest = { os, rules, layout, caller, owner, path, isDryRun };
  const allowed = yield* isAllowed(request);
  if (!allowed) return refuseCaller(request);

  if (options.has("l")) return yield* listTable(request);
  if (options.has("r")) return removeTable(request);
  if (options.has("e")) return yield* editTable(request);
  return yield* installFile(request, source);
}

/** For a system that had no such command: says which file to edit instead. */
function explainAbsence(os: Os, layout: Layout): number {
  const tableOf = (uid: number): string | undefined => {
    const pw = os.getpwuid(uid);
    return pw && layout.userTable(pw);
  };
  const ownTable = tableOf(os.getuid());
  const advice = ownTable ? `edit ${ownTable}` : `ask root to edit ${tableOf(0)}, the only table`;
  return complain(os, `crontab: this cron has no such command: ${advice}`);
}

export function crontabCommandFor({ crontab: rules, layout }: Engine): Program {
  if (!rules) return (os) => explainAbsence(os, layout);
  return (os, argv) => crontab(os, argv, rules, layout);
}
