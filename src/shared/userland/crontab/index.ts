/**
 * crontab(1), as far as POSIX fixes it. An engine's `CrontabRules` supply the rest.
 *
 * Users cannot write to the spool, so the command is set-uid root. This file reads the command
 * line and decides whether the caller may go on. table.ts and edit.ts then do the work.
 */
import type { CrontabRules, Engine, Layout, Os, Program, Task } from "../../unix.ts";
import { getopt } from "../getopt.ts";
import { userName } from "../names.ts";
import { STANDARD_INPUT } from "../operands.ts";
import { complain } from "../output.ts";
import { isAllowed } from "../spool-commands.ts";
import { unsimulated } from "../unsimulated.ts";
import { editTable } from "./edit.ts";
import { type CrontabRequest, installFile, listTable, removeTable } from "./table.ts";

const OPERATIONS = ["l", "r", "e"];

/** One of the two ways in which root names the user whose table is meant. */
interface UserSyntax {
  readonly usage: string;
  /** The options that it needs, as `getopt` takes them. */
  readonly options: readonly string[];
  /** How many operands may follow -e, -l or -r. */
  readonly mostOperands: number;
  readonly tooManyOperands: string;
  readonly onlyRoot: string;
}

const USER_AS_OPTION: UserSyntax = {
  usage: "usage:\tcrontab [-u user] file\n\tcrontab [-u user] { -e | -l | -r }",
  options: ["u:"],
  mostOperands: 0,
  tooManyOperands: "no arguments permitted after this option",
  onlyRoot: "must be privileged to use -u",
};

const USER_AS_OPERAND: UserSyntax = {
  usage: "usage:\tcrontab [file]\n\tcrontab { -e | -l | -r } [user]",
  options: [],
  mostOperands: 1,
  tooManyOperands: "only one user permitted after this option",
  onlyRoot: "must be privileged to name another user",
};

function usageError(os: Os, { usage }: UserSyntax, problem: string): number {
  return complain(os, `crontab: usage error: ${problem}\n${usage}`);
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
  const syntax = rules.takesUserOperand ? USER_AS_OPERAND : USER_AS_OPTION;
  const ownOptions = dryRun ? [dryRun.option, ...unsimulatedOptions] : unsimulatedOptions;
  const args = getopt(argv, [...syntax.options, ...OPERATIONS, ...ownOptions].join(" "));
  if ("badOption" in args) return usageError(os, syntax, "unrecognized option");
  const { options, operands } = args;
  const pretended = unsimulatedOptions.find((letter) => options.has(letter));
  if (pretended) return unsimulated(os, `crontab -${pretended}`);

  const isDryRun = dryRun !== undefined && options.has(dryRun.option);
  const operations = OPERATIONS.filter((letter) => options.has(letter));
  const mostOperations = isDryRun && dryRun.isOperation ? 0 : 1;
  if (operations.length > mostOperations) {
    return usageError(os, syntax, "only one operation permitted");
  }
  if (operations.length === 1 && operands.length > syntax.mostOperands) {
    return usageError(os, syntax, syntax.tooManyOperands);
  }
  const defaultSource = rules.readsInputByDefault ? STANDARD_INPUT : "";
  const source = operands[0] ?? defaultSource;
  if (operations.length === 0 && source === "") {
    return usageError(os, syntax, "file name must be specified for replace");
  }

  const caller = userName(os, os.getuid());
  const isRoot = os.getuid() === 0;
  if (options.has("u") && !isRoot && !rules.takesOwnName) return complain(os, syntax.onlyRoot);
  const userOperand = operations.length === 1 ? operands[0] : undefined;
  const ownerName = options.get("u") ?? userOperand ?? caller;
  const owner = os.getpwnam(ownerName);
  if (!owner) return complain(os, `crontab:  user \`${ownerName}' unknown`);
  if (!isRoot && owner.pw_uid !== os.getuid()) return complain(os, syntax.onlyRoot);

  const path = `${rules.spool}/${ownerName}`;
  const request: CrontabRequest = { os, rules, layout, caller, owner, path, isDryRun };
  const allowed = yield* isAllowed(os, rules, owner.pw_name, caller);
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
