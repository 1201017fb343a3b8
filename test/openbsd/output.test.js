/** What Debian and cronie do with output, signals and tables, where no recording reaches. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { simulate } from "../../src/index.ts";
import { planScenario } from "../../src/shared/scenario/plan.ts";
import { Simulation } from "../../src/shared/simulation/simulation.ts";
import { readTable } from "../../src/shared/simulation/tables.ts";
import { engine, eventsOf, scenario, shell, typed } from "../helpers.js";

const readCase = (name) =>
  parse(readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8"));

const eventsOfCase = (type, name, file, rest) => [
  ...simulate({ ...readCase(file), ...rest }, name, { events: [type] }),
];

/** The messages in the log, without the time, the host and the tag. */
const messages = (events) => events.map(({ text }) => text.replace(/^.*?\]: /, ""));

const logOf = (name, rest) => messages(eventsOf("log", name, rest));

describe("stock.yaml", () => {
  test("the stock table's PATH reaches /usr/local/bin", () => {
    const mail = eventsOfCase("mail", "debian", "stock.yaml");
    expect(mail.map(({ to, body }) => [to, body])).toEqual([["root", "ok\n"]]);
  });

  test("Debian's crontab(1) takes -u for oneself and -n, but not -T", () => {
    const [{ stdout, stderr }] = eventsOfCase("output", "debian", "stock.yaml");
    expect(stdout).toBe("0\n");
    expect(stderr.split("\n").slice(0, 2)).toEqual([
      "The syntax of the crontab file was successfully checked.",
      "crontab: usage error: unrecognized option",
    ]);
  });

  test("cronie's takes -T, but -u only from root", () => {
    expect(eventsOfCase("output", "cronie", "stock.yaml")).toMatchObject([
      {
        stdout: "1\n",
        stderr: "must be privileged to use -u\nNo syntax issues were found in the crontab file.\n",
      },
    ]);
  });
});

test("no-mta.yaml: Debian discards the output, and the log says so", () => {
  expect(eventsOfCase("mail", "debian", "no-mta.yaml")).toEqual([]);
  expect(messages(eventsOfCase("log", "debian", "no-mta.yaml")).at(-1)).toBe(
    "(CRON) info (No MTA installed, discarding output)",
  );
});

describe("cronie's ~", () => {
  /** The minutes at which tilde.yaml's job starts, after each reading of the table. */
  function minutesByReading(seed) {
    const jobs = eventsOfCase("job", "cronie", "tilde.yaml", { seed });
    const starts = [0, 2 * 3600 + 30, 4 * 3600, Infinity];
    return [0, 1, 2].map((reading) => {
      const isInside = ({ elapsed }) => elapsed >= starts[reading] && elapsed < starts[reading + 1];
      return [...new Set(jobs.filter(isInside).map(({ clock }) => (clock / 60) % 60))];
    });
  }

  test("is drawn afresh at an edit and at a restart, and holds in between", () => {
    const runs = Array.from({ length: 10 }, (_, seed) => minutesByReading(seed));
    expect(runs.flat().map((minutes) => minutes.length)).toEqual(Array(30).fill(1));
    // Two of three draws from sixty values are equal about one time in twenty.
    const allDifferent = runs.filter((readings) => new Set(readings.flat()).size === 3);
    expect(allDifferent.length).toBeGreaterThanOrEqual(8);
  });

  test("gives a reader in the same second the daemon's value, and marks the line as random", () => {
    const rest = {
      duration: "1h",
      crontabs: { root: "~ * * * * a\n5~5 0 * * * b\n5 0 * * * c\n" },
    };
    const simulation = new Simulation(planScenario(scenario(rest)), engine("cronie"), {
      events: [],
    });
    const lines = [...readTable(simulation, "root").lines.values()];
    expect(lines.map(({ random }) => random)).toEqual([true, false, false]);
    const [{ clock }] = eventsOf("job", "cronie", rest);
    expect(lines[0].accepts("minute", (clock / 60) % 60)).toBe(true);
  });
});

test("reading a bad table as Debian would leaves nothing in the machine's log", () => {
  const plan = planScenario(scenario({ crontabs: { root: "61 * * * * a\n" } }));
  const simulation = new Simulation(plan, engine("debian"), { events: [] });
  expect(readTable(simulation, "root").problem).toMatchObject({ reason: "bad minute" });
  const { disk } = simulation.machine;
  expect(disk.read(disk.find("/var/adm/syslog"))).toBe("");
});

test.each([
  ["vixie", "MAIL (mailed 3 bytes of output but got status 0x004b\n)"],
  ["debian", "MAIL (mailed 3 bytes of output but got status 0x004b from MTA\n)"],
  ["cronie", "MAIL (mailed 3 bytes of output but got status 0x004b\n)"],
])("%s logs a sendmail that fails", (name, wanted) => {
  const rest = {
    crontabs: { root: "1 * * * * echo é\n" },
    programs: { "/usr/sbin/sendmail": "cat >/dev/null; exit 75\n" },
  };
  expect(logOf(name, rest).filter((line) => line.endsWith(wanted))).toHaveLength(1);
});

describe("cronie", () => {
  test("without sendmail, logs whole lines as they come, and cuts long ones", () => {
    const long = "x".repeat(1023);
    const events = eventsOf("log", "cronie", {
      crontabs: { root: `1 * * * * printf 'a\\nb'; sleep 5; printf 'c\\r\\n${long}y'\n` },
      events: [typed("1s", "rm /usr/sbin/sendmail"), { after: "2s", restart: "0s" }],
    }).filter(({ text }) => text.includes("CMDOUT"));
    expect(events.map(({ elapsed }) => elapsed)).toEqual([30, 35, 35, 35]);
    expect(messages(events)).toEqual(["a", "bc", long, "y"].map((out) => `(root) CMDOUT (${out})`));
  });

  test("expands MAILTO from the daemon's own environment", () => {
    const mail = eventsOf("mail", "cronie", {
      crontabs: { root: "ADMIN=alice\nMAILTO=$ADMIN\n1 * * * * echo a\n" },
      events: [{ after: "1s", signal: "TERM" }, typed("2s", "ADMIN=bob /usr/sbin/crond")],
    });
    expect(mail.map(({ to }) => to)).toEqual(["bob"]);
  });

  test.each(["TERM", "INT"])("removes its pid file on %s, and lets a job finish", (signal) => {
    const rest = {
      crontabs: { root: "* * * * * sleep 20; echo done\n" },
      events: [{ after: "35s", signal }, typed("36s", "ls /var/run")],
    };
    expect(eventsOf("output", "cronie", rest)[0].stdout).toBe("cron.reboot\n");
    expect(eventsOf("mail", "cronie", rest)).toMatchObject([{ elapsed: 50, body: "done\n" }]);
  });

  test.each(["HUP", "URG"])("sets up its watches again after %s", (signal) => {
    const log = logOf("cronie", { events: [{ after: "5s", signal }] });
    expect(log.filter((line) => line.includes("running with inotify"))).toHaveLength(2);
  });

  test("logs why a second daemon cannot start", () => {
    expect(shell("/usr/sbin/crond", { on: "cronie" }).status).toBe(1);
    expect(logOf("cronie", { events: [typed("1s", "/usr/sbin/crond")] }).at(-1)).toBe(
      "(CRON) DEATH (can't lock /var/run/crond.pid, otherpid may be 101): " +
        "Resource temporarily unavailable",
    );
  });
});
