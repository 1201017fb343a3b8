import { describe, expect, test } from "vitest";
import { eventsOf, jobsOf, shell, typed } from "../../helpers.js";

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
    "echo abc > f; chmod u+x,go-r f; chown bob f; ls -l f",
    "-rwx------ 1 bob    bob         4 Jan 20 12:00 f\n",
  ],
  ["touch f; sleep 1m; touch f; ls -l f", "-rw-r--r-- 1 root   root        0 Jan 20 12:01 f\n"],
  ["mkdir -p a/b; touch a/b/c; mv a z; ls z/b; rm -r z; ls", "c\n"],
  ["logger -t tag hello; cat /var/adm/syslog", "Jan 20 12:00:31 pdp tag[103]: hello\n"],
  ["flock f sleep 5 & flock -n f echo no; echo $?; flock -w 9 f date +%S", "1\n36\n"],
  ["(flock 9; flock -n f true || echo held) 9> f; flock f -c 'echo free'", "held\nfree\n"],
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

describe("mail", () => {
  const mailOf = (name, root) => eventsOf("mail", name, { crontabs: { root } });

  test.each(["vixie", "debian", "cronie"])(
    "%s mails the owner, or whom MAILTO names, or nobody",
    (name) => {
      expect(mailOf(name, "1 * * * * cat; echo err >&2%a%b\n")).toMatchObject([
        { to: "root", subject: "Cron <root@pdp> cat; echo err >&2", body: "a\nb\nerr\n" },
      ]);
      expect(
        mailOf(name, "MAILTO=bob,ops@example.com\n1 * * * * echo a\n").map(({ to }) => to),
      ).toEqual(["bob", "ops@example.com"]);
      expect(mailOf(name, 'MAILTO=""\n1 * * * * echo a\n')).toEqual([]);
      expect(mailOf(name, "1 * * * * true\n")).toEqual([]);
    },
  );

  test("each era has its own headers, and V7 loses the output", () => {
    const mailbox = (on) =>
      shell("sleep 60; mail", { on, crontabs: { root: "1 * * * * echo a\n" } }).stdout;
    expect(mailbox("v7")).toBe("");
    expect(mailbox("sysv")).toBe("From root Sat Jan 20 12:01:00 2001\na\n\n");
    expect(mailbox("vixie")).toMatch(
      /From: root \(Cron Daemon\)\nTo: root\nSubject: .*\nX-Cron-Env: <SHELL=\/bin\/sh>\n/,
    );
    expect(mailbox("debian")).toContain("MIME-Version: 1.0");
    expect(mailbox("cronie")).toContain("Auto-Submitted: auto-generated");
  });

  test("ten megabytes arrive whole", () => {
    const [{ body }] = mailOf(
      "vixie",
      "1 * * * * x=0123456789; for i in $(seq 10); do x=$x$x; done; for i in $(seq 1024); do echo $x; done\n",
    );
    expect(body).toHaveLength(1024 * 10_241);
  });
});

describe("at", () => {
  const queued = typed(
    "5s",
    "cd /tmp; echo 'id -un; pwd; echo $X' | X=kept at now + 2 minutes; at -l",
    "alice",
  );

  test("the job waits for atrun, and runs as its owner where it was asked for", () => {
    const rest = {
      duration: "20m",
      crontabs: { root: "0,10 * * * * /usr/libexec/atrun\n" },
      events: [queued],
    };
    expect(eventsOf("output", "vixie", rest)).toMatchObject([
      { stdout: "2001.020.1202.00\talice\n" },
    ]);
    expect(eventsOf("mail", "vixie", rest)).toMatchObject([
      { elapsed: 570, to: "alice", body: "alice\n/tmp\nkept\n" },
    ]);
  });

  test("V7's atrun runs it once, and loses the output", () => {
    const events = [
      typed("5s", "echo 'echo a; echo b >> /tmp/ran' | at 12:02", "bob"),
      typed("4m", "cat /tmp/ran; at -l"),
    ];
    const rest = { crontabs: { root: "* * * * * /usr/lib/atrun\n" }, events };
    expect(eventsOf("output", "v7", rest).at(-1).stdout).toBe("b\n");
    expect(eventsOf("mail", "v7", rest)).toEqual([]);
  });

  test("a time that has passed means tomorrow, and nonsense is refused", () => {
    expect(shell("echo a | at 9am; echo a | at teatime").stderr).toMatch(
      /at Sun Jan 21 09:00 2001\nat: give a time/,
    );
  });
});

describe("crontab", () => {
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
        (user) => !shell("crontab -l", { on, user, files }).stderr.includes("not allowed"),
      ),
    ).toEqual(wanted);
  });

  test("where there was no such command, it says which file to edit", () => {
    expect(["v7", "sysv"].map((on) => shell("crontab -e", { on, user: "bob" }).stderr)).toEqual([
      expect.stringContaining("/usr/lib/crontab"),
      expect.stringContaining("/home/bob/.crontab"),
    ]);
  });
});
