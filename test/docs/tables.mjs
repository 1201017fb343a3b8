import { BINDINGS, keysLabel } from "../../src/shared/course/keys.ts";
import { LIMITS } from "../../src/shared/limits.ts";

const markdown = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
const keys = (names) => keysLabel(names).replace(/\S+/g, "`$&`");
const count = (value) => value.toLocaleString("en");
const megabytes = (value) => `${value / 2 ** 20} MB`;

const REFUSED = "the input is refused";
const STOPPED = "the job is stopped and reported";
const FAILS = "the command stops with an error";
const INCOMPLETE = "it says that its search is incomplete";
const ENDED = "the run ends with a notice";
const LIMIT_WORDS = {
  inputBytes: ["Size of the input", megabytes, REFUSED],
  inputLines: ["Lines of input", count, REFUSED],
  years: ["Years in a run", count, REFUSED],
  users: ["Users", count, REFUSED],
  yamlAliases: ["Expansion of YAML aliases", count, REFUSED],
  clockStep: [
    "One step of the clock, stall or outage",
    (value) => `${value / 86_400} days`,
    REFUSED,
  ],
  openRuns: [
    "Runs being matched at once, by `compare` or the stepper",
    count,
    "`compare` stops with an error, and the stepper goes on without its timeline",
  ],
  processes: ["Processes", count, "`fork` fails"],
  processesPerJob: ["Processes of one job", count, STOPPED],
  descriptors: ["Descriptors of one process", count, STOPPED],
  stepsPerJob: ["Shell commands of one job, in one second", count, STOPPED],
  stepsPerDaemon: ["System calls of a daemon, in one second", count, ENDED],
  jobsPerSecond: ["Jobs started in one second", count, ENDED],
  nesting: ["Nesting of shell constructs, or of forks", count, STOPPED],
  processesPerProgram: ["Processes of a program", count, FAILS],
  history: ["Calls of a program's process, if it then forks or blocks in `write`", count, FAILS],
  replayedCalls: ["Calls that a program's processes go through again, in all", count, FAILS],
  turnsPerRun: ["Turns in one of the runs that `explore` tries", count, INCOMPLETE],
  turnsPerSearch: ["Turns in all of them", count, INCOMPLETE],
  runaways: ["Jobs stopped at a limit", count, ENDED],
  textBytes: ["One file, pipe or shell word", megabytes, STOPPED],
  diskBytes: ["The disk", megabytes, STOPPED],
  files: ["Files", count, STOPPED],
  logBytes: ["A log or mailbox", megabytes, "it is rotated, with a notice"],
};

export const tables = {
  keys: () =>
    markdown(
      ["Group", "Key", "Reverse", "Does"],
      BINDINGS.map((binding) => [
        binding.group,
        keys(binding.keys),
        keys(binding.reverse),
        binding.does,
      ]),
    ),
  limits: () =>
    markdown(
      ["What", "Limit", "Past it"],
      Object.entries(LIMITS).map(([name, value]) => {
        const [what, format, then] = LIMIT_WORDS[name];
        return [what, format(value), then];
      }),
    ),
};
