/** Dialogs that only move the cursor, or change what is shown. */

import { type Explanation, why } from "../../analysis/why.ts";
import { formatStatement } from "../../debugger/source.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import type { Origin } from "../../libc/stdio.ts";
import { jobLines } from "../../scenario/crontab.ts";
import { elapsedAt, minuteAt } from "../../scenario/moments.ts";
import { lineKey, tablesOf } from "../../simulation/tables.ts";
import { clockFace, dayAndTime, grouped } from "../../words.ts";
import type { DialogContext } from "../dialog-context.ts";
import { outcomeLine } from "../outcome.ts";
import { line, type StyledLine, span, wrap } from "../text.ts";
import { Facts } from "../views/facts.ts";
import { menu, page, prompt } from "./basic.ts";

/** Every job line of every table. An origin's `file` is its table's name. */
function tableLines({ session }: DialogContext): Origin[] {
  const all = tablesOf(session.plan).flatMap(({ name, text }) => jobLines(name, text));
  return grouped(all, (origin) => `${origin.file} ${lineKey(origin)}`).map(([first]) => first);
}

const labelOf = ({ file, line, text }: Origin): string => `${file}:${line}  ${text}`;

export function askTime(desk: DialogContext): void {
  const { session } = desk;
  const go = (text: string): void => {
    const elapsed = elapsedAt(session.plan, text, session.cursor.elapsed);
    desk.show(undefined);
    desk.move(session.goTo(elapsed));
  };
  desk.show(
    prompt(
      "Go to",
      "A time on the clock, such as 02:30 or 2025-03-30 02:30, or the time since the start, such as +1h30m.",
      "",
      go,
      () => desk.show(undefined),
    ),
  );
}

export function askTableBreakpoint(desk: DialogContext): void {
  const { breakpoints } = desk.session;
  const choices = tableLines(desk).map((origin) => ({
    label: `${breakpoints.has(origin) ? "●" : " "} ${labelOf(origin)}`,
    choose(): void {
      desk.show(undefined);
      desk.tell(
        breakpoints.toggle(origin)
          ? `c stops where line ${origin.line} starts its job`
          : "breakpoint removed",
      );
    },
  }));
  desk.show(menu("Break at a table line", choices, () => desk.show(undefined)));
}

export function askEngines(
  desk: DialogContext,
  chosen: readonly Engine[] = desk.session.engines,
  at = 0,
): void {
  const all = [...new Set([...desk.host.engines, ...desk.session.engines])];
  const choices = all.map((engine, index) => ({
    label: `[${chosen.includes(engine) ? "x" : " "}] ${engine.name.padEnd(8)} ${engine.summary}`,
    choose: () =>
      askEngines(
        desk,
        all.filter((each) => chosen.includes(each) !== (each === engine)),
        index,
      ),
  }));
  const close = (): void => {
    desk.show(undefined);
    if (chosen.length > 0 && chosen !== desk.session.engines)
      desk.begin(desk.session.choose(chosen), () => desk.zoomIn(undefined));
  };
  desk.show(
    menu(
      "Engines",
      choices,
      close,
      "Choose an engine to show or hide it. Esc applies the choice.",
      at,
    ),
  );
}

function showAnswers(desk: DialogContext, { line: asked, minute, answers }: Explanation): void {
  const lines = (width: number): StyledLine[] => [
    line(labelOf({ ...asked.origin, file: asked.table }), "strong"),
    ...answers.flatMap((answer, lane) => [
      [],
      ...wrap([span(`${lane + 1} `, "accent"), ...outcomeLine([answer])], width, 2),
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
    const lane = Number(key) - 1;
    const answer = answers[lane];
    desk.show(undefined);
    if (!answer) return;
    desk.zoomIn(lane);
    desk.move(desk.session.cause(lane, answer.cause, asked));
  };
  desk.show(
    page(
      `Why, for ${dayAndTime(minute)}`,
      lines,
      close,
      "an engine's number goes to that very step   ↑ ↓ scroll   Esc closes",
    ),
  );
}

export function askWhy(desk: DialogContext): void {
  const { plan, engines, cursor, timeline } = desk.session;
  const close = (): void => desk.show(undefined);
  const parting = timeline.disagreements.get(cursor.elapsed);
  const suggested = clockFace(
    parting?.minute ?? Math.floor(new Facts(desk.session, desk.focus).wall() / 60),
  );
  const ask = (origin: Origin): void => {
    const answer = (text: string): void => {
      const minute = minuteAt(plan, text, cursor.elapsed);
      close();
      desk.begin(
        why(plan, engines, { table: origin.file, line: origin.line, minute, text: origin.text }),
        (explanation) => showAnswers(desk, explanation),
      );
    };
    desk.show(
      prompt("Why?", `The minute to ask about, for ${origin.text}`, suggested, answer, close),
    );
  };
  const origins = tableLines(desk);
  const [only, second] = origins;
  if (!only) throw new InputError("there is no job line to ask about");
  if (!second) return ask(only);
  const start = Math.max(
    0,
    origins.findIndex(({ text }) => text === parting?.line.origin.text),
  );
  desk.show(
    menu(
      "Why? Choose a line",
      origins.map((origin) => ({ label: labelOf(origin), choose: () => ask(origin) })),
      close,
      "",
      start,
    ),
  );
}
