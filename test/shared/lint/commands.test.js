/** The findings on a job's command, and on jobs that get in each other's way. */
import { expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { check } from "../../../src/shared/lint/check.ts";
import { finish } from "../../../src/shared/progress.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { scenario } from "../../helpers.js";

const current = engines.filter((engine) => engine.current);

function findingsOf(rest) {
  const plan = planScenario(scenario({ assume: true, ...rest }));
  return finish(check(plan, current, { named: false })).findings;
}

const summary = ({ rule, line, column, severity }) => `${rule} ${line}:${column} ${severity}`;
const found = (text, user = "root") =>
  findingsOf({ users: ["alice"], crontabs: { [user]: `${text}\n` } }).map(summary);

test.each([
  ["true && source f", "bash-idiom 1:19"],
  ["a &>> log", "bash-idiom 1:13"],
  ["a |& b", "bash-idiom 1:11"],
  ["diff <(a) b", "bash-idiom 1:16"],
  ["rm a.{x,y}", "bash-idiom 1:16"],
  ["echo $(test a == b)", "bash-idiom 1:25"],
  ["a $HOSTNAME", "bash-idiom 1:13"],
  ["date +\\%F\\%T $DAY", "variable-unset 1:24"],
  ['a "$A" $A', "variable-unset 1:14"],
  ["A=1 a $A", "variable-unset 1:17"],
  ["a $A; A=1", "variable-unset 1:13"],
  ["a $((N + 1))", "variable-unset 1:16"],
  ["a 2>&1 >> log", "redirection-order 1:13"],
  ["(a; b) 2>&1 >log", "redirection-order 1:18"],
  ["a | b 2>&1 >log", "redirection-order 1:17"],
  ["a 2>/dev/nulll", "misspelt-null 1:15"],
  ["a >/dev/null2>&1", "misspelt-null 1:14"],
  ["a >dev/null", "misspelt-null 1:14"],
])("%s gets the warning %s", (command, expected) => {
  expect(found(`0 3 * * * ${command}`)).toEqual([`${expected} warning`]);
});

test.each([
  "SHELL=/bin/bash\n0 3 * * * source f; [[ a == b ]] &> /dev/null; a $RANDOM",
  "SHELL=/usr/bin/fish\n0 3 * * * a $status",
  "0 3 * * * bash -c 'source f && a $B &> log'",
  "0 3 * * * echo source '[[' == \"&>\"",
  "0 3 * * * find . -exec rm {} +",
  "A=1\n0 3 * * * a $A $HOME $LOGNAME $PATH $PWD $$ $?",
  "0 3 * * * A=1; export B=2; read C; for D in x; do a $A $B $C $D; done",
  "0 3 * * * . /etc/profile; a $A",
  `0 3 * * * a \${A:-x}; [ -z "$B" ] || a $B`,
  "SHELL=/bin/bash\nBASH_ENV=/etc/env\n0 3 * * * a $A",
  "0 3 * * * a >/dev/null 2>&1",
  "0 3 * * * a 2>&1 >/dev/null | mail root",
  "0 3 * * * a >/dev/full 2>/dev/tty; a >/tmp/null; a >/srv/null",
  "0 3 * * * a\nA=1\n0 3 * * * a",
  "0 3 * * * a\n0 4 * * * a",
  "* * * * * sleep 30; a",
  "* * * * * sleep 60",
  "* * * * * flock -n /tmp/lock sleep 170",
  "*/11 * * * * a",
])("%j has no finding", (text) => {
  expect(found(text)).toEqual([]);
});

test("only a job that would work on no system is an error", () => {
  expect(found("SHELL=/bin/dash\n0 3 * * * source f")).toEqual(["bash-idiom 2:11 error"]);
  expect(found("SHELL=/bin/dash\n0 3 * * * a &> f")).toEqual(["bash-idiom 2:13 warning"]);
  expect(found("0 3 * * * a >/dev/nul", "alice")).toEqual(["misspelt-null 1:14 error"]);
  expect(found("0 3 * * * a >/dve/null")).toEqual(["misspelt-null 1:14 error"]);
});

test("a variable counts only below the line that sets it", () => {
  expect(found("0 3 * * * a $A\nA=1\n0 4 * * * a $A")).toEqual(["variable-unset 1:13 warning"]);
});

test("the caret allows for a user column", () => {
  const findings = findingsOf({ files: { "/etc/crontab": "@daily\troot  root $A\n" } });
  expect(findings.map(summary)).toEqual(["variable-unset 1:19 warning"]);
});

test("a duplicate may be spelt differently", () => {
  expect(found("0 0 * * * a\n@daily  a")).toEqual(["duplicate 2:1 warning"]);
});

test.each([
  ["N=40\n* * * * * for i in 1 2; do sleep $N; done", "1m"],
  ["0,5 9 * * * a && sleep 6m", "5m"],
  ["0 * * * * /opt/slow", "1h"],
])("%j outlasts %s", (text, interval) => {
  const rest = { crontabs: { root: `${text}\n` }, programs: { "/opt/slow": "sleep 2h" } };
  expect(findingsOf(rest)).toMatchObject([
    { rule: "outlasts-interval", message: expect.stringContaining(`${interval} later`) },
  ]);
});

test.each([
  "for home in /home/*; do sleep 25; done",
  "cd /home && for user in *; do sleep 25; done",
  "for user in $(grep /home/ /etc/passwd); do sleep 25; done",
  "test -d ~carol && sleep 75",
  "test -d /home/carol && sleep 75",
])("the trial of %j finds the users whom it can reach", (command) => {
  const rest = { users: ["carol"], crontabs: { root: `* * * * * ${command}\n` } };
  expect(findingsOf(rest)).toMatchObject([{ rule: "outlasts-interval" }]);
});
