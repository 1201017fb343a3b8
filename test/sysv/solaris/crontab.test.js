import { expect, test } from "vitest";
import { typed } from "../../helpers.js";
import { events, jobs, type } from "./machine.js";

const OLD = { alice: "* * * * * old\n" };
const INSTALL = "echo '* * * * * new' | crontab";
const EDITOR = { "/bin/ed": "#!/bin/sh\necho '* * * * * new' > $1\n" };
const EDIT = "EDITOR=ed crontab -e";

test.each([
  [INSTALL, "alice", ["30 old", "90 new"]],
  [EDIT, "alice", ["30 old", "90 new"]],
  [`${EDIT} alice`, "root", ["30 old", "90 new"]],
  ["crontab -r", "alice", ["30 old"]],
  ["crontab -r alice", "root", ["30 old"]],
])("the daemon is told of `%s` by %s", (command, user, wanted) => {
  const given = { duration: "2m", crontabs: OLD, programs: EDITOR };
  expect(jobs({ ...given, events: [typed("40s", command, user)] })).toEqual(wanted);
});

test("each bad line is printed with its reason, the old table stays, and the status is 0", () => {
  const stdin = "*/5 * * * * a\n* * * * * good\n60 * * * * b\n";
  const given = { user: "alice", crontabs: OLD, stdin };
  expect(type("crontab; echo $?; crontab -l", given)).toMatchObject({
    stdout: `0\n${OLD.alice}`,
    stderr:
      "*/5 * * * * a\n" +
      "crontab: error on previous line; unexpected character found in line.\n" +
      "60 * * * * b\n" +
      "crontab: error on previous line; number out of bounds.\n" +
      "crontab: errors detected in input, no crontab file generated.\n",
  });
});

test("a no-break space, as pasted from a web page, is neither a digit nor a blank", () => {
  const { stderr } = type("crontab", { stdin: "1\u00a0 * * * * job\n" });
  expect(stderr).toContain("unexpected character");
});

test("a refusal is announced too, and so brings an earlier edit by hand to light", () => {
  const edit = { after: "1s", edit: { user: "alice", text: "* * * * * new\n" } };
  const refused = typed("40s", "echo bad | crontab", "alice");
  const given = { duration: "2m", crontabs: OLD };
  expect(jobs({ ...given, events: [edit] })).toEqual(["30 old", "90 old"]);
  expect(jobs({ ...given, events: [edit, refused] })).toEqual(["30 old", "90 new"]);
});

test("with no daemon it warns, and the table is installed all the same", () => {
  const given = { duration: "2m", events: [{ after: "1s", restart: "1m" }, typed("2s", INSTALL)] };
  expect(events("output", given)).toMatchObject([
    { stderr: "crontab: warning: cron may not be running\n", status: 0 },
  ]);
  expect(jobs(given)).toEqual(["90 new"]);
  expect(type(INSTALL).stderr).toBe("");
});

test.each([
  ["root", "crontab -l alice", 0, OLD.alice],
  ["alice", "crontab -l alice", 0, OLD.alice],
  ["bob", "crontab -l alice", 1, "must be privileged to name another user"],
  ["bob", "crontab -r alice", 1, "must be privileged to name another user"],
  ["root", "crontab -l nobody", 1, "user `nobody' unknown"],
  ["root", "crontab -l alice bob", 1, "only one user"],
  ["root", "crontab -u alice -l", 1, "crontab { -e | -l | -r } [user]"],
])("%s types `%s`", (user, command, status, text) => {
  const result = type(command, { user, crontabs: OLD });
  expect(result.stdout + result.stderr).toContain(text);
  expect(result.status).toBe(status);
});

test.each(
  [
    ["cron", "crontab"],
    ["at", "at noon"],
  ].flatMap(([file, command]) => [
    [command, "true", ["root", "alice", "bob"]],
    [command, `echo bob > ${file}.deny`, ["root", "alice"]],
    [command, `echo bob > ${file}.deny; echo bob > ${file}.allow`, ["bob"]],
    [command, `rm ${file}.deny`, ["root"]],
  ]),
)("who may use `%s` after `%s`", (command, change, wanted) => {
  const before = [typed("0s", `cd /etc/cron.d; ${change}`)];
  const mayUse = (user) => type(command, { user, events: before }).status === 0;
  expect(["root", "alice", "bob"].filter(mayUse)).toEqual(wanted);
});
