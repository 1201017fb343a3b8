/** The words below the panes: the lesson, a disagreement, or the focused engine's annotation. */
import { summarizeVerdicts, withoutContext } from "../../analysis/differences.ts";
import type { LessonPage } from "../../course/lesson.ts";
import { grouped } from "../../grouped.ts";
import type { Disagreement } from "../../replay/timeline-index.ts";
import { jobLines } from "../../scenario/table-text.ts";
import { type TableVersion, tablesOf } from "../../simulation/scenario-tables.ts";
import { clockFace } from "../../words.ts";
import { Facts } from "../facts.ts";
import { outcomeLine } from "../outcome.ts";

import { clip, paragraphs, type StyledLine, span, wrap } from "../text.ts";
import type { View } from "../view.ts";

/** The lesson's stop, for as long as the cursor stays where the lesson put it. */
export function currentStop({ stop, stops, session }: View): LessonPage | undefined {
  return stop?.cursor === session.cursor ? stops[stop.index] : undefined;
}

/** On the way to a question, the timeline must not give its answer away. */
export function hidesFuture(view: View): boolean {
  return (
    currentStop(view) !== undefined && view.stops.slice(view.stop?.index).some(({ asks }) => asks)
  );
}

export function currentDisagreement({ session }: View): Disagreement | undefined {
  return session.timeline.knows(session.cursor.elapsed)
    ? session.timeline.disagreements.get(session.cursor.elapsed)
    : undefined;
}

/**
 * Each outcome has a line of its own if there is room. If not, they share one, and the focused
 * engine's cause follows.
 */
function disagreementLines(
  { line, minute, ...disagreement }: Disagreement,
  focus: number,
  width: number,
  height: number,
): StyledLine[] {
  const { context, outcomes } = withoutContext(disagreement.outcomes);
  const heading = [
    span("They disagree on ", "bad"),
    span(line.origin.text, "strong"),
    span(` for ${clockFace(minute)}`),
  ];
  const full = grouped(outcomes, ({ summary, cause }) => summary + cause.sentence).flatMap(
    (group) => wrap(outcomeLine(group), width, 2),
  );
  if (full.length < height)
    return [clip([...heading, span(context && `, after ${context}`)], width), ...full];
  const focused = outcomes[focus];
  return [
    ...wrap(
      [...heading, span(`: ${summarizeVerdicts(outcomes)}. (Tab: the next engine's cause)`)],
      width,
    ),
    ...(focused ? wrap(outcomeLine([focused]), width, 2) : []),
  ];
}

/** With nothing else to say, the jobs that the daemons have been given. */
function tableLines({ session }: View, height: number): StyledLine[] {
  const tables = tablesOf(session.plan).filter(({ after }) => after <= session.cursor.elapsed);
  const latest = grouped(tables, ({ name }) => name)
    .slice(0, height)
    .map((versions) => versions.at(-1) as TableVersion);
  const jobs = latest
    .flatMap(({ name, text }) => jobLines(name, text.slice(0, 10_000)))
    .slice(0, height);
  return jobs.map(({ file, line, text }) => [span(`${file}:${line}  `, "dim"), span(text)]);
}

export function noteLines(
  view: View,
  width: number,
  height: number,
  annotated: boolean,
): StyledLine[] {
  const stop = currentStop(view);
  if (stop)
    return stop.text
      .split("\n")
      .flatMap((text, index, all) =>
        paragraphs(text, width, stop.asks && index === all.length - 1 ? "accent" : "plain"),
      );
  // If the focused engine is asleep, it is another that the last key moved.
  const everyone = [view.focus, ...view.session.active].map(
    (lane) => new Facts(view.session, lane),
  );
  const facts = everyone.find(({ resting }) => !resting) ?? (everyone[0] as Facts);
  const zoomed = view.session.zoomed !== undefined;
  const disagreement = zoomed ? undefined : currentDisagreement(view);
  if (disagreement) return disagreementLines(disagreement, view.focus, width, height);
  if (annotated) return tableLines(view, height);
  const said = wrap(
    [span(`${facts.engine.name}: `, "accent"), span(facts.sentence || facts.status, "strong")],
    width,
    2,
  ).slice(0, 2);
  return [...said, ...paragraphs(facts.statement(zoomed)?.annotation ?? "", width)];
}
