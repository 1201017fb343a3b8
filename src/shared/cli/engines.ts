import type { Engine } from "../engine/engine.ts";
import { line, type StyledLine, table } from "../ui/text.ts";
import type { Command } from "./context.ts";
import { toJson, write } from "./output.ts";
import { Page } from "./page.ts";

function branch(
  all: readonly Engine[],
  engine: Engine,
  stem: string,
  below: string,
): StyledLine[][] {
  const children = all
    .filter(({ parent }) => parent === engine)
    .sort((a, b) => (a.year ?? Infinity) - (b.year ?? Infinity));
  return [
    [
      line(stem + engine.name, "strong"),
      line(String(engine.year ?? "now"), "dim"),
      line(engine.summary),
    ],
    ...children.flatMap((child, index) =>
      index < children.length - 1
        ? branch(all, child, `${below}├ `, `${below}│ `)
        : branch(all, child, `${below}└ `, `${below}  `),
    ),
  ];
}

export const engines: Command = ({ engines: all }, { format }) => {
  if (format === "json")
    return write(
      `${toJson(
        all.map(({ name, year, parent, summary }) => ({
          name,
          year: year ?? null,
          parent: parent?.name ?? null,
          summary,
        })),
        2,
      )}\n`,
    );
  return new Page()
    .add(table(all.filter(({ parent }) => !parent).flatMap((root) => branch(all, root, "", ""))))
    .print();
};
