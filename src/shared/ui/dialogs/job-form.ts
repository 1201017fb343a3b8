/** One job, field by field, with what each engine makes of it as it is typed. */

import { forecast } from "../../analysis/forecast/forecast.ts";
import { describeProblem } from "../../analysis/table-problem.ts";
import { describeSchedule } from "../../engine/english.ts";
import { grouped } from "../../grouped.ts";
import { strftime } from "../../libc/strftime.ts";
import { finish } from "../../progress.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { readTable } from "../../simulation/tables.ts";
import type { DialogContext } from "../dialog-context.ts";
import { Facts } from "../facts.ts";

import { line, type StyledLine, span, wrap } from "../text.ts";
import { entry, isCharacter, typed } from "./basic.ts";
import type { Dialog } from "./dialog.ts";

const TIME_FIELDS = [
  ["Minute", "0-59, or * for any. 0,30 is a list, 10-20 a range, */5 every fifth"],
  ["Hour", "0-23, or *"],
  ["Day of month", "1-31, or *"],
  ["Month", "1-12, or *"],
  ["Day of week", "0-6 from Sunday, or *"],
] as const;
const WORD_FIELD = ["When", "@reboot, @hourly, @daily, @weekly, @monthly or @yearly"] as const;
const COMMAND_FIELD = ["Command", "for /bin/sh. Write \\% for a percent sign"] as const;

function readings(
  context: DialogContext,
  simulations: readonly Simulation[],
  user: string,
  text: string,
  width: number,
): StyledLine[] {
  const facts = new Facts(context.session, context.focus);
  const { zone } = facts.position.second;
  const { plan } = context.session;
  const owners = plan.accounts.filter(({ pw_name }) => pw_name === user);
  const crontabs = owners.map((pw) => ({ pw, text: `${text}\n` }));
  const start = facts.snapshot.epoch + facts.elapsed;
  const draft = { ...plan, zone, start, crontabs, files: [], events: [] };
  const answers = simulations.map((simulation) => {
    const { engine } = simulation;
    const { problem, lines, rejected } = readTable(simulation, user, `${text}\n`);
    const [reading] = lines.values();
    if (!reading)
      return {
        name: engine.name,
        english: problem
          ? describeProblem(problem)
          : `not read as a job: ${[...rejected.values()][0] ?? "a comment or a variable"}`,
        next: undefined,
      };
    const next = finish(forecast(draft, engine))(user, reading.origin).map((time) =>
      strftime("%a %e %b %R", zone.localtime(time)),
    );
    return { name: engine.name, english: describeSchedule(reading), next: next.join(", ") };
  });
  return grouped(answers, ({ english, next }) => english + next).flatMap((group) => {
    const [{ english, next }] = group;
    const names = span(`${group.map(({ name }) => name).join(", ")}: `, "strong");
    return [
      ...wrap([names, span(english, next === undefined ? "bad" : "good")], width, 2),
      ...(next ? [line(`  next: ${next}`)] : []),
    ];
  });
}

export function jobForm(
  context: DialogContext,
  user: string,
  initial: string,
  fromTop: boolean,
  accept: (text: string) => void,
  cancel: () => void,
): Dialog {
  const count = initial.trimStart().startsWith("@") ? 1 : 5;
  const fields = [...(count === 1 ? [WORD_FIELD] : TIME_FIELDS), COMMAND_FIELD];
  const words = initial
    .trim()
    .split(/[ \t]+/)
    .slice(0, count);
  const command = initial.trim().replace(new RegExp(`^(\\S+[ \\t]*){0,${count}}`), "");
  const values = fields.map((_, index) => (index === count ? command : (words[index] ?? "*")));
  const simulations = context.session.engines.map(
    (engine) => new Simulation(context.session.plan, engine, { events: [] }),
  );
  let [current, fresh, problem] = [fromTop ? 0 : count, true, ""];
  const text = (): string =>
    values.map((value, index) => value.trim() || (index < count ? "*" : "command")).join(" ");
  return {
    title: `A job for ${user}`,
    hint: "Tab or ↑ ↓ field   Enter accept   Esc back",
    typing: true,
    body: (width) => [
      ...fields.map(([label], index): StyledLine => {
        const value = values[index] ?? "";
        return [
          span(index === current ? "▶ " : "  ", "accent"),
          span(label.padEnd(13), "dim"),
          ...(index === current ? entry(value, width - 15) : line(value)),
        ];
      }),
      problem ? line(`  ${problem}`, "bad") : line(`  ${fields[current]?.[1]}`, "dim"),
      [],
      line(text(), "strong"),
      ...readings(context, simulations, user, text(), width),
    ],
    press(key) {
      const move = { tab: 1, down: 1, up: -1, "shift-tab": -1, space: current < count ? 1 : 0 }[
        key
      ];
      problem = "";
      if (key === "escape") return cancel();
      if (key === "enter" && values[count]?.trim()) return accept(text());
      if (key === "enter") [current, problem] = [count, "type the command to run"];
      else if (move) current = (current + move + fields.length) % fields.length;
      // A time field is replaced by typing in it. A command is added to.
      else
        values[current] = typed(
          fresh && current < count && isCharacter(key) ? "" : (values[current] ?? ""),
          key,
        );
      fresh = Boolean(move);
    },
  };
}
