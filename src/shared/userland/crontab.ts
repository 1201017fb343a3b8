/** crontab(1), as far as POSIX fixes it. An engine's rules supply the rest. It runs set-uid root. */
import type { CrontabRules, Layout } from "../unix.ts";
import {
  FILE,
  type Os,
  type Passwd,
  type Program,
  readAll,
  readFile,
  STDIN,
  strerror,
  type Task,
  writeFile,
} from "../unix.ts";
import { execvp } from "./execvp.ts";
import { complain, getopt, lines, print, userName } from "./tools.ts";

interface Call {
  readonly os: Os;
  readonly rules: CrontabRules;
  readonly layout: Layout;
  /** Whose table it is, and who is asking. */
  readonly pw: Passwd;
  readonly caller: string;
  readonly path: string;
}

function usage(os: Os, problem: string): number {
  return complain(
    os,
    `crontab: usage error: ${problem}\nusage:\tcrontab [-u user] file\n\tcrontab [-u user] { -e | -l | -r }`,
  );
}

/** Gives up root for the length of some work, lest the command read or run what its caller could not. */
function* asCaller<Result>(os: Os, work: Task<Result>): Task<Result> {
  os.seteuid(os.getuid());
  const result = yield* work;
  os.seteuid(0);
  return result;
}

function withoutHeader({ os, rules }: Call, table: string): string {
  const [first] = rules.header("", os.localtime(0));
  return first && table.startsWith(first)
    ? table
        .split("\n")
        .slice(rules.header("", os.localtime(0)).length)
        .join("\n")
    : table;
}

/** Checks a table in a temporary file, and only then renames it into place. The daemon never sees half of one. */
function replace(
  { os, rules, layout, pw, caller, path }: Call,
  source: string,
  table: string,
): boolean {
  const temporary = `${rules.spool}/tmp.${os.getpid()}`;
  const text = lines(rules.header(source, os.localtime(os.time()))) + table;
  if (!writeFile(os, temporary, text, layout.tableMode))
    return !complain(os, `${temporary}: ${strerror(os)}`);
  const refusal = rules.check(os, new FILE(source, table), pw);
  if (refusal) {
    if (refusal.error) complain(os, `"${source}":${refusal.error.line}: ${refusal.error.message}`);
    os.unlink(temporary);
    return !complain(os, refusal.summary);
  }
  os.chown(temporary, layout.tableOwner === "user" ? pw.pw_uid : 0, 0);
  if (!os.rename(temporary, path))
    return !complain(os, `crontab: error renaming ${temporary} to ${path}`);
  rules.log(os, caller, "REPLACE", pw.pw_name);
  os.utime(rules.spool);
  return true;
}

function* list(call: Call): Task<number> {
  const { os, rules, pw } = call;
  rules.log(os, call.caller, "LIST", pw.pw_name);
  const table = yield* readFile(os, call.path);
  if (table === undefined) return complain(os, `no crontab for ${pw.pw_name}`);
  return yield* print(os, rules.listsHeader ? table : withoutHeader(call, table));
}

function remove({ os, rules, pw, caller, path }: Call): number {
  rules.log(os, caller, "DELETE", pw.pw_name);
  return os.unlink(path) ? 0 : complain(os, `no crontab for ${pw.pw_name}`);
}

function* runEditor(os: Os, path: string): Task<number> {
  const editor = os.environ.VISUAL ?? os.environ.EDITOR ?? "/usr/bin/vi";
  const pid = os.fork((child) => {
    child.setuid(child.getuid());
    child.chdir("/tmp");
    return execvp(child, "crontab", ["/bin/sh", "-c", `${editor} ${path}`], child.environ);
  });
  const status = pid < 0 ? 1 : ((yield* os.wait(pid))?.status ?? 1);
  return status && complain(os, `crontab: "${editor}" exited with status ${status}`);
}

/** The end of the input counts as no, where the original would ask for ever. */
function* wantsRetry(os: Os): Task<boolean> {
  for (;;) {
    yield* print(os, "Do you want to retry the same edit? ");
    const answer = (yield* os.read(STDIN, true)) || "n";
    if (/^[yn]/i.test(answer)) return /^y/i.test(answer);
    os.tick(1);
    complain(os, "Enter Y or N");
  }
}

/** The original compares mtimes to see whether the editor saved. An editor here takes no time, so we compare the text. */
function* edit(call: Call): Task<number> {
  const { os, rules, pw, caller } = call;
  const draft = `/tmp/crontab.${os.getpid()}`;
  rules.log(os, caller, "BEGIN EDIT", pw.pw_name);
  const table = yield* readFile(os, call.path);
  if (table === undefined) complain(os, `no crontab for ${pw.pw_name} - using an empty one`);
  let text = withoutHeader(call, table ?? "");
  writeFile(os, draft, text, 0o600);
  os.chown(draft, os.getuid(), os.getgid());

  let status = 0;
  for (;;) {
    status = yield* runEditor(os, draft);
    const edited = (yield* asCaller(os, readFile(os, draft))) ?? text;
    if (status === 0)
      complain(
        os,
        edited === text ? "crontab: no changes made to crontab" : "crontab: installing new crontab",
      );
    if (status !== 0 || edited === text || replace(call, draft, edited)) break;
    if (!(yield* wantsRetry(os)))
      return complain(os, `crontab: edits left in ${draft}`, rules.refusalStatus);
    text = edited;
  }
  os.unlink(draft);
  rules.log(os, caller, "END EDIT", pw.pw_name);
  return status;
}

function* install(call: Call, source: string): Task<number> {
  const { os } = call;
  const table =
    source === "-" ? yield* readAll(os, STDIN) : yield* asCaller(os, readFile(os, source));
  if (table === undefined) return complain(os, `${source}: ${strerror(os)}`);
  return replace(call, source, table) ? 0 : call.rules.refusalStatus;
}

export function crontab(rules: CrontabRules, layout: Layout): Program {
  return function* (os, argv) {
    const args = getopt(argv, "u: l r e");
    if ("unknown" in args) return usage(os, "unrecognized option");
    const { options, operands } = args;
    const [operation, ...others] = ["l", "r", "e"].filter((letter) => options.has(letter));
    if (others.length > 0) return usage(os, "only one operation permitted");
    if (operation && operands.length > 0)
      return usage(os, "no arguments permitted after this option");
    const source = operands[0] ?? (rules.readsInputByDefault ? "-" : undefined);
    if (!operation && !source) return usage(os, "file name must be specified for replace");

    const caller = userName(os, os.getuid());
    const name = options.get("u") ?? caller;
    if (options.has("u") && os.getuid() !== 0) return complain(os, "must be privileged to use -u");
    const pw = os.getpwnam(name);
    if (!pw) return complain(os, `crontab:  user \`${name}' unknown`);
    const [allow, deny] = [yield* readFile(os, rules.allow), yield* readFile(os, rules.deny)];
    if (
      !rules.allowed({ user: name, caller, allow: allow?.split("\n"), deny: deny?.split("\n") })
    ) {
      rules.log(os, caller, "AUTH", "crontab command not allowed");
      return complain(
        os,
        `You (${name}) are not allowed to use this program (crontab)\nSee crontab(1) for more information`,
      );
    }

    const call = { os, rules, layout, pw, caller, path: `${rules.spool}/${name}` };
    if (operation === "r") return remove(call);
    return yield* operation === "l"
      ? list(call)
      : operation === "e"
        ? edit(call)
        : install(call, source ?? "-");
  };
}

/** What stands in for the command on a system that had none. */
export function noCrontab(layout: Layout): Program {
  return (os) => {
    const own = os.getpwuid(os.getuid());
    const root = os.getpwuid(0);
    const path = own && layout.userTable(own);
    const advice = path
      ? `edit ${path}`
      : `ask root to edit ${root && layout.userTable(root)}, the only table`;
    return complain(os, `crontab: this cron has no such command: ${advice}`);
  };
}
