/** Faults of the kinds that people report, and healthy lines that resemble them. */
import { expect, test } from "vitest";
import { engine, shell } from "../../helpers.js";
import { caseText, findingsOf, found } from "./checking.js";

const RED_HAT = { ...engine("cronie"), sh: "bash" };
const tableOf = (commands) => commands.map((command) => `0 3 * * * ${command}\n`).join("");

test("each slip has one finding, and a syntax error is an error", () => {
  expect(found(caseText("shell-slips.crontab"))).toEqual([
    "1 unquoted-ampersand warning",
    "2 bash-idiom error",
    "3 mistyped-redirection warning",
    "4 missing-redirection warning",
    "5 syntax-error error",
    "6 syntax-error error",
  ]);
});

test("what fails only in dash is nothing to Red Hat, and so a warning by default", () => {
  const text = tableOf(["a >& log", "source f", "a 2>&1>log; b | c", "a 2&>&1"]);
  expect(found(text, { under: [RED_HAT] })).toEqual([
    "3 redirection-order warning",
    "4 mistyped-redirection error",
  ]);
  expect(found(text, { under: null })).toEqual([
    "1 bash-idiom warning",
    "2 bash-idiom warning",
    "3 syntax-error warning",
    "4 mistyped-redirection warning",
  ]);
});

test("both watchdogs are found", () => {
  expect(found(caseText("watchdog.crontab"))).toEqual([
    "1 finds-itself warning",
    "2 or-then-and warning",
  ]);
});

test("a command in sbin is judged by the PATH that each engine gives", () => {
  const text = caseText("sbin.crontab");
  const under = ["debian", "cronie", "sysv", "solaris"].map(engine);
  const affected = findingsOf(text, { under }).map(({ effects }) => Object.keys(effects));
  expect(affected).toEqual(Array(3).fill(["debian", "sysv"]));
  expect(found(`PATH=/usr/sbin:/usr/bin\n${text}`)).toEqual([]);
});

test("a job has no terminal and no desktop, and only root's sudo asks for no password", () => {
  const text = caseText("terminal.crontab");
  const always = [
    "1 needs-terminal warning",
    "3 needs-desktop warning",
    "4 needs-terminal warning",
  ];
  expect(found(text)).toEqual(always);
  expect(found(text, { user: "alice" })).toEqual(
    always.toSpliced(1, 0, "2 needs-terminal warning"),
  );
});

test.each([
  ["too-long", "998 bytes"],
  ["continuation", "on one line"],
  ["quoted", "remove the quotes"],
])("%s has one finding, with its own mend", (name, mend) => {
  expect(findingsOf(caseText(`${name}.crontab`))).toMatchObject([
    { line: 1, severity: "error", mend: expect.stringContaining(mend) },
  ]);
});

test("a job below a backslash is still checked", () => {
  expect(found("0 2 * * * a \\\n0 3 * * * b >\n")).toEqual([
    "1 continuation error",
    "2 syntax-error error",
  ]);
});

const REFUSED = [
  "echo it's",
  "echo a (b)",
  "true &; true",
  "for i in a; do true & ; done",
  "for 1 in a; do true; done",
  "true 2>&1>/dev/null",
  "true 2>&/dev/null",
  "echo !(keep)",
  `echo \${date -u}`,
];

test("what check calls a syntax error stops a run too", () => {
  expect(found(tableOf(REFUSED))).toEqual(REFUSED.map((_, at) => `${at + 1} syntax-error error`));
  for (const command of REFUSED) expect(shell(command).status, command).toBe(2);
});

const FAULTY = [
  ["wget http://example.org/?a=1&b=2&c=3", "unquoted-ampersand"],
  ["a > /dev/null 2>1", "mistyped-redirection"],
  ["a > /dev/null 2&>1", "mistyped-redirection"],
  ["a > /dev/null 2>>&1", "mistyped-redirection"],
  ["a > %b", "percent"],
  ["df | grep 100%", "percent"],
  ["[-f a] && b", "wrong-words"],
  ["find /tmp -exec rm {} ;", "wrong-words"],
  ['"/usr/bin/php /srv/a.php"', "wrong-words"],
  ["pgrep -f '[r]elay' || python3 relay.py", "finds-itself"],
  ["pkill -9 -f relay; start", "finds-itself"],
  ["ps -ef | grep relay || start", "finds-itself"],
  ["pidof a || cd /app && ./a", "or-then-and"],
  ["flock -n /tmp/l nice -n 19 timeout -s KILL 5m fstrim /", "not-in-path"],
  ["flock -n /tmp/l -c 'service a reload'", "not-in-path"],
  ['sh -c "cd / && iptables -F"', "not-in-path"],
  ["bash -c 'echo \"a'", "syntax-error"],
  ["docker exec -u root -it db psql -d shop", "needs-terminal"],
  ["tmux new -s a b", "needs-terminal"],
  ["a > /var/run/a.pid", "cannot-create"],
];

test("each faulty line has its one finding", () => {
  const findings = findingsOf(tableOf(FAULTY.map(([command]) => command)), { user: "alice" });
  expect(findings.map(({ line, rule }) => [FAULTY[line - 1][0], rule])).toEqual(FAULTY);
});

const HEALTHY = [
  "curl 'https://example.org/?a=1&b=2' -o /dev/null 2>&1",
  "a 2>1.log >&2 # 2>1 isn't run",
  'echo "a 2>1 b" $(( 2&1 ))',
  "grep a *.log /dev/null 2>&1",
  "find /tmp -exec rm {} \\;",
  '"/opt/my app/run" --now',
  "case a in a) b & ;; esac",
  "mountpoint -q /mnt || mount /mnt && backup",
  "a && b || c",
  "pkill -f relay",
  "pgrep -f '^python3 relay' || python3 relay.py",
  "ps aux | grep relay | grep -v grep || start",
  "docker exec -t shop ls -it",
  "docker run -it -d image",
  "screen -S relay -dm relay",
  "env DISPLAY=:0 sh -c 'notify-send tea'",
  ". /etc/profile; service a reload",
  "bash -lc 'service a reload'",
  "PATH=$PATH:/usr/sbin service a reload",
  "sudo -n service a reload",
  "/sbin/shutdown -r now",
  "command -v service",
  "a >> /var/log/shop/a.log",
];

test("no healthy line has a finding", () => {
  const findings = findingsOf(tableOf(HEALTHY), { user: "alice" });
  expect(findings.map(({ line, rule }) => [HEALTHY[line - 1], rule])).toEqual([]);
});
