/** at(1): queues a script to run once, lists the queue (-l), or removes from it (-r). */
import {
  type Os,
  type Program,
  readFile,
  strerror,
  strftime,
  type Task,
  writeFile,
} from "../../unix.ts";
import { type ParsedArguments, withOptions } from "../getopt.ts";
import { userName } from "../names.ts";
import { forEachPath } from "../operands.ts";
import { complain, inform, printLines } from "../output.ts";
import { readRequest } from "./request.ts";
import { newScriptName, scriptPath, waitingScripts } from "./spool.ts";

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

function* queueScript(os: Os, args: ParsedArguments): Task<number> {
  const request = yield* readRequest(os, args, readFile);
  if ("problem" in request) return complain(os, `at: ${request.problem}`);

  const tm = os.localtime(request.time);
  const name = newScriptName(os, tm);
  const written = writeFile(os, scriptPath(name), request.script, 0o600);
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
