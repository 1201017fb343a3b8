/** What each job line means, and when it next runs. */
import { grouped } from "../grouped.ts";
import { strftime } from "../libc/strftime.ts";
import type { Report } from "../lint/check.ts";
import { type Interpretation, lineInterpreter } from "../lint/interpretations.ts";
import { clip, type StyledLine, span } from "../ui/text.ts";
import type { Speakers } from "./check-speakers.ts";
import type { Page } from "./page.ts";

function describeMeaning({ status, english, never }: Interpretation): StyledLine {
  if (status === "unseen") return [span(never ?? "it does not read this table", "bad")];
  if (status === "read") return [span(english, "good")];
  const label = status === "misread" ? "silently misread" : status;
  return [span(`${label}: `, "bad"), span(english)];
}

function describeNext({ status, next, never }: Interpretation, { plan }: Report): string {
  if (never && status === "read") return `. Next: none, as ${never}`;
  const times = next.map((time) => strftime("%a %F %R", plan.zone.localtime(time)));
  return times.length > 0 ? `. Next: ${times.join(", ")}` : "";
}

export function addLines(page: Page, report: Report, speakers: Speakers): void {
  const interpret = lineInterpreter(report);
  if (report.tables.some(({ lines }) => lines.length > 0)) page.blank();
  for (const table of report.tables) {
    const prefix = report.tables.length > 1 ? `${table.name}:` : "";
    for (const checked of table.lines) {
      const { line, text } = checked.origin;
      const number = `${prefix}${line}`.padEnd(2);
      page.add(clip([span(`${number}  `, "dim"), span(text, "strong")], page.width));

      const opinions = interpret(table.name, checked).flatMap((interpretation) => {
        // Someone who names engines is comparing them, and one run may not show how they differ.
        const next = speakers.areNamed ? interpretation.next : interpretation.next.slice(0, 1);
        const nextWords = describeNext({ ...interpretation, next }, report);
        const words = [...describeMeaning(interpretation), span(nextWords, "dim")];
        return speakers.among(interpretation.engines).map((engine) => ({ engine, words }));
      });
      for (const group of grouped(opinions, ({ words }) => JSON.stringify(words))) {
        const who = speakers.prefix(group.map(({ engine }) => engine));
        page.paragraph([span(`    ${who}`), ...group[0].words], 6);
      }
    }
  }
}
