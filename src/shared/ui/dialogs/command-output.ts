/** What a command that the user has just typed printed on each machine. */
import { grouped } from "../../grouped.ts";
import type { Session } from "../../replay/session.ts";
import type { Event } from "../../simulation/events.ts";
import { remarkLines } from "../remark-lines.ts";
import { line, plain, type StyledLine } from "../text.ts";
import type { Section } from "./dialog.ts";

const MOST_LINES = 200;
const MOST_CHARACTERS = 20_000;

function printedLines(output: string): StyledLine[] {
  if (output === "") return [];
  const text = output.replace(/\n$/, "");
  const shown = text.slice(0, MOST_CHARACTERS).split("\n").slice(0, MOST_LINES);
  const leftOut = text.length - shown.join("\n").length;
  const lines = shown.map((each) => line(each));
  if (leftOut > 0) lines.push(line(`… ${leftOut} more characters`, "dim"));
  return lines;
}

function outputLines(output: Event | undefined): StyledLine[] {
  if (output?.type !== "output") {
    return [line("still running: its output will be in the log tab", "dim")];
  }
  const lines = printedLines(output.stdout + output.stderr);
  if (output.status !== 0) lines.push(line(`(status ${output.status})`, "bad"));
  return lines;
}

/** Engines whose machines gave the same answer share a section. */
export function commandOutput(session: Session, user: string, command: string): Section[] {
  const { engines, cursor } = session;
  const answers = engines.map(({ name }, engineIndex) => {
    const recent = cursor.positions[engineIndex]?.second.atRest.recent ?? [];
    const events = recent.filter(({ elapsed }) => elapsed === cursor.elapsed);
    const output = events.findLast(
      (event) => event.type === "output" && event.command === command && event.user === user,
    );
    return { name, lines: [...outputLines(output), ...events.flatMap(remarkLines)] };
  });
  return grouped(answers, ({ lines }) => lines.map(plain).join("\n")).map((group) => {
    const [{ lines }] = group;
    return {
      heading: line(group.map(({ name }) => name).join(", "), "accent"),
      lines: lines.length > 0 ? lines : [line("(no output)", "dim")],
    };
  });
}
