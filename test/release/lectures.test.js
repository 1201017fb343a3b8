/** Gives each lecture of docs/teaching.md in a real terminal, from the page's own tables. */
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { KEYS, MAIN, SHORT_RUN, TerminalSession } from "../terminal/session.mjs";

const PAGE = readFileSync("docs/teaching.md", "utf8");
const NAMED_KEYS = { Enter: KEYS.enter };
const CONTROL_C = "\u0003";
const PLAN_ROW = /^\| \d+ \|/;
const CODE_SPAN = /`([^`]+)`/g;
const LECTURE_MINUTES = 50;
const TIMEOUT_MS = 600_000;

const codeIn = (cell) => Array.from(cell.matchAll(CODE_SPAN), ([, code]) => code);

const pageOf = (screen) => /(Lesson|Question), \d+ of/.exec(screen)?.[0];

function planOf(subject) {
  const section = PAGE.split(/^## /m).find((each) => each.startsWith(`A lecture on ${subject}`));
  const rows = section.split("\n").filter((row) => PLAN_ROW.test(row));
  return rows.map((row) => {
    const [minute, typed, shown, question] = row.slice("| ".length, -" |".length).split(" | ");
    return { minute: Number(minute), typed: codeIn(typed), shown: codeIn(shown), question };
  });
}

async function start(typed) {
  const command = [process.execPath, SHORT_RUN, MAIN];
  const session = new TerminalSession(typed.split(" ").slice(1), { command });
  onTestFinished(() => session.close());
  await session.until(", 1 of");
  return session;
}

async function leave(session) {
  session.child.write(CONTROL_C);
  await session.exited;
}

/** Types the keys. They must bring all that the plan promises, some of it for the first time. */
async function follow(session, keys, shown) {
  const showsAll = Object.assign(() => shown.every((text) => session.shows(text)), {
    toString: () => shown.join(" and "),
  });
  if (keys.length > 0) session.refuseIfShown(showsAll);
  for (const key of keys) {
    const before = session.text;
    await session.type(NAMED_KEYS[key] ?? key, ({ text }) => pageOf(text) !== pageOf(before));
  }
  await session.until(showsAll);
}

test.each(["processes and pipes", "signals and races", "clocks"])(
  "the lecture on %s goes as planned",
  async (subject) => {
    const plan = planOf(subject);
    const minutes = plan.map(({ minute }) => minute);
    expect(minutes).toEqual(minutes.toSorted((a, b) => a - b));
    expect(LECTURE_MINUTES - minutes.at(-1)).toBeOneOf([1, 2, 3]);
    expect(plan.length).toBeLessThanOrEqual(12);

    let session;
    for (const { minute, typed, shown, question } of plan) {
      expect(shown, `minute ${minute}`).not.toEqual([]);
      expect(question, `minute ${minute}`).toBeTruthy();
      const isCommand = typed[0].startsWith("cronology ");
      if (isCommand && session) await leave(session);
      if (isCommand) session = await start(typed[0]);
      await follow(session, isCommand ? typed.slice(1) : typed, shown);
    }
  },
  TIMEOUT_MS,
);
