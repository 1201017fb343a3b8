/** Dialogs that only move the cursor, or change what is shown. */

import { type Explanation, why } from "../../analysis/why.ts";
import { formatStatement } from "../../debugger/source.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import { grouped } from "../../grouped.ts";
import type { Origin } from "../../libc/stdio.ts";
import { elapsedAt, minuteAt } from "../../scenario/find-time.ts";
import { jobLines } from "../../scenario/table-text.ts";
import { tablesOf } from "../../simulation/scenario-tables.ts";
import { lineKey } from "../../simulation/tables.ts";
import { clockFace, dayAndTime } from "../../words.ts";
import type { DialogContext } from "../dialog-context.ts";
import { Facts } from "../facts.ts";
import { outcomeLine } from "../outcome.ts";
import { line, type StyledLine, span, wrap } from "../text.ts";
import { menu, page, prompt } from "./basic.ts";

/** Every job line of every table. An origin's `file` is its table's name. */
function tableLines({ session }: DialogContext): Origin[] {
  const all = tablesOf(session.plan).flatMap(({ name, text }) => jobLines(name, text));
  return grouped(all, (origin) => `${origin.file} ${lineKey(origin)}`).map(([first]) => first);
}

const labelOf = ({ file, line, text }: Origin): string => `${file}:${line}  ${text}`;

export function askTime(context: DialogContext): void {
  const { session } = context;
  const go = (text: string): void => {
    const elapsed = elapsedAt(session.plan, text, session.cursor.elapsed);
    context.show(undefined);
    context.move(session.goTo(elapsed));
  };
  context.show(
    prompt(
      "Go to",
      "A time on the clock, such as 02:30 or 2025-03-30 02:30, or the time since the " +
        "start, such as +1h30m.",
      "",
      go,
      () => context.show(undefined),
    ),
  );
}

export function askTableBreakpoint(context: DialogContext): void {
  const { breakpoints } = context.session;
  const choices = tableLines(context).map((origin) => ({
    label: `${breakpoints.has(origin) ? "●" : " "} ${labelOf(origin)}`,
    choose(): void {
      context.show(undefined);
      context.tell(
        breakpoints.toggle(origin)
          ? `c stops where line ${origin.line} starts its job`
          : "breakpoint removed",
      );
    },
  }));
  context.show(menu("Break at a table line", choices, () => context.show(undefined)));
}

export function askEngines(
  context: DialogContext,
  chosen: readonly Engine[] = context.session.engines,
  at = 0,
): void {
  const all = [...new Set([...context.host.engines, ...context.session.engines])];
  const choices = all.map((engine, index) => ({
    label: `[${chosen.includes(engine) ? "x" : " "}] ${engine.name.padEnd(8)} ${engine.summary}`,
    choose: () =>
      askEngines(
        context,
        all.filter((each) => chosen.includes(each) !== (each === engine)),
        index,
      ),
  }));
  const close = (): void => {
    context.show(undefined);
    if (chosen.length > 0 && chosen !== context.session.engines)
      context.begin(context.session.choose(chosen), () => context.zoomIn(undefined));
  };
  context.show(
    menu(
      "Engines",
      choices,
      close,
      "Choose an engine to show or hide it. Esc applies the choice.",
      at,
    ),
  );
}

function showAnswers(context: DialogContext, { line: asked, minute, answers }: Explanation): void {
  const lines = (width: number): StyledLine[] => [
    line(labelOf({ ...asked.origin, file: asked.table }), "strong"),
    ...answers.flatMap((answer, engineIndex) => [
      [],
      ...wrap([span(`${engineIndex + 1} `, "accent"), ...outcomeLine([answer])], width, 2),
      ...(answer.cause.statement
        ? [
            line(
              `  ${formatStatement(answer.cause.statement)}  ${answer.cause.statement.code}`,
              "dim",
            ),
          ]
        : []),
    ]),
  ];
  const close = (key: string): void => {
    const engineIndex = Number(key) - 1;
    const answer = answers[engineIndex];
    context.show(undefined);
    if (!answer) return;
    context.zoomIn(engineIndex);
    context.move(context.session.cause(engineIndex, answer.cause, asked));
  };
  context.show(
    page(
      `Why, for ${dayAndTime(minute)}`,
      lines,
      close,
      "an engine's number goes to that very step   ↑ ↓ scroll   Esc closes",
    ),
  );
}

export function askWhy(context: DialogContext): void {
  const { plan, engines, cursor, timeline } = context.session;
  const close = (): void => context.show(undefined);
  const disagreement = timeline.disagreements.get(cursor.elapsed);
  const suggested = clockFace(
    disagreement?.minute ?? Math.floor(new Facts(context.session, context.focus).wall() / 60),
  );
  const ask = (origin: Origin): void => {
    const answer = (text: string): void => {
      const minute = minuteAt(plan, text, cursor.elapsed);
      close();
      context.begin(
        why(plan, engines, { table: origin.file, line: origin.line, minute, text: origin.text }),
        (explanation) => showAnswers(context, explanation),
      );
    };
    context.show(
      prompt("Why?", `The minute to ask about, for ${origin.text}`, suggested, answer, close),
    );
  };
  const origins = tableLines(context);
  const [only, second] = origins;
  if (!only) throw new InputError("there is no job line to ask about");
  if (!second) return ask(only);
  const start = Math.max(
    0,
    origins.findIndex(({ text }) => text === disagreement?.line.origin.text),
  );
  context.show(
    menu(
      "Why? Choose a line",
      origins.map((origin) => ({ label: labelOf(origin), choose: () => ask(origin) })),
      close,
      "",
      start,
    ),
  );
}
