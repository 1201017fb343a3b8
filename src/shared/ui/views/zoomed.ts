/** One engine, close up. */
import { formatStatement } from "../../debugger/source.ts";
import { Facts } from "../facts.ts";
import { line, type StyledLine, span } from "../text.ts";
import type { Pane, Screen, View } from "../view.ts";
import { box, costLine, drawingLines, engineTitle, type Section, variableLines } from "./parts.ts";
import { wideSource } from "./source.ts";
import { tabBar, tabLines } from "./tabs.ts";

/** From this width on, the tabs stand beside the source, and not below it. */
const WIDE = 150;

function stackLines({ snapshot }: Facts): StyledLine[] {
  return snapshot.stack
    .toReversed()
    .map((statement) => [
      span(` ${statement.function}`),
      span(` ${formatStatement(statement)}`, "dim"),
    ]);
}

export function zoomed(view: View, lane: number, width: number, height: number): Screen {
  const facts = new Facts(view.session, lane);
  const tab = (inner: number, rows: number): Section => ({
    title: tabBar(view.tab),
    lines: tabLines(facts, view.tab, view.scroll, inner, rows),
    height: rows,
  });
  if (view.maximised) return [[box([tab(width - 2, height - 2)], width, true, true)]];

  const statement = facts.statement(true);
  const source = (size: number, rows: number): Pane => {
    const title = [
      ...engineTitle(facts, lane, true),
      span(statement ? ` ${statement.module.file} ` : "", "dim"),
    ];
    return box(
      [
        {
          title,
          lines: wideSource(facts, view.session.breakpoints, view.selection, size - 1, rows),
          height: rows,
        },
      ],
      size,
      true,
      false,
    );
  };
  const status = line(` ${facts.status} `, facts.resting ? "plain" : "good");
  const variables = (inner: number): StyledLine[] =>
    variableLines([...facts.watched, ...facts.variables], inner);

  if (width >= WIDE && height >= 26) {
    const left = Math.min(106, width - 72);
    const inner = width - left - 2;
    const sections: Section[] = [
      {
        title: status,
        lines: [costLine(facts.snapshot.costs, inner), ...variables(inner)],
        height: height < 36 ? 7 : 11,
      },
      { title: line(" stack ", "dim"), lines: stackLines(facts), height: 4 },
    ];
    if (view.tab !== "drawing" && height >= 44)
      sections.push({
        title: line(" drawing ", "dim"),
        lines: drawingLines(facts, inner),
        height: 7,
      });
    const rows = height - 2 - sections.reduce((sum, section) => sum + section.height + 1, 0);
    return [
      [source(left, height - 2), box([...sections, tab(inner, rows)], width - left, false, true)],
    ];
  }

  const tabRows = Math.min(Math.max(7, Math.floor(height / 3)), height - 8);
  const rows = height - tabRows - 3;
  const right = Math.max(26, Math.floor(width * 0.3));
  const stack = line(
    ` ${facts.snapshot.stack
      .toReversed()
      .map((each) => each.function)
      .join(" < ")}`,
    "name",
  );
  const side = box(
    [
      {
        title: status,
        lines: [
          stack,
          ...variables(right - 2).slice(0, rows - 2),
          costLine(facts.snapshot.costs, right - 2),
        ],
        height: rows,
      },
    ],
    right,
    false,
    true,
  );
  const below = box([tab(width - 2, tabRows)], width, true, true);
  const joined = [
    [span("├", "dim"), ...(below.lines[0] ?? []).slice(1, -1), span("┤", "dim")],
    ...below.lines.slice(1),
  ];
  return [
    [source(width - right, rows), side].map((pane) => ({
      ...pane,
      lines: pane.lines.slice(0, -1),
    })),
    [{ width, lines: joined }],
  ];
}
