import { compare as compareEngines } from "../analysis/compare.ts";
import { line } from "../ui/text.ts";
import type { Command, Options } from "./context.ts";
import { addComparison } from "./formats/compare-text.ts";
import { comparisonJson } from "./formats/json.ts";
import { comparisonMarkdown } from "./formats/markdown.ts";
import { comparisonSvg } from "./formats/svg.ts";
import { commandLine, type Input, loadInput } from "./input.ts";
import { tellNotices } from "./notices.ts";
import { toJson, withProgress, write } from "./output.ts";
import { Page } from "./page.ts";

export function printComparison(input: Input, options: Options): Promise<undefined> {
  const comparison = withProgress(compareEngines(input.plan, input.engines));
  const command = commandLine("compare", input, options);
  tellNotices(comparison.notices);
  if (options.format === "json") return write(`${toJson(comparisonJson(comparison), 2)}\n`);
  if (options.format === "markdown")
    return write(comparisonMarkdown(input.title, command, comparison));
  if (options.format === "svg") return write(comparisonSvg(input.title, comparison));
  const page = new Page().add([
    line(`# ${command}`, "dim"),
    ...(input.plan.scenario.title ? [line(input.title, "strong")] : []),
  ]);
  addComparison(page, comparison);
  return page.print();
}

export const compare: Command = async (context, options) =>
  printComparison(await loadInput(context, options), options);
