import { spawnSync } from "node:child_process";
import {
  cronology,
  ENGINES,
  file,
  here,
  mb,
  ms,
  node,
  table,
  timed,
  times,
  YEAR,
} from "./measure.mjs";

const lines = (count, line) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const hourly = (index) => `${(index * 7) % 60} * * * * job ${index}`;
const DAY = { zone: "America/New_York", start: "2024-03-09T12:00:30", duration: "1d" };

/** systemd-analyze lists each of the year's six schedules, as many times as it is due. */
function systemd() {
  if (spawnSync("systemd-analyze", ["--version"]).status !== 0) return undefined;
  const calendars = {
    "*:0/5": 105_120,
    "*:17": 8760,
    "06:25": 365,
    "Sun 06:47": 52,
    "*-*-01 06:52": 12,
    "02:30": 364,
  };
  // The zone goes in the environment. In the calendar, it makes the program fork for every date.
  const command = [
    `TZ=${YEAR.zone}`,
    "systemd-analyze",
    "calendar",
    "--base-time=2024-12-31 23:59:30",
  ];
  const list = ([calendar, count]) =>
    timed("env", [...command, `--iterations=${count}`, calendar], 1).ms;
  return Object.entries(calendars)
    .map(list)
    .reduce((a, b) => a + b);
}

export function year() {
  const peers = ["croner", "cron-parser"].map((name) => ({
    name,
    ...node([here("peer.mjs"), name]),
  }));
  const fastest = Math.min(...peers.map((peer) => peer.ms));
  const native = systemd();
  const row = table(
    "A year",
    "",
    "`run`",
    "Memory",
    "Faster than the best peer",
    "Time, to systemd-analyze",
    "`simulate`",
  );
  for (const peer of peers) row(peer.name, ms(peer.ms), mb(peer.mb), "", "", "");
  if (native) row("systemd-analyze", ms(native), "", "", "", "");
  for (const name of ENGINES) {
    const run = cronology(["run", here("year.json"), "-e", name], 5);
    const library = node([here("peer.mjs"), "library", name]);
    row(
      name,
      ms(run.ms),
      mb(run.mb),
      times(fastest / run.ms),
      native ? times(run.ms / native) : "",
      ms(library.ms),
    );
  }
  const compared = cronology(["compare", here("year.json")], 3);
  row(
    "`compare`, four engines",
    ms(compared.ms),
    mb(compared.mb),
    times(fastest / compared.ms),
    "",
    "",
  );
}

export function small() {
  const twenty = file(
    "twenty",
    lines(20, (index) =>
      index % 4 ? `${index} ${index} * * ${index % 7} job` : `*/${index + 2} * * * * echo hi`,
    ),
  );
  const two = file("two", "30 2 * * * backup\n*/5 * * * * echo hi\n");
  const day = ["--zone", "Europe/Berlin", "--start", "2025-03-29T12:00"];
  const row = table("Short commands", "", "Time", "Times bare Node");
  const bare = node(["-e", ""], 9).ms;
  row("bare Node", ms(bare), "");
  for (const [title, args] of [
    ["`--version`", ["--version"]],
    ["`check`, two lines in Berlin", ["check", two, "--zone", "Europe/Berlin"]],
    [
      "`compare`, a day of the year's table, four engines",
      ["compare", file("six", YEAR.crontabs.root), ...day],
    ],
    ["`check`, 20 lines, nine engines", ["check", twenty, ...day]],
    [
      "`why`, 20 lines, nine engines",
      ["why", twenty, "--zone", "Europe/Berlin", "--line", "3", "--at", "2025-03-30T02:02"],
    ],
    ["`trace` of a lesson", ["trace", "job-life"]],
    ["`quiz -c`", ["quiz", "-s", "1", "-c"]],
    ["`source vixie`", ["source", "vixie"]],
    ["`cost`", ["cost"]],
  ]) {
    const taken = cronology(args, args[0] === "cost" ? 1 : 15).ms;
    row(title, ms(taken), times(taken / bare));
  }
}

export function scale() {
  const row = table("Ten times the input", "", "Before", "After", "Time", "Memory");
  const users = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`u${index}`, `${hourly(index)}\n`]),
    );
  const cases = [
    ["1 to 10 years", "run -e vixie", (n) => ({ ...YEAR, duration: `${365 * n}d` })],
    ["1 to 10 years", "compare", (n) => ({ ...YEAR, duration: `${365 * n}d` })],
    [
      "1 to 10 years of mail",
      "run -e debian",
      (n) => ({
        ...YEAR,
        duration: `${365 * n}d`,
        crontabs: { root: "*/10 * * * * echo hello\n" },
      }),
    ],
    [
      "1,000 to 10,000 lines",
      "run -e all",
      (n) => ({ ...DAY, crontabs: { root: lines(1000 * n, hourly) } }),
    ],
    [
      "1,000 to 10,000 lines",
      "compare",
      (n) => ({ ...DAY, crontabs: { root: lines(1000 * n, hourly) } }),
    ],
    ["100 to 1,000 users", "run -e all", (n) => ({ ...DAY, crontabs: users(100 * n) })],
  ];
  for (const [title, command, make] of cases) {
    const [before, after] = [1, 10].map((n) =>
      cronology([...command.split(" "), file("scale.json", make(n))], 1),
    );
    row(
      `\`${command}\`, ${title}`,
      ms(before.ms),
      ms(after.ms),
      times(after.ms / before.ms),
      times(after.mb / before.mb),
    );
  }
}

export function odd() {
  const row = table(
    "Awkward inputs, on all nine engines",
    "",
    "`run`",
    "Memory",
    "`compare`",
    "Memory",
  );
  const steps = Array.from({ length: 1000 }, (_, index) => ({
    after: `${index * 80 + 7}s`,
    clock: `${index % 2 ? "-" : "+"}${(index * 37) % 1900}s`,
  }));
  for (const [title, scenario] of [
    [
      "10,000 lines due in one minute",
      { duration: "2m", crontabs: { root: lines(10_000, (index) => `1 * * * * job ${index}`) } },
    ],
    [
      "a job that mails 10 MB",
      {
        duration: "2m",
        crontabs: { root: "1 * * * * cat /big /big /big /big /big\n" },
        files: { "/big": lines(20_000, () => "x".repeat(99)) },
      },
    ],
    ["1,000 steps of the clock", { crontabs: YEAR.crontabs, events: steps }],
  ]) {
    const path = file("odd.json", { ...DAY, ...scenario });
    const results = ["run", "compare"].map((command) => cronology([command, path, "-e", "all"], 1));
    row(title, ...results.flatMap((result) => [ms(result.ms), mb(result.mb)]));
  }
}

export function races() {
  const main = (body) => `export default function* main(os) {\n${body}\n}\n`;
  const row = table("Programs", "", "Time", "Times bare Node", "Memory");
  const bare = node(["-e", ""], 9).ms;
  for (const [title, command, body] of [
    [
      "`explore`, three processes that write three times each (1,680 outcomes)",
      "explore",
      `const name = os.fork() === 0 ? "a" : os.fork() === 0 ? "b" : "c";
       for (let i = 0; i < 3; i++) os.write(1, name);`,
    ],
    [
      "`explore`, three forks in a loop",
      "explore",
      `for (let i = 0; i < 3; i++) os.fork();
       os.write(1, "hello\\n");
       while (yield* os.wait());`,
    ],
    [
      "`explore`, three children that each add 1 to a file",
      "explore",
      `const put = (n) => os.write(os.open("n", 0o101), String(n));
       function* get() { return Number(yield* os.read(os.open("n", 0))); }
       put(0);
       for (let i = 0; i < 3; i++) if (os.fork() === 0) return put((yield* get()) + 1);
       while (yield* os.wait());
       os.printf(String(yield* get()));`,
    ],
    [
      "`run`, 500 children, one after another",
      "run",
      "for (let i = 0; i < 500; i++) { if (os.fork() === 0) return; yield* os.wait(); }",
    ],
  ]) {
    const taken = cronology([command, file("program.mjs", main(body))], 7);
    row(title, ms(taken.ms), times(taken.ms / bare), mb(taken.mb));
  }
}
