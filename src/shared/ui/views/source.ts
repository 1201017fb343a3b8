import type { ProbedModule, Statement } from "../../debugger/probe.ts";
import type { Breakpoints } from "../../replay/breakpoints.ts";
import type { Facts } from "../facts.ts";
import { highlight, isCommentLine } from "../highlight.ts";
import { around, clip, line, plain, type StyledLine, slice, span, wrap } from "../text.ts";

/** The gutter, and the longest line that an engine's source has. */
const FULL_WIDTH = 105;

/** The statement `selection` lines of code away from this one, in the same file. */
export function selectedSite(statement: Statement, selection: number): Statement {
  const statements = statement.module.listing.statements.filter(
    (each, index, all) => each.line !== all[index - 1]?.line,
  );
  const index = statements.findIndex((each) => each.line === statement.line) + selection;
  return statements[Math.max(0, Math.min(statements.length - 1, index))] ?? statement;
}

const isCurrent = (statement: Statement, number: number): boolean =>
  number >= statement.line && number <= statement.lastLine;
const emphasised = (code: StyledLine, { resting }: Facts): StyledLine =>
  code.map(({ text }) => ({ text, style: resting ? "strong" : "accent" }));
/** Hollow for a daemon that is asleep in the statement. */
const arrow = ({ resting }: Facts): string => (resting ? "▷" : "▶");

/** An engine without source shows its system calls instead. */
function callsPane(facts: Facts, width: number, height: number): StyledLine[] {
  const own = facts.calls
    .filter(({ process, inDaemon }) => inDaemon || process.pid === facts.snapshot.pid)
    .slice(-height);
  if (own.length === 0) return [line(facts.status, "dim")];
  return own.map(({ text }, index) =>
    clip(index === own.length - 1 ? line(`▶${text}`, "accent") : line(` ${text}`), width),
  );
}

/**
 * For a column: the function's code alone, with its indents halved, and the current statement
 * whole.
 */
export function narrowSource(facts: Facts, width: number, height: number): StyledLine[] {
  const statement = facts.statement(false);
  if (!statement) return callsPane(facts, width, height);
  const { module } = statement;
  const { line: first = 1, lastLine = 1 } =
    module.listing.definitions.find(({ name }) => name === statement.function) ?? {};
  const rows: StyledLine[] = [];
  let [focus, size] = [0, 0];
  for (let number = first; number <= lastLine; number++) {
    const text = module.listing.lines[number - 1] ?? "";
    if (text === "" || isCommentLine(module, number)) continue;
    const indent = text.search(/\S/);
    const depth = Math.min(Math.max(0, (indent >> 1) - 1), width >> 3);
    const code = [
      span(" ".repeat(depth)),
      ...slice(highlight(module)[number - 1] ?? [], indent, 200),
    ];
    if (number === statement.line) focus = rows.length;
    const parts = isCurrent(statement, number)
      ? wrap(emphasised(code, facts), width - 1, depth + 1, /[ (.]/)
      : [clip(code, width - 1)];
    if (isCurrent(statement, number)) size += parts.length;
    rows.push(
      ...parts.map((part, index) => [
        span(number === statement.line && index === 0 ? arrow(facts) : " ", "accent"),
        ...part,
      ]),
    );
  }
  const above = Math.max(0, Math.min(Math.floor(height / 3), height - size));
  return rows.slice(Math.max(0, Math.min(focus - above, rows.length - height))).slice(0, height);
}

/** Whether a line carries on the comment paragraph of the line above. */
function continues({ listing: { lines } }: ProbedModule, number: number): boolean {
  return [number - 2, number - 1].every((index) => /^\s*(\/\/|\*) /.test(lines[index] ?? ""));
}

/** A comment paragraph as one line, to be wrapped afresh. Any other line is itself. */
function joined(module: ProbedModule, number: number): StyledLine {
  const [first = [], next = []] = [
    highlight(module)[number - 1],
    continues(module, number + 1) ? joined(module, number + 1) : [],
  ];
  return [...first, ...slice(next, plain(next).search(/\S /) + 1, Infinity)];
}

/**
 * Zoomed in: the file as it is written, with line numbers. Comments are left out when there are few
 * rows.
 */
export function wideSource(
  facts: Facts,
  breakpoints: Breakpoints,
  selection: number,
  width: number,
  height: number,
): StyledLine[] {
  const statement = facts.statement(true);
  if (!statement) return callsPane(facts, width, height);
  const { module } = statement;
  const chosen = selectedSite(statement, selection);
  const stops = new Set(
    module.listing.statements.filter((each) => breakpoints.has(each)).map((each) => each.line),
  );
  const reflows = width < FULL_WIDTH;
  const isLeftOut = (text: string, number: number): boolean =>
    height < 16
      ? text === "" || isCommentLine(module, number)
      : reflows && continues(module, number);
  const numbers = module.listing.lines.flatMap((text, index) =>
    isLeftOut(text, index + 1) ? [] : index + 1,
  );
  const rows = around(numbers, numbers.indexOf(chosen.line), height).flatMap((number) => {
    const code = reflows ? joined(module, number) : (highlight(module)[number - 1] ?? []);
    const pointer = number === statement.line ? arrow(facts) : number === chosen.line ? ">" : " ";
    const gutter = [
      span(stops.has(number) ? "●" : " ", "bad"),
      span(String(number).padStart(3), "dim"),
      span(pointer, "accent"),
    ];
    const parts = isCurrent(statement, number)
      ? wrap(emphasised(code, facts), width - 5, plain(code).search(/\S/) + 2)
      : height < 16
        ? [clip(code, width - 5)]
        : wrap(code, width - 5, plain(code).search(/\S/) + 3);
    return parts.map((part, index) => ({
      number,
      text: [...(index === 0 ? gutter : line("     ")), ...part],
    }));
  });
  return around(
    rows,
    rows.findIndex(({ number }) => number === chosen.line),
    height,
  ).map(({ text }) => text);
}
