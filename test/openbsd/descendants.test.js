import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { eventsOf, jobsOf, shell, typed } from "../helpers.js";

test("after one clock step inside its window, openbsd runs a fixed job once for each of its minutes", () => {
  const minutes = fc.uniqueArray(fc.nat(59), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    minutes,
    fc.integer({ min: -9000, max: 9000 }),
    fc.integer({ min: 1, max: 3000 }),
    (listed, step, after) => {
      // The run ends at 16:00:30 by the clock, long after the daemon has caught up.
      const events = [{ after: `${after}s`, clock: `${step < 0 ? "-" : "+"}${Math.abs(step)}s` }];
      const jobs = eventsOf("job", "openbsd", {
        duration: `${4 * 3600 - step}s`,
        crontabs: { root: `${listed} 9-15 * * * job\n` },
        events,
      });
      const wanted = [12, 13, 14, 15].flatMap((hour) =>
        listed.map((minute) => `2001-01-20T${hour}:${String(minute).padStart(2, "0")}`),
      );
      expect(jobs.map(({ due }) => due.join())).toEqual(
        wanted.filter((due) => due > "2001-01-20T12:00").sort(),
      );
    },
  );
  fc.assert(property);
});

describe.each(["debian", "cronie"])("%s", (name) => {
  const dropIn = (file) =>
    jobsOf(name, {
      duration: "1m",
      files: { "/etc/cron.d/job": { text: "* * * * * root job\n", ...file } },
    }).length;

  test("refuses a file in cron.d that another could have written", () => {
    expect([{}, { mode: "0664" }, { mode: "0646" }, { owner: "alice" }].map(dropIn)).toEqual([
      1, 0, 0, 0,
    ]);
  });

  test("takes such a file once its mode is mended", () => {
    const files = { "/etc/cron.d/job": { text: "* * * * * root job\n", mode: "0666" } };
    expect(
      jobsOf(name, { duration: "2m", files, events: [typed("45s", "chmod 644 /etc/cron.d/job")] }),
    ).toHaveLength(1);
  });

  test("adopts a table when its owner appears", () => {
    const spool = name === "debian" ? "/var/spool/cron/crontabs" : "/var/spool/cron";
    const files = { [`${spool}/carol`]: { text: "* * * * * job\n", mode: "0600" } };
    expect(
      eventsOf("job", name, {
        duration: "2m",
        files,
        events: [typed("45s", "echo carol:x:5:5::/tmp:/bin/sh >> /etc/passwd")],
      }),
    ).toMatchObject([{ user: "carol" }]);
  });

  test("logs through syslog", () => {
    expect(
      eventsOf("log", name, { crontabs: { bob: "1 * * * * job\n" } }).map(({ text }) => text),
    ).toContainEqual(
      expect.stringMatching(/^Jan 20 12:01:0\d pdp CROND?\[\d+\]: \(bob\) CMD \(job\)$/),
    );
  });

  test("runs the stock directories through run-parts", () => {
    const programs = Object.fromEntries(
      ["hourly", "daily", "weekly", "monthly"].map((period) => [
        `/etc/cron.${period}/a`,
        `echo ${period}`,
      ]),
    );
    const mail = eventsOf("mail", name, {
      start: "2001-04-01T06:00",
      duration: "1h",
      stock: true,
      programs,
    });
    expect(mail.map(({ body }) => body)).toEqual(["hourly\n", "daily\n", "weekly\n", "monthly\n"]);
  });

  test("refuses a MAILTO that could be an option", () => {
    expect(
      eventsOf("mail", name, { crontabs: { root: "MAILTO=-oQ bob\n1 * * * * echo a\n" } }),
    ).toEqual([]);
  });
});

test.each(["openbsd", "debian", "cronie"])(
  "%s sleeps for up to 64 seconds, and takes more for a step of the clock",
  (name) => {
    // Long jobs make the daemon pause after a late wake-up. The clock is set back during that
    // pause, and so before the wait is worked out.
    const longest = (seconds) => {
      const events = [
        { after: "1s", stall: "150s" },
        { after: "165s", clock: `-${seconds}s` },
      ];
      const sleeps = eventsOf("sleep", name, {
        crontabs: { root: "* * * * * sleep 900\n" },
        events,
      });
      return Math.max(...sleeps.map((sleep) => sleep.seconds));
    };
    expect(Math.max(...[23, 24, 25, 26, 27].map(longest))).toBe(64);
  },
);

describe("cronie", () => {
  test("collects a quick job before it sleeps", () => {
    const rest = { crontabs: { root: "1 * * * * true\n" }, events: [typed("35s", "ps")] };
    expect(eventsOf("output", "cronie", rest)[0].stdout.trim().split("\n")).toHaveLength(4);
  });

  const minutesOf = (root, seed) =>
    eventsOf("job", "cronie", { duration: "3h", seed, crontabs: { root } }).map(
      ({ clock }) => Math.floor(clock / 60) % 60,
    );

  test("~ picks one value in its range from the seed, and keeps it", () => {
    const picks = Array.from({ length: 20 }, (_, seed) => minutesOf("10~19 * * * * job\n", seed));
    expect(
      picks.every(
        ([first, ...rest]) =>
          first >= 10 && first <= 19 && rest.length === 2 && rest.every((each) => each === first),
      ),
    ).toBe(true);
    expect(new Set(picks.flat()).size).toBeGreaterThan(4);
    expect(minutesOf("10~19 * * * * job\n", 3)).toEqual(picks[3]);
  });

  test("RANDOM_DELAY puts every run off by the same minutes", () => {
    const delays = Array.from({ length: 20 }, (_, seed) => [
      ...new Set(minutesOf("RANDOM_DELAY=30\n5 * * * * job\n", seed).map((minute) => minute - 5)),
    ]);
    expect(delays.every(([delay, other]) => delay >= 0 && delay < 30 && other === undefined)).toBe(
      true,
    );
    expect(new Set(delays.flat()).size).toBeGreaterThan(8);
  });

  test("the variant suse moves the spool", () => {
    expect(
      eventsOf("load", "cronie", { variant: "suse", crontabs: { bob: "" } }).map(
        ({ file }) => file,
      ),
    ).toContain("/var/spool/cron/tabs/bob");
    expect(
      shell("echo '@daily a' | crontab -; ls /var/spool/cron/tabs", {
        on: "cronie",
        variant: "suse",
      }).stdout,
    ).toBe("root\n");
  });

  test("-n mails only a failure, and a leading dash keeps a job out of the log", () => {
    const crontabs = { root: "-1 * * * * -n echo fine\n1 * * * * -n echo bad; false\n" };
    expect(eventsOf("mail", "cronie", { crontabs }).map(({ body }) => body)).toEqual(["bad\n"]);
    expect(
      eventsOf("log", "cronie", { crontabs })
        .filter(({ text }) => text.includes("CMD"))
        .map(({ text }) => text.replace(/.*\) CMD/, "CMD")),
    ).toEqual(["CMD (echo bad; false)", "CMDEND (echo bad; false)"]);
  });

  test("runs no job whose home is missing", () => {
    const crontabs = { root: "HOME=/nowhere\n1 * * * * job\n" };
    expect([jobsOf("cronie", { crontabs }), jobsOf("debian", { crontabs })]).toEqual([
      [],
      ["31 job"],
    ]);
  });

  test("misses a new /etc/crontab that it could not watch, until a hangup", () => {
    const write = (after, text) => ({ after, write: { path: "/etc/crontab", text } });
    expect(
      jobsOf("cronie", {
        events: [
          write("1s", null),
          write("40s", "* * * * * root job\n"),
          { after: "220s", signal: "HUP" },
        ],
      }),
    ).toEqual(["270 job"]);
  });
});
