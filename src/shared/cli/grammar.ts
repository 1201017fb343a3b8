/** The commands, their options and their help. Each command's code is loaded only when it is run. */
import type { Options as Option } from "yargs";
import { TOPICS } from "../course/problems.ts";
import type { Command } from "./context.ts";

export interface Entry {
  readonly usage: string;
  readonly summary: string;
  readonly options: Readonly<Record<string, Option>>;
  readonly examples: readonly (readonly [string, string])[];
  load(): Promise<Command>;
}

const text = (describe: string, alias?: string): Option => ({
  type: "string",
  requiresArg: true,
  describe,
  alias,
});
const number = (describe: string): Option => ({ type: "number", requiresArg: true, describe });
const flag = (describe: string, alias?: string): Option => ({ type: "boolean", describe, alias });
const oneOf = (describe: string, choices: readonly string[]): Option => ({
  ...text(describe),
  choices,
  coerce: (value: string) => value.toLowerCase(),
});
const format = (...choices: string[]): Option => oneOf("How to print it", choices);

const engine = text("Engines: a comma list, all, or the path of your own", "e");
const plain = flag("Line by line, for screen readers");
const topic = oneOf("The subject", TOPICS);
const INPUT = {
  engine,
  zone: text("IANA zone (default: this computer's)"),
  start: text("2025-03-30T01:00, 2025-03-30 or next-dst (default: now)"),
  for: text("How long, such as 90m or 7d (default: 1d)"),
  system: flag("The crontab has a user column"),
  raw: flag("Keep the crontab's bytes exactly"),
};
const QUESTION = {
  line: number("The table line's number"),
  at: text("The local time, such as 2025-03-30T02:30"),
  table: text("Which table of a scenario: a user, or a path"),
};

export const POSITIONALS: Readonly<Record<string, string>> = {
  input:
    "A scenario (.yaml, .json), a lesson's name, a crontab, or - for a crontab on standard input",
  name: "An engine",
  function: "One of its functions",
};

export const ENTRIES: readonly Entry[] = [
  {
    usage: "$0 [input]",
    summary: "Step through the daemons side by side",
    options: { ...INPUT, ...QUESTION, plain },
    examples: [
      ["$0", "Take the tour"],
      ["crontab -l | $0 compare -", "Compare the engines on your own table"],
      ["$0 check my.crontab", "Find its traps"],
      ["$0 learn", "List the lessons"],
    ],
    load: async () => (await import("./step.ts")).step,
  },
  {
    usage: "run <input>",
    summary: "Print what happens",
    options: {
      ...INPUT,
      format: format("text", "jsonl", "csv"),
      events: text("job, sleep, exit, load, mail, log, output, hang, notice or all (default: job)"),
    },
    examples: [["$0 run job-life --events job,mail", "A lesson's jobs and mail"]],
    load: async () => (await import("./run.ts")).run,
  },
  {
    usage: "compare <input>",
    summary: "Show where the engines disagree, and why",
    options: { ...INPUT, format: format("text", "json", "markdown", "svg") },
    examples: [
      ["$0 compare my.crontab --start next-dst -e all", "The coming clock change"],
      ["$0 compare tour --format svg", "A slide"],
    ],
    load: async () => (await import("./compare.ts")).compare,
  },
  {
    usage: "trace <input>",
    summary: "Print every system call, as strace -f does",
    options: {
      ...INPUT,
      process: text("Pids or program names, with their descendants"),
      call: text("Calls, such as fork,execve"),
      from: text("A time, or +5m from the start"),
      to: text("The last second to show"),
    },
    examples: [["$0 trace job-life -e vixie --call fork,execve", "Who starts whom"]],
    load: async () => (await import("./trace.ts")).trace,
  },
  {
    usage: "check <input>",
    summary: "Show how each engine reads a table, and its traps",
    options: { ...INPUT, format: format("text", "json") },
    examples: [["$0 check --system /etc/crontab", "Exits with 1 if a line is broken"]],
    load: async () => (await import("./check.ts")).check,
  },
  {
    usage: "why <input>",
    summary: "Explain why a line ran, or did not",
    options: {
      ...INPUT,
      ...QUESTION,
      line: { ...QUESTION.line, demandOption: true },
      at: { ...QUESTION.at, demandOption: true },
      format: format("text", "json"),
    },
    examples: [["$0 why my.crontab --line 3 --at 02:30", "Last night's run"]],
    load: async () => (await import("./why.ts")).why,
  },
  {
    usage: "cost",
    summary: "Plot how each engine's work grows",
    options: {
      engine,
      lines: number("The largest size (default: 10000)"),
      format: format("text", "json"),
    },
    examples: [["$0 cost -e sysv,vixie", "An event list against polling"]],
    load: async () => (await import("./cost.ts")).cost,
  },
  {
    usage: "source <name> [function]",
    summary: "Read an engine's annotated source",
    options: {
      diff: flag("Show what the second engine changed"),
      plain: flag("Print it, even on a terminal"),
    },
    examples: [
      ["$0 source vixie cron_sleep", "One function"],
      ["$0 source --diff vixie openbsd", "The patch"],
    ],
    load: async () => (await import("./source.ts")).source,
  },
  {
    usage: "learn [input]",
    summary: "List the lessons, or open one",
    options: {
      engine,
      format: format("text", "json", "markdown"),
      check: flag("Test the lesson's claims"),
      plain,
    },
    examples: [
      ["$0 learn 1", "The first lesson"],
      ["$0 learn zombies --format markdown", "Its handout"],
    ],
    load: async () => (await import("./learn.ts")).learn,
  },
  {
    usage: "quiz",
    summary: "Set a predict-the-runs problem",
    options: {
      seed: text("Which problem (default: any)", "s"),
      check: flag("Add the worked answer", "c"),
      topic,
      engine,
      format: format("text", "json"),
    },
    examples: [["$0 quiz -s 7 -c", "Problem 7, with its answer"]],
    load: async () => (await import("./quiz.ts")).quiz,
  },
  {
    usage: "starter",
    summary: "Print a small cron of your own to begin with",
    options: {},
    examples: [["$0 starter > mine.mjs", "Then use it with -e ./mine.mjs"]],
    load: async () => (await import("./starter.ts")).starter,
  },
  {
    usage: "mark <name>",
    summary: "Mark your engine against another",
    options: {
      against: text("The engine to match (default: vixie)"),
      seeds: number("How many scenarios (default: 80)"),
      topic,
    },
    examples: [["$0 mark ./mine.mjs --against openbsd", "Prints the smallest disagreement"]],
    load: async () => (await import("./mark.ts")).mark,
  },
  {
    usage: "engines",
    summary: "Draw the family tree",
    options: { format: format("text", "json") },
    examples: [],
    load: async () => (await import("./engines.ts")).engines,
  },
];
