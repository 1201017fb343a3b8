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
import { line, span } from "../text.ts";
import type { Section } from "./dialog.ts";
import { Menu, numbered } from "./kinds/menu.ts";
import { Page } from "./kinds/page.ts";
import { Prompt } from "./kinds/prompt.ts";

/** Every job line of every table. An origin's `file` is its table's name. */
function tableLines({ session }: DialogContext): Origin[] {
  const tables = tablesOf(session.plan, session.engines);
  const all = tables.flatMap(({ name, text }) => jobLines(name, text));
  return grouped(all, (origin) => `${origin.file} ${lineKey(origin)}`).map(([first]) => first);
}

function describeLine({ file, line, text }: Origin): string {
  return `${file}:${line}  ${text}`;
}

export function askTime(context: DialogContext): void {
  const { session } = context;
  const prompt = new Prompt({
    title: "Go to",
    help:
      "A time on the clock, such as 02:30 or 2025-03-30 02:30, or the time since the " +
      "start, such as +1h30m.",
    accept(text) {
      const elapsed = elapsedAt(session.plan, text, session.cursor.elapsed);
      context.show(undefined);
      context.move(session.goTo(elapsed));
    },
    cancel: () => context.show(undefined),
  });
  context.show(prompt);
}

export function askTableBreakpoint(context: DialogContext): void {
  const { breakpoints } = context.session;
  const close = (): void => context.show(undefined);
  function toggle(origin: Origin): void {
    close();
    const isSet = breakpoints.toggle(origin);
    context.tell(isSet ? `c stops where line ${origin.line} starts its job` : "breakpoint removed");
  }

  const choices = tableLines(context).map((origin) => ({
    label: `${breakpoints.has(origin) ? "●" : " "} ${describeLine(origin)}`,
    choose: () => toggle(origin),
  }));
  context.show(
    new Menu({ title: "Break at a table line", choices: numbered(choices), cancel: close }),
  );
}

export function askEngines(
  context: DialogContext,
  chosen: readonly Engine[] = context.session.engines,
  start = 0,
): void {
  const { host, session } = context;
  const all = [...new Set([...host.engines, ...session.engines])];
  function toggle(engine: Engine): void {
    const isWanted = (each: Engine): boolean =>
      each === engine ? !chosen.includes(each) : chosen.includes(each);
    askEngines(context, all.filter(isWanted), all.indexOf(engine));
  }
  function apply(): void {
    context.show(undefined);
    if (chosen.length === 0 || chosen === session.engines) return;
    context.begin(session.choose(chosen), () => context.zoomIn(undefined));
  }

  const choices = all.map((engine) => ({
    label: `[${chosen.includes(engine) ? "x" : " "}] ${engine.name.padEnd(8)} ${engine.summary}`,
    choose: () => toggle(engine),
  }));
  const menu = new Menu({
    title: "Engines",
    introduction: "Choose an engine to show or hide it. Esc applies the choice.",
    choices: numbered(choices),
    start,
    cancel: apply,
  });
  context.show(menu);
}

function answerSection(answer: Explanation["answers"][number], engineIndex: number): Section {
  const { statement } = answer.cause;
  const source = statement && line(`${formatStatement(statement)}  ${statement.code}`, "dim");
  return {
    heading: [span(`${engineIndex + 1} `, "accent"), ...outcomeLine([answer])],
    lines: source ? [source, []] : [[]],
  };
}

function showAnswers(context: DialogContext, { line: asked, minute, answers }: Explanation): void {
  const question = line(describeLine({ ...asked.origin, file: asked.table }), "strong");
  const page = new Page({
    title: `Why, for ${dayAndTime(minute)}`,
    hint: "an engine's number goes to that very step   ↑ ↓ scroll   Esc closes",
    columns: [[{ heading: question, lines: [[]] }, ...answers.map(answerSection)]],
    close(key) {
      context.show(undefined);
      const engineIndex = Number(key) - 1;
      const answer = answers[engineIndex];
      if (!answer) return;
      context.zoomIn(engineIndex);
      context.move(context.session.cause(engineIndex, answer.cause, asked));
    },
  });
  context.show(page);
}

function askMinute(context: DialogContext, origin: Origin, suggestedMinute: number): void {
  const { plan, engines, cursor } = context.session;
  const prompt = new Prompt({
    title: "Why?",
    help: `The minute to ask about, for ${origin.text}`,
    suggestion: clockFace(suggestedMinute),
    accept(text) {
      const minute = minuteAt(plan, text, cursor.elapsed);
      const question = { table: origin.file, line: origin.line, minute, text: origin.text };
      context.show(undefined);
      context.begin(why(plan, engines, question), (answers) => showAnswers(context, answers));
    },
    cancel: () => context.show(undefined),
  });
  context.show(prompt);
}

/** If the engines disagree in this second, that line and its minute are suggested. */
export function askWhy(context: DialogContext): void {
  const { session } = context;
  const disagreement = session.timeline.disagreements.get(session.cursor.elapsed);
  const minute = disagreement?.minute ?? Math.floor(new Facts(session, context.focus).wall() / 60);
  const origins = tableLines(context);
  const [first] = origins;
  if (!first) throw new InputError("there is no job line to ask about");
  if (origins.length === 1) return askMinute(context, first, minute);

  const choices = origins.map((origin) => ({
    label: describeLine(origin),
    choose: () => askMinute(context, origin, minute),
  }));
  const menu = new Menu({
    title: "Why? Choose a line",
    choices: numbered(choices),
    start: origins.findIndex(({ text }) => text === disagreement?.line.origin.text),
    cancel: () => context.show(undefined),
  });
  context.show(menu);
}
