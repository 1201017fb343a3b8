/** The processes, bracketed by session, with what each would do on getting a signal. */

import { INIT_PID } from "../../../kernel/process-table.ts";
import { hasSignal, signalsIn } from "../../../kernel/signal-set.ts";
import { defaultAction } from "../../../kernel/signals.ts";
import { SIGCHLD, SIGHUP, SIGTERM } from "../../../kernel/syscalls.ts";
import type { ProcessView } from "../../../replay/recorded-second.ts";
import { showSignal, signalNames } from "../../../simulation/strace-format.ts";
import { line, type StyledLine } from "../../../text/styled-line.ts";
import { shows } from "../../state/view.ts";
import { bracketAt, cell } from "../parts/fitting.ts";
import { signalFacts } from "../processes/activity.ts";
import type { ProcessTree } from "../processes/tree.ts";

const USUAL_SIGNALS = [SIGHUP, SIGTERM, SIGCHLD];
const WIDTHS = { session: 10, process: 27, action: 10 };

function actionOf({ ignored, caught, state }: ProcessView, signal: number): StyledLine {
  if (state === "zombie") return [];
  if (hasSignal(caught, signal)) return line("handler", "good");
  if (hasSignal(ignored, signal)) return line("ignore", "good");
  const action = defaultAction(signal);
  return line(action, action === "nothing" ? "dim" : "plain");
}

/** A lesson's page that is about some of the usual signals shows no others. */
export function signalsNamedIn(about: readonly string[]): number[] {
  return USUAL_SIGNALS.filter((signal) => about.includes(showSignal(signal)));
}

/** For a program, those that it does something about come first. */
function signalsShown({ view, processes }: ProcessTree, isProgram: boolean): number[] {
  const named = signalsNamedIn(view.about);
  if (named.length > 0) return named;
  const own = processes.flatMap(({ caught, ignored, blocked }) =>
    signalsIn(caught | ignored | blocked),
  );
  return [...new Set([...(isProgram ? own : []), ...USUAL_SIGNALS])].slice(0, USUAL_SIGNALS.length);
}

function rowsOf(
  process: ProcessView,
  margin: string,
  signals: readonly number[],
  tree: ProcessTree,
): StyledLine[] {
  const { pid, name, operands, state, pending } = process;
  const command =
    state === "zombie" || state === "stopped" ? `${name} (${state})` : `${name} ${operands}`;
  const style = pid === tree.running ? "strong" : "plain";
  const row = [
    ...line(margin, "name"),
    ...cell(line(`${pid} ${command}`, style), WIDTHS.process),
    ...signals.flatMap((signal) => cell(actionOf(process, signal), WIDTHS.action)),
    ...line(signalNames(pending), "bad"),
  ];
  const facts = signalFacts(process, tree);
  const indent = " ".repeat(margin.length + `${pid} `.length);
  return facts.length > 0 ? [row, line(indent + facts.join(", "), "accent")] : [row];
}

export function sessionLines(tree: ProcessTree, isProgram: boolean): StyledLine[] {
  const processes = tree.processes.filter(({ pid, isThread }) => pid !== INIT_PID && !isThread);
  if (processes.length === 0) return [line(" No process but init is running.", "dim")];
  const signals = signalsShown(tree, isProgram);
  const hasSessions = shows(tree.view, "sessions");
  const headings = [
    hasSessions ? " SESSION".padEnd(WIDTHS.session) : " ",
    "PROCESS".padEnd(WIDTHS.process),
    ...signals.map((signal) => showSignal(signal).padEnd(WIDTHS.action)),
    processes.some(({ pending }) => pending !== 0) ? "PENDING" : "",
  ];
  const sessions = [...new Set(processes.map(({ session }) => session))].toSorted((a, b) => a - b);
  const rows = sessions.flatMap((session) => {
    const members = processes.filter((each) => each.session === session);
    return members.flatMap((process, index) => {
      const label = `${index === 0 ? session : ""} ${bracketAt(index, members.length)} `;
      return rowsOf(process, hasSessions ? label.padStart(WIDTHS.session) : " ", signals, tree);
    });
  });
  return [line(headings.join(""), "dim"), ...rows];
}
