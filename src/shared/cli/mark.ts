import { mark as markEngine } from "../course/mark.ts";
import type { Topic } from "../course/problems.ts";
import { InputError } from "../errors.ts";
import { formatScenario } from "../scenario/file.ts";
import { line, span, table } from "../ui/text.ts";
import { chooseEngines } from "./choose.ts";
import type { Command } from "./context.ts";
import { shellWord } from "./input.ts";
import { withProgress } from "./output.ts";
import { Page } from "./page.ts";

const MOST_SEEDS = 100_000;

export const mark: Command = async (
  context,
  { name = "", against = "vixie", seeds = 80, topic },
) => {
  if (!Number.isInteger(seeds) || seeds < 1 || seeds > MOST_SEEDS)
    throw new InputError(`--seeds: give a whole number from 1 to ${MOST_SEEDS}`);
  const [[mine], [model]] = [
    await chooseEngines(context, name),
    await chooseEngines(context, against),
  ];
  if (!mine || !model) throw new InputError("name the engine to mark, and one to mark it against");
  const { topics, smallest } = withProgress(
    markEngine([mine, model], seeds, topic as Topic | undefined),
  );
  const page = new Page().add([
    line(
      `# cronology mark ${shellWord(name)} --against ${shellWord(against)} --seeds ${seeds}${topic ? ` --topic ${topic}` : ""}`,
      "dim",
    ),
    [],
  ]);
  page.add(
    table(
      topics.map(({ topic, passed, tried }) => [
        line(topic),
        line(`${passed}/${tried}`, passed === tried ? "good" : "bad"),
      ]),
      (column) => column > 0,
    ),
  );
  if (!smallest)
    return page
      .add([
        [],
        line(`${mine.name} starts the same jobs in the same minutes as ${model.name}.`, "good"),
      ])
      .print();

  page.heading("The smallest disagreement").quote(formatScenario(smallest.scenario)).add([[]]);
  for (const [index, engine] of [mine, model].entries())
    page.say(
      [span(`${engine.name}: `, "strong"), span(smallest.starts[index]?.join(", ") || "nothing")],
      4,
    );
  await page
    .add([[]])
    .add([
      line("Save it as case.yaml, and step through it with:"),
      line(`    cronology case.yaml -e ${shellWord(`${name},${against}`)}`),
    ])
    .print();
  return 1;
};
