/**
 * A problem on races: which outputs can a program that forks print? Teachers set these by seed, so
 * never add, remove or reorder a random draw, or change a shape or a limit.
 */
import { Search } from "../../analysis/races/explore.ts";
import type { Engine } from "../../engine/engine.ts";
import { engineOfProgram } from "../../engine/own-engine.ts";
import { finish } from "../../progress.ts";
import { planScenario } from "../../scenario/plan.ts";
import { deckOf, type RandomChoices, randomChoices } from "../random-choices.ts";
import type { Part, QuizQuestion } from "./question.ts";
import {
  programOf,
  type RaceCall,
  type RaceStatement,
  sourceLinesOf,
  withoutWaiting,
} from "./race-program.ts";

/** An inner list is a child. `maybe` is a place where a letter is printed in half the programs. */
type RaceShape = readonly (RaceCall | "print" | "maybe" | RaceShape)[];

const SHAPES: readonly RaceShape[] = [
  ["maybe", ["print", "maybe", "maybe"], "print", "maybe", "maybe"],
  ["maybe", ["print", "maybe", "maybe"], "print", "maybe", "wait", "print"],
  ["pipe", ["print", "send", "print", "maybe"], "print", "maybe", "receive", "print"],
  ["pipe", ["print", "maybe", "receive", "print"], "print", "send", "print", "maybe"],
  ["maybe", ["print", "maybe"], "print", ["print"], "maybe"],
  [["print", "maybe"], "maybe", ["print"], "maybe", "wait", "print"],
  [["maybe", ["print"], "print"], "maybe", "wait", "print"],
  [["maybe", ["print"], "maybe", "wait", "print"], "print"],
];

const LETTERS = [..."ABCDEFG"];
const MOST_LINES = 13;
const FEWEST_LETTERS = 4;
const MOST_LETTERS = 5;
const FEWEST_OUTPUTS = 3;
const MOST_OUTPUTS = 8;
const OUTPUTS_ASKED = 5;
const MOST_DRAWS = 500;

const MACHINE = { start: "2001-01-20T12:00:00", duration: "10m" };

const RULES =
  "fork returns 0 in the child and the child's pid in the parent, and exit ends a process. " +
  "A write to descriptor 1 prints at once, on a terminal that all the processes share. " +
  "The processes may take turns in any order, and a child goes on if its parent ends. " +
  "An output is all that has been printed when every process has ended.";

/** Each is said only of a program that makes the call. */
const CALL_RULES = {
  "os.wait": "wait blocks until one of the caller's own children has ended, whichever is first.",
  "os.read": "read blocks until something is in the pipe. What goes into a pipe is not printed.",
};

interface Race {
  readonly source: string;
  readonly outputs: readonly string[];
  /** What it could also print if no process waited for another. */
  readonly ruledOut: readonly string[];
}

function fill(shape: RaceShape, random: RandomChoices, nextLetter: () => string): RaceStatement[] {
  return shape.flatMap((item): RaceStatement[] => {
    if (typeof item !== "string") return [{ kind: "fork", child: fill(item, random, nextLetter) }];
    if (item !== "print" && item !== "maybe") return [{ kind: item }];
    if (item === "maybe" && random.pick([true, false])) return [];
    return [{ kind: "print", letter: nextLetter() }];
  });
}

/** In alphabetical order, so that no draw depends on the order of the search. */
function outputsOf(statements: readonly RaceStatement[], base: Engine): string[] {
  const program = programOf(statements);
  const engine = engineOfProgram("race", program, () => program, base);
  const { complete, outcomes } = finish(new Search(planScenario(MACHINE), engine).run());
  if (!complete || outcomes.some(({ blocked }) => blocked)) {
    throw new Error("the problem's program does not end in every order");
  }
  return outcomes.map(({ output }) => output).sort();
}

/** Draws programs of one shape, until one is short and has few enough outputs to count by hand. */
function drawRace(random: RandomChoices, base: Engine): Race {
  const shape = random.pick(SHAPES);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const statements = fill(shape, random, deckOf(random, LETTERS));
    const lines = sourceLinesOf(statements);
    if (lines.length > MOST_LINES) continue;
    const outputs = outputsOf(statements, base);
    const letters = outputs[0]?.length ?? 0;
    if (letters < FEWEST_LETTERS || letters > MOST_LETTERS) continue;
    if (outputs.length < FEWEST_OUTPUTS || outputs.length > MOST_OUTPUTS) continue;
    const unhindered = outputsOf(withoutWaiting(statements), base);
    const ruledOut = unhindered.filter((output) => !outputs.includes(output));
    return { source: `${lines.join("\n")}\n`, outputs, ruledOut };
  }
  throw new Error("no program of the problem's shape is within the limits");
}

/** Each text that differs from this one by a swap of two neighbouring letters. */
function swapsOf(text: string): string[] {
  return [...text.slice(1)].map(
    (letter, at) => text.slice(0, at) + letter + text.charAt(at) + text.slice(at + 2),
  );
}

function shuffled<Item>(random: RandomChoices, items: readonly Item[]): Item[] {
  return items.map(deckOf(random, items));
}

/** Two or three are possible. The rest ignore a wait or a read, or are one swap from an output. */
function drawCandidates(random: RandomChoices, { outputs, ruledOut }: Race): string[] {
  const possible = shuffled(random, outputs).slice(0, random.between(2, 3));
  const nearMisses = outputs.flatMap(swapsOf).filter((each) => !outputs.includes(each));
  const impossible = [...shuffled(random, ruledOut).slice(0, 2), ...shuffled(random, nearMisses)];
  return shuffled(random, [...new Set([...possible, ...impossible])].slice(0, OUTPUTS_ASKED));
}

export function raceQuestion(seed: string, engine: Engine): QuizQuestion {
  const random = randomChoices(`races/${seed}`);
  const race = drawRace(random, engine);
  const { source, outputs, ruledOut } = race;
  const parts = drawCandidates(random, race).map((output): Part => {
    const answer = [outputs.includes(output) ? "yes" : "no"];
    return { ask: `Can it print ${output}?`, subject: output, form: "yes-no", answer };
  });
  const count = String(outputs.length);
  parts.push({ ask: "How many different outputs can it print?", form: "count", answer: [count] });

  const callRules = Object.entries(CALL_RULES).filter(([call]) => source.includes(call));
  const facts = [
    { text: "One process begins to run this program:", quote: source },
    { text: [RULES, ...callRules.map(([, rule]) => rule)].join(" ") },
  ];
  const working = [
    { text: `Every order of the processes gives one of these ${count}:`, quote: outputs.join(" ") },
    { text: "If no process waited, it could also print:", quote: ruledOut.join(" ") },
    {
      text: "To step through each output, save the program as race.mjs and run:",
      quote: "cronology explore race.mjs",
    },
  ].filter(({ quote }) => quote !== "");
  return { topic: "races", program: source, facts, parts, working };
}
