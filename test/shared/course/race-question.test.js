import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { Search } from "../../../src/shared/analysis/races/explore.ts";
import { setProblem } from "../../../src/shared/course/paper/topics.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { cli, folder, scenario } from "../../helpers.js";
import { loadProgram } from "../programs/programs.js";

const questions = Array.from(
  { length: 60 },
  (_, seed) => setProblem(String(seed), "races", { all: engines }).question,
);
const askedIn = ({ parts }) => parts.slice(0, -1).map(({ ask }) => /print (\w+)\?/.exec(ask)[1]);
const outputsIn = ({ working }) => working[0].quote.split(" ");
const lettersOf = (text) => [...text].sort().join("");

test("the printed text, as a user's module, has the outcomes that the answers say", async () => {
  const plan = planScenario(scenario({ duration: "10m" }));
  for (const question of questions) {
    const engine = await loadProgram(question.facts[0].quote);
    const { complete, outcomes } = finish(new Search(plan, engine).run());
    const outputs = outcomes.map(({ output }) => output);
    const verdicts = askedIn(question).map((each) => (outputs.includes(each) ? "yes" : "no"));
    expect([complete, outputsIn(question)]).toEqual([true, outputs]);
    expect(question.parts.flatMap(({ answer }) => answer)).toEqual([
      ...verdicts,
      String(outputs.length),
    ]);
  }
});

test("a problem is small, and asks about a fair mix of orders of the right letters", () => {
  for (const question of questions) {
    const asked = askedIn(question);
    const outputs = outputsIn(question);
    expect(question.program.trimEnd().split("\n").length).toBeLessThanOrEqual(13);
    expect(outputs.length).toBeLessThanOrEqual(8);
    expect(new Set(asked).size).toBe(5);
    expect(new Set([...asked, ...outputs].map(lettersOf)).size).toBe(1);
    expect([2, 3]).toContain(asked.filter((each) => outputs.includes(each)).length);
  }
});

test("a wait or a pipe rules out some order, which is asked about", () => {
  const waiting = questions.filter(({ program }) => program.includes("yield*"));
  expect(waiting.length).toBeGreaterThan(20);
  for (const question of waiting) {
    const ruledOut = question.working[1].quote.split(" ");
    expect(askedIn(question).some((each) => ruledOut.includes(each))).toBe(true);
  }
});

test("a seed's problem never changes: teachers have set these", () => {
  const problems = questions.map(({ program, parts }) => [program, parts]);
  const hash = createHash("sha256").update(JSON.stringify(problems));
  expect(hash.digest("hex").slice(0, 16)).toBe("2ebfbcf37ddf46c6");
});

test("the JSON has the program, which explore runs as the teacher's copy advises", () => {
  const { program, answer } = JSON.parse(cli("quiz -s 5 --topic races -c --format json").stdout);
  const [, advice] = /^ +cronology (.*)$/m.exec(cli("quiz -s 5 --topic races -c").stdout);
  const { stdout } = cli(advice, { files: { "race.mjs": program } });
  expect(stdout).toContain(`one of these ${answer.f} outcomes`);
  expect(cli("quiz -s 5 --topic races").stdout).not.toMatch(/cronology|Every order/);
});

test("sheets show the program, and their key marks the answers", () => {
  const cwd = folder();
  const read = (name) => readFileSync(join(cwd, "week", name), "utf8");
  expect(cli("quiz --sheets 3 week -s 1 --topic races", { cwd }).status).toBe(0);
  expect(read("sheets.html").match(/<pre>export default function\* main/g)).toHaveLength(3);

  const right = JSON.parse(read("key.json")).sheets[0].parts.flatMap(({ answer }) => answer);
  const wrong = right.with(0, right[0] === "yes" ? "N" : "Y");
  const input = [read("answers.csv").split("\n")[0], `1,alice,${right}`, `1,bob,${wrong}`];
  const { stdout } = cli("quiz --answers - week", { cwd, input: input.join("\n") });
  expect(stdout).toMatch(/alice +6\/6\n.*bob +5\/6 +wrong: Q1a\n/);
});
