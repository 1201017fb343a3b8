import { expect, test } from "vitest";
import { eventsOf, shell } from "../../helpers.js";

test.each([
  ["date", "Sat Jan 20 12:00:31 UTC 2001\n"],
  [
    "date +%F_%H%M; date -d yesterday +%F; TZ=Asia/Tokyo date +%R",
    "2001-01-20_1200\n2001-01-19\n21:00\n",
  ],
  ["date 01201315 > /dev/null; date +%T; date -s 14:00:05 +%T", "13:15:00\n14:00:05\n"],
  [
    "id; id -un; id alice; whoami",
    "uid=0(root) gid=0(root)\nroot\nuid=1000(alice) gid=1000(alice)\nroot\n",
  ],
  ["env -i A=1 /usr/bin/env; pwd", "A=1\n/root\n"],
  [
    "echo abc > f; chmod u+x,go-r f; chown bob: f; ls -l f",
    "-rwx------ 1 bob    bob         4 Jan 20 12:00 f\n",
  ],
  ["touch f; sleep 1m; touch f; ls -l f", "-rw-r--r-- 1 root   root        0 Jan 20 12:01 f\n"],
  ["mkdir -p a/b; touch a/b/c; mv a z; ls z/b; rm -r z; ls", "c\n"],
  ["logger -t tag hello; cat /var/adm/syslog", "Jan 20 12:00:31 pdp tag[103]: hello\n"],
  ["flock f sleep 5 & flock -n f echo no; echo $?; flock -w 9 f date +%S", "1\n36\n"],
  ["(flock 9; flock -n f true || echo held) 9> f; flock f -c 'echo free'", "held\nfree\n"],
  ["setsid sh -c 'kill -INT 0'; echo $?", "130\n"],
  ["setsid -fw sh -c 'exit 3'; echo $?; setsid -f sleep 9; date +%S", "3\n31\n"],
  [
    "echo hi | mail -s topic bob; cat /var/mail/bob",
    "From root Sat Jan 20 12:00:31 2001\nTo: bob\nSubject: topic\n\nhi\n\n",
  ],
])("%s", (command, stdout) => {
  expect(shell(command)).toMatchObject({ stdout, stderr: "" });
});

test("only root may set the clock", () => {
  expect(shell("date 1300", { user: "bob" })).toMatchObject({
    status: 1,
    stderr: "date: cannot set date: Operation not permitted\n",
  });
});

test("run-parts skips dotted names and files that are not executable", () => {
  const rest = {
    programs: { "/etc/d/b": "echo b", "/etc/d/a": "echo a; exit 3", "/etc/d/c.sh": "echo c" },
    files: { "/etc/d/plain": "echo plain\n" },
  };
  expect(shell("run-parts --test /etc/d", rest).stdout).toBe("/etc/d/a\n/etc/d/b\n");
  expect(shell("run-parts /etc/d", rest)).toMatchObject({
    stdout: "a\nb\n",
    status: 1,
    stderr: "run-parts: /etc/d/a exited with return code 3\n",
  });
});

test("a long job overlaps its next run, unless flock stops it", () => {
  const ends = (command) =>
    eventsOf("exit", "vixie", { crontabs: { root: `1-3 * * * * ${command}\n` } }).map(
      ({ elapsed, status }) => [elapsed, status],
    );
  expect(ends("sleep 70")).toEqual([
    [100, 0],
    [160, 0],
    [220, 0],
  ]);
  expect(ends("flock -n /tmp/lock sleep 70")).toEqual([
    [90, 1],
    [100, 0],
    [220, 0],
  ]);
});
