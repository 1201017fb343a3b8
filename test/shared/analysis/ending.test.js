/** `why` leads with how the job ended, and then gives the evidence. */
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { why } from "../../../src/index.ts";
import { cli, scenario } from "../../helpers.js";

const CASES = fileURLToPath(new URL("../../cases", import.meta.url));

/** The answer for the last line of a table, whose command is due each minute. */
function ask(command, { above = "", engine = "debian", at = "12:03", ...rest } = {}) {
  const root = `${above}* * * * * ${command}\n`;
  const line = root.split("\n").length - 1;
  const options = { line, at, engines: [engine] };
  return why(scenario({ crontabs: { root }, duration: "10m", ...rest }), options).engines[engine];
}

const ASSUMED = { assume: true };

test.each([
  ["finished", "true", {}, "all five fields matched"],
  ["finished", "backup", {}, "all five fields matched"],
  ["finished", "echo a || echo b", {}, "all five fields matched"],
  ["finished", "cd /srv/app && echo in", ASSUMED, "all five fields matched"],
  ["failed", "exit 3", {}, "the shell ended with status 3"],
  ["failed", "cd /nowhere && echo in", {}, "can't cd to /nowhere"],
  ["failed", "source /etc/profile && echo in", {}, "`source` was not found"],
  ["failed", "[ a == a ] && echo in", {}, "unexpected operator"],
  ["guard-false", "[ 1 = 2 ] && echo in", {}, "`[ 1 = 2 ]` was false this time, so `echo in` did"],
  ["guard-false", "test -d / || echo in", {}, "`test -d /` was true this time"],
  ["guard-false", "if [ 1 = 2 ]; then echo in; fi", {}, "was false this time"],
  ["not-known", "ping -c1 db && backup", {}, "whether `backup` runs depends on `ping`"],
  ["not-known", '[ "$(curl db)" = up ] && backup', {}, "depends on `curl`"],
  ["not-known", 'X=$(curl db); [ "$X" = up ] && backup', {}, "depends on `curl`"],
  ["not-known", "[ -x /opt/job ] && /opt/job", ASSUMED, "whether /opt/job exists"],
  ["guard-false", "notify; [ 1 = 2 ] && backup", {}, "was false this time"],
  ["overlapped", "sleep 150", {}, "2 earlier runs of this line had not ended"],
  ["timed-out", "timeout 5 sleep 30", {}, "timeout ended the command after 5s"],
  ["running", "sleep 9999", { at: "12:01" }, "all five fields matched"],
])("%s: %s", (ending, command, rest, words) => {
  const answer = ask(command, rest);
  expect(answer).toMatchObject({ ran: true, ending, sentence: expect.stringContaining(words) });
  expect(answer.summary.startsWith("ran at")).toBe(["finished", "running"].includes(ending));
  expect(answer.scheduling.sentence).toBe("all five fields matched");
});

const NO_MAILER = { events: [{ after: "0s", run: { command: "rm /usr/*/sendmail" } }] };

test.each([
  ["echo hi", {}, "what it printed was mailed to root"],
  ["echo hi", { engine: "cronie" }, "what it printed was mailed to root"],
  ["echo hi", { engine: "sysv" }, "what it printed was mailed to root"],
  ["echo hi", { engine: "heap" }, "what it printed was mailed to root"],
  ["echo hi", { engine: "vixie" }, "what it printed was mailed to root"],
  ["echo hi", { engine: "v7" }, "was not mailed"],
  ["echo hi", { above: "MAILTO=ops\n" }, "what it printed was mailed to ops"],
  ["echo hi", { above: 'MAILTO=""\n' }, "MAILTO is empty"],
  ["echo hi", NO_MAILER, "there is no sendmail"],
  ["echo hi > /tmp/log", {}, "sends output to /tmp/log"],
  ["dump -h $DB_HOST", {}, "$DB_HOST was empty"],
  ["cat report.txt", {}, "it started in /root"],
  ["source /etc/profile", {}, "`source` is Bash's"],
])("the evidence about %s with %j", (command, rest, words) => {
  expect(ask(command, rest).evidence.join("\n")).toContain(words);
});

test("a job that prints nothing has nothing said of its mail", () => {
  expect(ask("echo hi | cat > /dev/null").evidence).toEqual(["the line sends output to /dev/null"]);
});

test.each([
  [
    "path.yaml --at 03:00",
    /debian: failed at 03:00:01: `renew` was not found - PATH was \/usr\/bin:\/bin, and there is a \/usr\/local\/bin\/renew/,
  ],
  ["held-lock.yaml --at 00:10", /flock gave up.*`sleep 86400`.*an earlier run of this line/],
  ["ls.crontab --at 03:00", /debian: ran at 03:00:01.*\/data is taken to exist/],
])("why %s", (args, words) => {
  const { stdout } = cli(`why ${args} --line 1 -e debian`, { cwd: CASES });
  expect(stdout.replace(/\s+/g, " ")).toMatch(words);
});
