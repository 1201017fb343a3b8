/** The command line: its grammar, its help, and its exit statuses. Each command's code is loaded only when it is run. */
import yargs, { type Argv, type Options as Option } from "yargs";
import { TOPICS } from "../lab/course/problems.ts";
import { InputError, unknown } from "../lab/errors.ts";
import { blameOwnEngine } from "./choose.ts";
import type { Command, Context, Options } from "./context.ts";
import { notify } from "./output.ts";

interface Entry {
  readonly usage: string;
  readonly summary: string;
  readonly options: Readonly<Record<string, Option>>;
  readonly examples: readonly (readonly [string, string])[];
  load(): Promise<Command>;
}

const text = (describe: string, alias?: string): Option => ({ type: "string", requiresArg: true, describe, alias });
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

const POSITIONALS: Readonly<Record<string, string>> = {
  input: "A scenario (.yaml, .json), a lesson's name, a crontab, or - for a crontab on standard input",
  name: "An engine",
  function: "One of its functions",
};

const ENTRIES: readonly Entry[] = [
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
    options: { engine, lines: number("The largest size (default: 10000)"), format: format("text", "json") },
    examples: [["$0 cost -e sysv,vixie", "An event list against polling"]],
    load: async () => (await import("./cost.ts")).cost,
  },
  {
    usage: "source <name> [function]",
    summary: "Read an engine's annotated source",
    options: { diff: flag("Show what the second engine changed"), plain: flag("Print it, even on a terminal") },
    examples: [
      ["$0 source vixie cron_sleep", "One function"],
      ["$0 source --diff vixie openbsd", "The patch"],
    ],
    load: async () => (await import("./source.ts")).source,
  },
  {
    usage: "learn [input]",
    summary: "List the lessons, or open one",
    options: { engine, format: format("text", "json", "markdown"), check: flag("Test the lesson's claims"), plain },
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

const commandName = ({ usage }: Entry): string => usage.split(" ")[0] as string;

function describe(parser: Argv, { usage, options, examples }: Entry): Argv {
  // Without `nargs`, yargs takes a lone dash for an empty option.
  for (const [, name = ""] of usage.matchAll(/[<[](\w+)/g))
    parser.positional(name, { type: "string", describe: POSITIONALS[name] }).nargs(name, 1);
  return parser
    .options(options)
    .example(examples.map(([command, meaning]): [string, string] => [command.replace("$0", "cronology"), meaning]));
}

/** Puts a mend to yargs's complaint. */
function usageError(complaint: string, args: readonly string[]): InputError {
  const entry = ENTRIES.find((each) => commandName(each) === args[0]);
  const help = `"cronology ${entry ? `${args[0]} ` : ""}--help" shows how`;
  const [, stranger] = /^Unknown arguments?: ([^,]*)/.exec(complaint) ?? [];
  const typed = args.find((arg) => stranger && arg.startsWith("--") && arg.split("=")[0] === `--${stranger}`);
  if (typed)
    return new InputError(
      unknown(
        "option",
        `--${stranger}`,
        Object.keys((entry ?? ENTRIES[0])?.options ?? {}).map((name) => `--${name}`),
      ),
    );
  if (stranger && !entry && /^[a-z]+$/.test(args[0] ?? ""))
    return new InputError(unknown("command", args[0] ?? "", ENTRIES.slice(1).map(commandName)));
  const [, option, given = "", choices = ""] = /Argument: (\w+), Given: "(.*)", Choices: (.*)/.exec(complaint) ?? [];
  if (option) return new InputError(unknown(option, given, JSON.parse(`[${choices}]`)));
  const missing = complaint.startsWith("Not enough non-option")
    ? `${args[0]} needs ${entry?.usage.includes("input") ? "an input: a crontab, a scenario, a lesson or -" : "an engine"}`
    : complaint;
  return new InputError(`${missing.replace(/\s+/g, " ")}. ${help}`);
}

/** Bad input is one line and status 2. Anything else is a fault of ours, and keeps its stack. */
function fail(error: unknown): never {
  if ((error as NodeJS.ErrnoException)?.code === "EPIPE") process.exit(0);
  const message = error instanceof InputError ? error.message : blameOwnEngine(error);
  // This comes after the handler that gives the terminal back, so the message is not wiped with the stepper.
  process.on("exit", () => (message ? notify(message) : console.error(error)));
  process.exit(message ? 2 : 70);
}

export async function runProgram(context: Context, args: readonly string[]): Promise<void> {
  process.on("uncaughtException", fail);
  process.stdout.on("error", fail);
  // yargs lays out a command's whole help on every run, unless it is the default. So a named command is made that.
  const named = ENTRIES.slice(1).find((entry) => commandName(entry) === args[0]);
  const parser = yargs(args.slice(named ? 1 : 0))
    .scriptName(named ? `cronology ${args[0]}` : "cronology")
    .version(context.version)
    .locale("en")
    .wrap(Math.min(100, process.stdout.columns || 100))
    .parserConfiguration({ "duplicate-arguments-array": false, "camel-case-expansion": false, "dot-notation": false })
    .alias("help", "h")
    .strict()
    .fail((complaint, error) => fail(complaint ? usageError(complaint, args) : error));
  if (!named) parser.completion("completion", "Print a completion script for bash or zsh");
  let chosen: { entry: Entry; options: Options } | undefined;
  for (const entry of named ? [named] : ENTRIES) {
    parser.command(
      named ? entry.usage.replace(/^\w+/, "$0") : entry.usage,
      entry.summary,
      (each) => describe(each, entry),
      (options) => {
        chosen = { entry, options: options as Options };
      },
    );
  }
  await parser.parse();
  if (chosen) process.exitCode = await (await chosen.entry.load())(context, chosen.options).catch(fail);
}
