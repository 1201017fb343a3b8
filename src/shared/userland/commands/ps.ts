/** ps(1). It lists every process in columns of its own, and its options are not simulated. */
import type { Os, ProcessInfo, Task } from "../../unix.ts";
import { userName } from "../names.ts";
import { printLines } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

const STATE_LETTERS: Readonly<Record<ProcessInfo["state"], string>> = {
  running: "R",
  spinning: "R",
  sleeping: "S",
  zombie: "Z",
};

const HEADING = "USER       PID  PPID   SID S COMMAND";

function describeProcess(os: Os, { uid, pid, ppid, session, state, command }: ProcessInfo): string {
  const user = userName(os, uid).padEnd(8);
  const ids = [pid, ppid, session].map((id) => String(id).padStart(5));
  const remark = state === "zombie" ? " <defunct>" : "";
  return `${user} ${ids.join(" ")} ${STATE_LETTERS[state]} ${command.trimEnd()}${remark}`;
}

export function ps(os: Os, argv: readonly string[]): Task<number> {
  if (argv.length > 1) unsimulated(os, `ps ${argv.slice(1).join(" ")}`);
  const rows = os.processes().map((info) => describeProcess(os, info));
  os.tick(rows.length);
  return printLines(os, [HEADING, ...rows]);
}
