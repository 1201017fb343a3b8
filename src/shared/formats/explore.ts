/** What `explore` prints. */
import type { ExploreResult, ProgramOutcome } from "../analysis/races/explore.ts";
import { visible } from "../text/visible.ts";
import { plural } from "../words.ts";
import { commandLine } from "./command-line.ts";

function outputLines(output: string): string[] {
  if (output === "") return ["  (nothing is printed)"];
  const lines = output.replace(/\n$/, "").split("\n");
  const unended = output.endsWith("\n") ? [] : ["  (with no newline at the end)"];
  return [...lines.map((line) => `  | ${visible(line)}`), ...unended];
}

function outcomeLines(outcome: ProgramOutcome, number: number, words: readonly string[]): string[] {
  const { output, blocked, waiting, schedule } = outcome;
  return [
    `Outcome ${number}${blocked ? ", a deadlock" : ""}`,
    ...outputLines(output),
    ...waiting.map((sentence) => `  ${visible(sentence)}`),
    `  ${visible(commandLine(...words, "--schedule", schedule))}`,
    "",
  ];
}

function summary({ complete, gaps, outcomes }: ExploreResult): string[] {
  const found = plural(outcomes.length, "outcome");
  if (!complete) {
    const reasons = gaps.map((gap) => `  ${visible(gap)}`);
    return [`The search is incomplete. It has found ${found}, and there may be more:`, ...reasons];
  }
  if (outcomes.length === 1) return ["Every order of the processes gives this one outcome."];
  return [`Every order of the processes gives one of these ${found}.`];
}

/** `words` open the program in the stepper. */
export function exploreText(result: ExploreResult, words: readonly string[]): string {
  const outcomes = result.outcomes.flatMap((each, index) => outcomeLines(each, index + 1, words));
  return `${[...outcomes, ...summary(result)].join("\n")}\n`;
}
