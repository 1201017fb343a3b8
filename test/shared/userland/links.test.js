/** Symbolic links, where command-lines.txt cannot compare them with the real programs. */
import { expect, test } from "vitest";
import { eventsOf, shell, typed } from "../../helpers.js";

test("ls -l shows a link and its target", () => {
  const line = "lrwxrwxrwx 1 root   root        4 Jan 20 12:00 l -> /tmp\n";
  expect(shell("ln -s /tmp l; ls -l l; ls -l").stdout).toBe(`${line}total 0\n${line}`);
});

test("a loop is an error", () => {
  expect(shell("ln -s a a; cat a").stderr).toBe("cat: a: Too many levels of symbolic links\n");
});

test("a link in a closed directory cannot be followed", () => {
  const command = "mkdir d; ln -s /etc/passwd d/l; chmod 0 d; cat d/l";
  expect(shell(command, { user: "bob" }).stderr).toBe("cat: d/l: Permission denied\n");
});

test("a link keeps a long job from overlapping its next run", () => {
  const root = "1-3 * * * * ln -s $$ /tmp/lock && { sleep 70; rm /tmp/lock; }\n";
  const exits = eventsOf("exit", "vixie", { crontabs: { root } });
  expect(exits.map(({ status }) => status)).toEqual([1, 0, 0]);
});

test("a table and a script can be linked into cron's directories", () => {
  const jobs = eventsOf("exit", "debian", {
    files: { "/srv/table": "2 * * * * root run-parts /srv/parts\n" },
    programs: { "/srv/job": "exit 3" },
    events: [
      typed("0s", "mkdir /srv/parts; ln -s ../job /srv/parts; ln -s /srv/table /etc/cron.d"),
    ],
  });
  expect(jobs).toMatchObject([{ command: "run-parts /srv/parts", status: 1 }]);
});

test("a bare crontab makes up files through a link", () => {
  const { stdout } = shell("ln -s /tmp l; cat l/new; ls /tmp", { assume: true });
  expect(stdout).toBe("new\n");
});

test("a linked table is reported, since a real daemon may refuse it", () => {
  const notices = eventsOf("notice", "debian", {
    files: { "/srv/table": "2 * * * * root true\n" },
    events: [typed("0s", "ln -s /srv/table /etc/cron.d")],
  });
  expect(notices).toMatchObject([{ kind: "unsimulated" }]);
  expect(JSON.stringify(notices)).toContain("symbolic link /etc/cron.d/table");
});
