import { expect, test } from "vitest";
import { jobsOf, shell, typed } from "../../helpers.js";

const crontabs = { alice: "2 * * * * old\n" };

test.each(["vixie", "debian", "cronie"])(
  "on %s it installs, lists and removes, and a bad table leaves the old one",
  (on) => {
    const run = (command) =>
      jobsOf(on, { crontabs, events: [typed("5s", command, "alice")] }).map(
        (job) => job.split(" ")[1],
      );
    expect([
      run("echo '3 * * * * new' > t; crontab t"),
      run("echo '61 * * * * new' | crontab -"),
      run("crontab -r"),
    ]).toEqual([["new"], ["old"], []]);
    expect(
      shell("crontab -l; crontab -r; crontab -l", { on, user: "alice", crontabs }),
    ).toMatchObject({
      stdout: "2 * * * * old\n",
      stderr: "no crontab for alice\n",
      status: 1,
    });
  },
);

test("only 3.0pl1 lists its header, and exits with 0 after a refusal", () => {
  const results = ["vixie", "debian", "cronie"].map((on) =>
    shell("echo '@daily a' | crontab -; crontab -l | wc -l; echo bad | crontab -", { on }),
  );
  expect(results).toMatchObject([
    {
      stdout: "4\n",
      status: 0,
      stderr: '"-":1: bad minute\nerrors in crontab file, can\'t install.\n',
    },
    { stdout: "1\n", status: 1 },
    { stdout: "1\n", status: 1 },
  ]);
});

test("-u is for root, and set-uid does not let a user read root's files", () => {
  expect(shell("crontab -u alice -l", { crontabs }).stdout).toBe("2 * * * * old\n");
  expect(shell("crontab -u alice -l", { crontabs, user: "bob" })).toMatchObject({
    stdout: "",
    stderr: "must be privileged to use -u\n",
  });
  expect(shell("crontab /var/cron/tabs/alice", { crontabs, user: "bob" }).stderr).toContain(
    "Permission denied",
  );
});

test("-e prefers VISUAL, runs it as the caller, and offers a retry", () => {
  const programs = {
    good: 'echo "3 * * * * $(id -un)" > $1',
    flaky: "grep -q bad $1 && good $1 || echo bad > $1",
  };
  const edit = (command, stdin) =>
    shell(`${command}; crontab -l | tail -n 1`, { user: "alice", crontabs, programs, stdin });
  expect(edit("VISUAL=good EDITOR=false crontab -e").stdout).toBe("3 * * * * alice\n");
  expect(edit("EDITOR=true crontab -e")).toMatchObject({
    stdout: "2 * * * * old\n",
    stderr: "crontab: no changes made to crontab\n",
  });
  expect(edit("EDITOR=flaky crontab -e", "y\n").stdout).toBe(
    "Do you want to retry the same edit? 3 * * * * alice\n",
  );
  expect(edit("EDITOR=flaky crontab -e", "n\n")).toMatchObject({
    stdout: expect.stringContaining("old"),
    stderr: expect.stringContaining("edits left in /tmp/crontab."),
  });
});

test.each([
  ["vixie", { "/var/cron/deny": "bob\n" }, [true, true, false]],
  ["vixie", { "/var/cron/allow": "bob\n", "/var/cron/deny": "bob\n" }, [false, false, true]],
  ["debian", { "/etc/cron.allow": "bob\n" }, [true, false, true]],
  ["cronie", { "/etc/cron.deny": "alice\n" }, [true, false, true]],
])("%s with %j lets in root, alice and bob: %j", (on, files, wanted) => {
  expect(
    ["root", "alice", "bob"].map(
      (user) => shell("crontab -l", { on, user, files }).stderr === `no crontab for ${user}\n`,
    ),
  ).toEqual(wanted);
  const refused = ["root", "alice", "bob"][wanted.indexOf(false)];
  expect(shell("crontab -l", { on, user: refused, files }).stderr).toContain("not allowed");
});

test("where there was no such command, it says which file to edit", () => {
  expect(["v7", "sysv"].map((on) => shell("crontab -e", { on, user: "bob" }).stderr)).toEqual([
    expect.stringContaining("/usr/lib/crontab"),
    expect.stringContaining("/home/bob/.crontab"),
  ]);
});

test.each([
  ["debian", "-n", "errors in crontab file, can't install."],
  ["cronie", "-T", "Invalid crontab file. Syntax issues were found."],
])("on %s, %s checks a table and installs nothing", (on, option, summary) => {
  const options = { on, user: "alice", crontabs };
  expect(shell(`echo '3 * * * * new' | crontab ${option} - && crontab -l`, options).stdout).toBe(
    crontabs.alice,
  );
  expect(shell(`echo '61 * * * * new' | crontab ${option} -`, options)).toMatchObject({
    stderr: `"-":1: bad minute\n${summary}\n`,
    status: 1,
  });
});

test("cronie's -T does not go with -r, so the table stays", () => {
  const options = { on: "cronie", user: "alice", crontabs };
  const { stdout, stderr } = shell("crontab -T -r; crontab -l", options);
  expect(stderr).toContain("only one operation permitted");
  expect(stdout).toBe(crontabs.alice);
});

test("Debian's -u takes one's own name, and no other", () => {
  const as = (user) => shell("crontab -u alice -l", { on: "debian", user, crontabs });
  expect(as("alice").stdout).toBe(crontabs.alice);
  expect(as("bob")).toMatchObject({ stdout: "", stderr: "must be privileged to use -u\n" });
});

test("with no argument, only cronie's reads a table from its input", () => {
  const left = ["vixie", "debian", "cronie"].map(
    (on) =>
      shell("echo '3 * * * * new' | crontab; crontab -l", { on, user: "alice", crontabs }).stdout,
  );
  expect(left).toEqual([crontabs.alice, crontabs.alice, "3 * * * * new\n"]);
});
