/** The words below the panes: the lesson, a disagreement, or the focused engine's annotation. */
import { type Outcome, withoutContext } from "../../lab/audit/differences.ts";
import type { Stop } from "../../lab/course/lesson.ts";
import type { Parting } from "../../lab/replay/survey.ts";
import { clockFace, grouped } from "../../lab/words.ts";
import { outcomeLine } from "../outcome.ts";
import type { View } from "../state.ts";
import { clip, type Line, paragraphs, span, wrap } from "../text.ts";
import { Facts } from "./facts.ts";

/** The lesson's stop, for as long as the cursor stays where the lesson put it. */
export function currentStop({ stop, stops, session }: View): Stop | undefined {
  return stop?.cursor === session.cursor ? stops[stop.index] : undefined;
}

/** While a question waits for its answer, the timeline must not give the answer away. */
export function hidesFuture({ stop, stops, session }: View): boolean {
  return (
    stop !== undefined &&
    !session.intervened &&
    stops.slice(stop.index).some(({ asks, elapsed }) => asks && elapsed >= session.cursor.elapsed)
  );
}

export function currentParting({ session }: View): Parting | undefined {
  return session.survey.knows(session.cursor.elapsed) ? session.survey.partings.get(session.cursor.elapsed) : undefined;
}

/** Each outcome has a line of its own if there is room. If not, they share one, and the focused engine's cause follows. */
function partingLines({ line, minute, ...parting }: Parting, focus: number, width: number, height: number): Line[] {
  const { context, outcomes } = withoutContext(parting.outcomes);
  const heading = [span("They part on ", "bad"), span(line.origin.text, "strong"), span(` for ${clockFace(minute)}`)];
  const full = grouped(outcomes, ({ summary, cause }) => summary + cause.sentence).flatMap((group) =>
    wrap(outcomeLine(group), width, 2),
  );
  if (full.length < height) return [clip([...heading, span(context && `, after ${context}`)], width), ...full];
  const verdict = ({ verdicts }: Outcome): string =>
    verdicts[0] === "none" ? "no run" : verdicts[0] === "extra" ? "ran" : (verdicts[0] ?? "");
  const summary = grouped(outcomes, verdict).map(
    (group) => `${group.map(({ engine }) => engine).join(", ")} ${verdict(group[0])}`,
  );
  const focused = outcomes[focus];
  return [
    ...wrap([...heading, span(`: ${summary.join("; ")}. (Tab: the next engine's cause)`)], width),
    ...(focused ? wrap(outcomeLine([focused]), width, 2) : []),
  ];
}

export function noteLines(view: View, width: number, height: number, annotated: boolean): Line[] {
  const stop = currentStop(view);
  if (stop)
    return stop.text
      .split("\n")
      .flatMap((text, index, all) =>
        paragraphs(text, width, stop.asks && index === all.length - 1 ? "accent" : "plain"),
      );
  const facts = new Facts(view.session, view.focus);
  const zoomed = view.session.zoomed !== undefined;
  const parting = zoomed ? undefined : currentParting(view);
  if (parting) return partingLines(parting, view.focus, width, height);
  if (annotated) return [];
  const said = wrap(
    [span(`${facts.engine.name}: `, "accent"), span(facts.sentence || facts.status, "strong")],
    width,
    2,
  ).slice(0, 2);
  return [...said, ...paragraphs(facts.site(zoomed)?.annotation ?? "", width)];
}
