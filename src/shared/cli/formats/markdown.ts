/** Markdown in which a user's text stays text. */

import type { Comparison } from "../../analysis/compare.ts";
import type { Costs } from "../../simulation/events.ts";
import { visible } from "../../ui/visible.ts";
import {
  COST_NAMES,
  linesOf,
  nameOf,
  TOPICS_SHOWN,
  type Topic,
  topicsOf,
  troublesIn,
} from "./summary.ts";

export function prose(text: string): string {
  return visible(text).replace(
    /[\\`*_[\]<>|&~$]|^[#+-]|(?<=^\d+)[.)]|(?<=\w):(?=\/\/)|(?<=www)\./g,
    "\\$&",
  );
}

/** A run of backticks longer than any in the text. */
function fenceFor(text: string, least: number): string {
  return "`".repeat(
    (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least),
  );
}

export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const space = fence.length > 1 ? " " : "";
  return fence + space + visible(text) + space + fence;
}

export function block(text: string, language = ""): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text.trimEnd().replace(/[^\t\n]+/g, visible)}\n${fence}`;
}

/** The first row is the heading. */
export function markdownTable(rows: readonly (readonly string[])[], align = "---:"): string {
  const [heading = [], ...body] = rows;
  return [heading, heading.map((_, column) => (column > 0 ? align : "---")), ...body]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function topicSections(heading: string, topics: readonly Topic[]): string[] {
  const sections = topics
    .slice(0, TOPICS_SHOWN)
    .flatMap(({ first, when, also, outcomes }) => [
      `${code(first.line.origin.text)} (${prose(nameOf(first.line))}), for ${when}${also && `; likewise ${prose(also)}`}:`,
      markdownTable(
        [
          ["Engine", "Outcome", "Cause"],
          ...outcomes.map((group) => [
            group.map(({ engine }) => prose(engine)).join(", "),
            group[0].summary,
            prose(group[0].cause.sentence),
          ]),
        ],
        "---",
      ),
    ]);
  return topics.length === 0
    ? []
    : [
        `## ${heading}`,
        ...sections,
        ...(topics.length > TOPICS_SHOWN ? [`And ${topics.length - TOPICS_SHOWN} more.`] : []),
      ];
}

export function comparisonMarkdown(title: string, command: string, comparison: Comparison): string {
  const names = comparison.engines.map(({ name }) => prose(name));
  const disagreements = topicsOf(comparison, true);
  const shown = linesOf(comparison);
  // In a table, a code span cannot hold every mix of bars and backslashes, and escaped prose can.
  const runs = shown.map(({ line, tallies }) => [
    prose(`${nameOf(line)} ${line.origin.text}`),
    ...tallies.map((tally) => [tally.runs, ...troublesIn(tally)].join(", ")),
  ]);
  const costs = Object.entries(COST_NAMES).map(([key, name]) => [
    name,
    ...comparison.costs.map((each) => String(each[key as keyof Costs])),
  ]);
  const parts = [
    `# ${prose(title)}`,
    block(command, "sh"),
    ...(disagreements.length > 0
      ? topicSections("Disagreements", disagreements)
      : ["The engines agree on every run."]),
    ...topicSections("Trouble on every engine", topicsOf(comparison, false)),
    "## Runs",
    markdownTable([["Line", ...names], ...runs]),
    ...(shown.length < comparison.lines.length
      ? [`And ${comparison.lines.length - shown.length} more lines.`]
      : []),
    "## Costs",
    markdownTable([["", ...names], ...costs]),
  ];
  return `${parts.join("\n\n")}\n`;
}
