import type { Marks } from "../../course/mark.ts";
import type { Engine } from "../../engine/engine.ts";
import { formatScenario } from "../../scenario/file.ts";
import { line, span } from "../../ui/text.ts";
import { commandLine } from "../command-line.ts";
import { table } from "./layout.ts";
import { Page } from "./page.ts";

/** The result of `mark`. `engineList` is the value of -e that chooses the two engines. */
export function marksPage(
  command: string,
  { topics, smallest }: Marks,
  [mine, model]: readonly [Engine, Engine],
  engineList: string,
): Page {
  const scores = topics.map(({ topic, passed, tried }) => [
    line(topic),
    line(`${passed}/${tried}`, passed === tried ? "good" : "bad"),
  ]);
  const page = new Page().command(command).blank();
  page.addAll(table(scores, (column) => column > 0));
  if (!smallest) {
    const praise = `${mine.name} starts the same jobs in the same minutes as ${model.name}.`;
    return page.blank().add(line(praise, "good"));
  }

  page.heading("The smallest disagreement").quote(formatScenario(smallest.scenario)).blank();
  for (const [index, { name }] of [mine, model].entries()) {
    const starts = smallest.starts[index]?.join(", ") || "nothing";
    page.paragraph([span(`${name}: `, "strong"), span(starts)], 4);
  }
  page.blank().add(line("Save it as case.yaml, and step through it with:"));
  return page.add(line(`    ${commandLine("case.yaml", "-e", engineList)}`));
}
