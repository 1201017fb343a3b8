import type { Topic } from "../course/problems.ts";
import { makeQuiz } from "../course/quiz.ts";
import { grouped } from "../grouped.ts";
import { formatScenario } from "../scenario/file.ts";
import { line, span } from "../ui/text.ts";
import { clockFace, dayAndTime, listed } from "../words.ts";
import { chooseEngines } from "./choose.ts";
import type { Command } from "./context.ts";
import { addTopics } from "./formats/compare-text.ts";
import { byEngine } from "./formats/json.ts";
import { topicsOf } from "./formats/summary.ts";
import { shellWord } from "./input.ts";
import { toJson, write } from "./output.ts";
import { Page } from "./page.ts";

export const quiz: Command = async (context, options) => {
  const seed = options.seed ?? String(Math.floor(Math.random() * 1e6));
  const topic = options.topic as Topic | undefined;
  const chosen = await chooseEngines(context, options.engine);
  // The first four all get daylight saving wrong in the same way, so that topic adds an engine of today.
  const today =
    topic === "dst" && options.engine === undefined
      ? context.engines.find(({ current }) => current)
      : undefined;
  const engines = today ? [...chosen, today] : chosen;
  const { scenario, starts, comparison, ...made } = makeQuiz(seed, engines, topic);
  const { plan } = comparison;
  const when = (wall: number): string =>
    (plan.duration > 86_400 ? dayAndTime : clockFace)(Math.floor(wall / 60));
  if (options.format === "json") {
    const answer = byEngine(
      engines,
      starts.map((each) => each.map(({ command, wall }) => ({ command, at: when(wall) }))),
    );
    return write(
      `${toJson({ seed, topic: made.topic, scenario, ...(options.check && { answer }) }, 2)}\n`,
    );
  }

  const flags = `-s ${shellWord(seed)}${topic ? ` --topic ${topic}` : ""}${options.engine ? ` -e ${shellWord(options.engine)}` : ""}`;
  const page = new Page().add([
    line(`# cronology quiz ${flags}${options.check ? " -c" : ""}`, "dim"),
    [],
  ]);
  page.quote(formatScenario(scenario));
  page
    .add([[]])
    .say(
      `The run starts on ${dayAndTime(plan.zone.localtime(plan.start).tm_minutes)}. For each of ${listed(engines.map(({ name }) => name))}: which commands start, and in which minute by the machine's clock?`,
    );
  if (!options.check) return page.add([[], line("Add -c for the answer.", "dim")]).print();

  page.heading("Answer");
  for (const [index, { name }] of engines.entries()) {
    const each = grouped(starts[index] ?? [], ({ command }) => command).map(
      (group) => `${group[0].command} at ${group.map(({ wall }) => when(wall)).join(", ")}`,
    );
    page.say([span(`${name}: `, "strong"), span(each.sort().join("; ") || "nothing")], 4);
  }
  addTopics(page, "Where they part", topicsOf(comparison, true));
  addTopics(page, "What they share", topicsOf(comparison, false));
  return page.print();
};
