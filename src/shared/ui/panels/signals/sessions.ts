/** The processes, bracketed by session, with what each would do on getting a signal. */
import { SIGCHLD, SIGHUP, SIGNALS, SIGTERM } from "../../../kernel/syscalls.ts";
import type { ProcessView } from "../../../replay/recorded-second.ts";
import { showSignal } from "../../../simulation/strace-format.ts";
import { line, type StyledLine } from "../../text.ts";
import { cell } from "../parts/fitting.ts";
import { INIT } from "../processes/activity.ts";
import type { Tree } from "../processes/tree.ts";

const SHOWN_SIGNALS = [SIGHUP, SIGTERM, SIGCHLD];
const WIDTHS = { session: 10, process: 26, action: 10 };

/** The names of the signals in a set, in which bit n stands for signal n. */
export function signalNames(set: number): string {
  const signals = Object.values(SIGNALS).filter((signal) => set & (1 << signal));
  return signals.map(showSignal).join(" ");
}

function actionOf({ ignored, caught, state }: ProcessView, signal: number): StyledLine {
  if (state === "zombie") return [];
  if (caught & (1 << signal)) return line("handler", "good");
  if (ignored & (1 << signal)) return line("ignore", "good");
  return signal === SIGCHLD ? line("nothing", "dim") : line("die");
}

function bracketOf(index: number, count: number): string {
  if (count === 1) return "[";
  if (index === 0) return "┌";
  return index === count - 1 ? "└" : "│";
}

function rowOf(process: ProcessView, index: number, count: number, tree: Tree): StyledLine {
  const { session, pid, name, operands, state, pending } = process;
  const label = `${index === 0 ? session : ""} ${bracketOf(index, count)}`;
  const command = state === "zombie" ? `${name} (zombie)` : `${name} ${operands}`;
  const style = pid === tree.running ? "strong" : "plain";
  return [
    ...cell(line(label.padStart(WIDTHS.session - 1), "name"), WIDTHS.session),
    ...cell(line(`${pid} ${command}`, style), WIDTHS.process),
    ...SHOWN_SIGNALS.flatMap((signal) => cell(actionOf(process, signal), WIDTHS.action)),
    ...line(signalNames(pending), "bad"),
  ];
}

export function sessionLines(tree: Tree): StyledLine[] {
  const processes = tree.processes.filter(({ pid, isThread }) => pid !== INIT && !isThread);
  if (processes.length === 0) return [line(" No process but init is running.", "dim")];
  const headings = [
    " SESSION".padEnd(WIDTHS.session),
    "PROCESS".padEnd(WIDTHS.process),
    ...SHOWN_SIGNALS.map((signal) => showSignal(signal).padEnd(WIDTHS.action)),
    "PENDING",
  ];
  const sessions = [...new Set(processes.map(({ session }) => session))].toSorted((a, b) => a - b);
  const rows = sessions.flatMap((session) => {
    const members = processes.filter((each) => each.session === session);
    return members.map((process, index) => rowOf(process, index, members.length, tree));
  });
  return [line(headings.join(""), "dim"), ...rows];
}
