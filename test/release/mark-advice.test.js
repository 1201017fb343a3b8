// Follows the advice of `mark` in a terminal, as a student would.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MISTAKES, withMistake } from "../assignment/mistakes.js";
import { folder, spawnCli } from "../helpers.js";
import { TerminalSession } from "../terminal/session.mjs";

const SCENARIO = /^ {4}version: [\s\S]*?\n\n/m;
const STEPPER_COMMAND = /cronology (case\.yaml .*)/;
const TAB = /until the (\w+) tab/;

test.each([
  ["setuid before setgid", /gid=0\(root\).*gid=1002\(heidi\)/],
  ["an open end of the output", /no mail.*to heidi/],
  ["no reaping", /zombie/],
  ["an open table", /\[8\].*root/],
  ["a long sleep", /not yet +● 14:03/],
])("the stepper opens where %s shows", async (name, difference) => {
  const cwd = folder();
  writeFileSync(join(cwd, "mine.mjs"), withMistake(name));
  const { stdout } = spawnCli(`mark ./mine.mjs --topic ${MISTAKES[name][0]} --seeds 5`, { cwd });
  writeFileSync(join(cwd, "case.yaml"), SCENARIO.exec(stdout)[0]);
  const session = new TerminalSession(STEPPER_COMMAND.exec(stdout)[1].split(" "), { cwd });
  try {
    await session.until("paused");
    const [, tab] = TAB.exec(stdout) ?? [];
    for (let presses = 0; tab && !session.shows(`[${tab}]`) && presses < 12; presses++) {
      const footer = session.rows.at(-1);
      await session.type("t", () => session.rows.at(-1) !== footer);
    }
    expect(await session.settled()).toMatch(difference);
  } finally {
    await session.close();
  }
});
