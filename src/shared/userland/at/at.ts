/** at(1): queues a script to run once, lists the queue (-l), or removes from it (-r). */
import {
  type Os,
  type Program,
  readAll,
  readFile,
  STDIN,
  strerror,
  strftime,
  type Task,
  writeFile,
} from "../../unix.ts";
import { type ParsedArguments, withOptions } from "../getopt.ts";
import { userName } from "../names.ts";
import { forEachPath } from "../operands.ts";
import { complain, inform, joinLines, printLines } from "../output.ts";
import { shellQuote } from "../quote.ts";
import { isVariableName } from "../sh/variable-name.ts";
import { newScriptName, scriptPath, waitingScripts } from "./spool.ts";
import { readTime, readTimestamp } from "./time.ts";

const TIME_HELP = "at: give a time such as 14:30, 2pm tomorrow, now + 5 minutes or -t MMDDhhmm";

function ownerOf(os: Os, name: string): number {
  return os.stat(scriptPath(name))?.uid ?? 0;
}

function callerMaySee(os: Os, name: string): boolean {
  const owner = ownerOf(os, name);
  const caller = os.getuid();
  return caller === 0 || caller === owner;
}

function listQueue(os: Os): Task<number> {
  const names = waitingScripts(os).filter((name) => callerMaySee(os, name));
  const rows = names.map((name) => `${name}\t${userName(os, ownerOf(os, name))}`);
  return printLines(os, rows);
}

/** Unlike a cron job, an `at` job keeps the directory and environment in which it was queued. */
function commandsToRestoreContext(os: Os): string {
  const exports = Object.entries(os.environ)
    .filter(([name]) => isVariableName(name))
    .map(([name, value]) => `export ${name}=${shellQuote(value)}`);
  return joinLines([`cd ${shellQuote(os.getcwd())}`, ...exports]);
}

function* queueScript(os: Os, { options, operands }: ParsedArguments): Task<number> {
  const phrase = operands.join(" ").toLowerCase();
  const time = readTimestamp(os, options.get("t") ?? "") ?? readTime(os, phrase);
  if (time === undefined) return complain(os, TIME_HELP);

  const file = options.get("f");
  const commands = file === undefined ? yield* readAll(os, STDIN) : yield* readFile(os, file);
  if (commands === undefined) return complain(os, `at: ${file}: ${strerror(os)}`);

  const script = commandsToRestoreContext(os) + commands;
  const tm = os.localtime(time);
  const name = newScriptName(os, tm);
  const written = writeFile(os, scriptPath(name), script, 0o600);
  if (!written) return complain(os, `at: ${strerror(os)}`);
  inform(os, `job ${name} at ${strftime("%a %b %e %H:%M %Y", tm)}`);
  return 0;
}

export const at: Program = withOptions("l r f: t:", (os, args) => {
  if (args.options.has("r")) {
    return forEachPath(os, "at", args.operands, (name) => os.unlink(scriptPath(name)));
  }
  if (args.options.has("l")) return listQueue(os);
  return queueScript(os, args);
});
