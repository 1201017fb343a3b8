/** Listing, removing and replacing a user's table in the spool. */
import {
  type CrontabRules,
  FILE,
  type Layout,
  type Os,
  type Passwd,
  type Refusal,
  readAll,
  readFile,
  STDIN,
  strerror,
  type TableOutcome,
  type Task,
  writeFile,
} from "../../unix.ts";
import { STANDARD_INPUT } from "../operands.ts";
import { complain, inform, joinLines, print } from "../output.ts";
import { readAsCaller, warnOfNoDaemon } from "../spool-commands.ts";

/** One use of the command: who is asking, and about whose table. */
export interface CrontabRequest {
  readonly os: Os;
  readonly rules: CrontabRules;
  readonly layout: Layout;
  /** The name of the user who ran the command. */
  readonly caller: string;
  /** The user whose table it is. Only root may name another user than itself. */
  readonly owner: Passwd;
  /** Where the spool keeps that table. */
  readonly path: string;
  /** Whether a new table is only to be checked. */
  readonly isDryRun: boolean;
}

/** A table without the comment lines that were put above it when it was installed. */
export function withoutHeader({ os, rules }: CrontabRequest, table: string): string {
  // Only a header's first line and its length are needed, so any source and time will do.
  const header = rules.header("", os.localtime(0));
  const [firstLine] = header;
  if (!firstLine || !table.startsWith(firstLine)) return table;
  return table.split("\n").slice(header.length).join("\n");
}

/** What is said about a refused table's lines. */
function complaintsOf({ complaints, error }: Refusal, source: string): readonly string[] {
  if (complaints) return complaints;
  return error ? [`"${source}":${error.line}: ${error.message}`] : [];
}

/** Tells the daemon what has been done, if it is one that has to be told. */
function tellDaemon({ os, rules, owner }: CrontabRequest, outcome: TableOutcome): void {
  if (!rules.announce) return;
  const wasHeard = rules.announce(os, owner.pw_name, outcome);
  if (!wasHeard) warnOfNoDaemon(os, "crontab");
}

/** Asks the engine's parser about a table. If it refuses the table, this says why. */
function checkTable(request: CrontabRequest, source: string, table: string): boolean {
  const { os, rules, owner, isDryRun } = request;
  const dryRun = isDryRun ? rules.dryRun : undefined;
  const refusal = rules.check(os, new FILE(source, table), owner);
  if (!refusal) {
    if (dryRun) inform(os, dryRun.accepted);
    return true;
  }
  for (const complaint of complaintsOf(refusal, source)) complain(os, complaint);
  complain(os, dryRun?.refused ?? refusal.summary);
  return false;
}

/**
 * Installs `table`, which was read from `source`, and returns whether all went well. The table is
 * written to a temporary file and then renamed into place, so the daemon never sees half of one.
 */
export function replaceTable(request: CrontabRequest, source: string, table: string): boolean {
  if (request.isDryRun) return checkTable(request, source, table);
  const { os, rules, layout, caller, owner, path } = request;
  const temporary = `${rules.spool}/tmp.${os.getpid()}`;
  const header = rules.header(source, os.localtime(os.time()));
  const written = writeFile(os, temporary, joinLines(header) + table, layout.tableMode);
  if (!written) {
    complain(os, `${temporary}: ${strerror(os)}`);
    return false;
  }

  if (!checkTable(request, source, table)) {
    os.unlink(temporary);
    tellDaemon(request, "refused");
    return false;
  }

  os.chown(temporary, layout.tableOwner === "user" ? owner.pw_uid : 0, 0);
  const renamed = os.rename(temporary, path);
  if (!renamed) {
    complain(os, `crontab: error renaming ${temporary} to ${path}`);
    return false;
  }
  rules.log(os, caller, "REPLACE", owner.pw_name);
  // A new mtime on the spool is for a daemon that looks for changes.
  os.utime(rules.spool);
  tellDaemon(request, "replaced");
  return true;
}

/** `crontab FILE`. */
export function* installFile(request: CrontabRequest, source: string): Task<number> {
  const { os, rules } = request;
  const fromInput = source === STANDARD_INPUT;
  const table = fromInput ? yield* readAll(os, STDIN) : yield* readAsCaller(os, source);
  if (table === undefined) return complain(os, `${source}: ${strerror(os)}`);
  const installed = replaceTable(request, source, table);
  return installed ? 0 : rules.refusalStatus;
}

/** `crontab -l`. */
export function* listTable(request: CrontabRequest): Task<number> {
  const { os, rules, caller, owner, path } = request;
  rules.log(os, caller, "LIST", owner.pw_name);
  const table = yield* readFile(os, path);
  if (table === undefined) return complain(os, `no crontab for ${owner.pw_name}`);
  return yield* print(os, rules.listsHeader ? table : withoutHeader(request, table));
}

/** `crontab -r`. */
export function removeTable(request: CrontabRequest): number {
  const { os, rules, caller, owner, path } = request;
  rules.log(os, caller, "DELETE", owner.pw_name);
  const removed = os.unlink(path);
  if (!removed) return complain(os, `no crontab for ${owner.pw_name}`);
  tellDaemon(request, "removed");
  return 0;
}
