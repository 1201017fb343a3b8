import { grouped } from "../../grouped.ts";
import { BINDINGS, type Binding, labelOf } from "../keys.ts";
import { drawLegend } from "../lanes.ts";
import { fit, line, type StyledLine, span } from "../text.ts";

function groupLines(group: readonly Binding[]): StyledLine[] {
  const keys = group.map(
    ({ keys, reverse }) =>
      labelOf(keys.length > 2 ? keys : keys.slice(0, 1)) +
      (reverse ? ` ${labelOf(reverse.slice(0, 1))}` : ""),
  );
  return [
    line(group[0]?.group ?? "", "accent"),
    ...group.map(({ does }, index) => [span(` ${keys[index]?.padEnd(13)} `, "strong"), span(does)]),
  ];
}

/** The keys, in two columns where they fit. */
export function helpLines(width: number): StyledLine[] {
  const [moving = [], stopping = [], looking = [], acting = []] = grouped<Binding>(
    BINDINGS,
    ({ group }) => group,
  ).map(groupLines);
  const [left, right] = [
    [...moving, ...stopping],
    [...looking, ...acting],
  ];
  const half = Math.min(48, (width >> 1) + 2);
  const keys =
    width < 76
      ? [...left, ...right]
      : left.map((each, row) => [...fit(each, half), ...(right[row] ?? [])]);
  return [
    ...keys,
    line("The second key of a pair goes the other way. → and ← are n and N.", "dim"),
    drawLegend(),
  ];
}
