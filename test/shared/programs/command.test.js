/** Programs, as their authors meet them: through the command and the library. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { explore, InputError } from "../../../dist/index.js";
import { cli, folder } from "../../helpers.js";

const IMPORTS = 'import { SIGALRM, SIGCONT, SIGSTOP, SIGUSR1, LOCK_EX, O_CREAT } from "cronology";';

/** The body of `main` begins on line 3. */
const program = (body) => `${IMPORTS}\nexport default function* main(os) {\n${body}\n}\n`;
const engine = (body) =>
  `${IMPORTS}\nfunction* daemon(os) {\n${body}\n}\n` +
  'export default { name: "mine", base: "vixie", daemon };\n';

const command = (words, text) => cli(words, { files: { "p.mjs": text } });
const run = (body, options = "") => command(`run p.mjs ${options}`, program(body));

const RACE = program('os.printf(os.fork() === 0 ? "child\\n" : "parent\\n");');

describe("run", () => {
  test("prints what was printed, and no control that a terminal would obey", () => {
    const printed = { status: 0, stdout: "a\tb^[[2J\n", stderr: "" };
    expect(run('os.printf("a\\tb\\u001b[2J\\n");')).toEqual(printed);
  });

  test.each([
    [
      "const [r] = os.pipe(); yield* os.read(r);",
      "100 (p) is blocked for ever in read: the pipe is empty, and its writing end is held by 100 (descriptor 4)",
    ],
    [
      'const [, w] = os.pipe(); os.write(w, "x".repeat(70000));',
      "in write: the pipe is full, and its reading end is held by 100 (descriptor 3)",
    ],
    [
      'for (const _ of [1, 2]) yield* os.flock(os.open("f", O_CREAT), LOCK_EX);',
      "in flock: /f is locked by 100 (descriptor 3)",
    ],
    [
      "if (os.fork()) yield* os.wait(); else yield* os.pause();",
      "in wait: it waits for 101 to end",
    ],
    ["os.kill(os.getpid(), SIGSTOP);", "100 (p) is stopped, and nobody will send it SIGCONT"],
    ["os.alarm(1); yield* os.pause();", "100 was killed by SIGALRM"],
    ['const [r, w] = os.pipe(); os.close(r); for (;;) os.write(w, "x");', "killed by SIGPIPE"],
    ["yield* os.sleep(3600);", "the run ends after 10m: give --for"],
    ["yield* os.read(0);", "not simulated: a keyboard"],
  ])("says what the output does not show of: %s", (body, words) => {
    expect(run(body)).toMatchObject({ status: 0, stderr: expect.stringContaining(words) });
  });

  test("lets a process that another is busily waiting for run", () => {
    const body = 'if (os.fork() === 0) { while (os.getppid() !== 1); os.printf("orphan\\n"); }';
    expect(run(body).stdout).toBe("orphan\n");
  });

  test("hides the replay from a program's try blocks and its console.log", () => {
    const body = `console.log("once");
      try { os.fork(() => 0); os.exit(0); } catch { console.log("caught"); } finally { console.log("finally"); }`;
    expect(run(body).stdout).toBe("once\n");
  });

  test("keeps a schedule, and refuses one that is wrong", () => {
    expect(command("run p.mjs --schedule a4", RACE).stdout).toBe("parent\nchild\n");
    expect(command("run p.mjs --schedule a2z", RACE).stderr).toContain("it names 125");
    expect(command("run p.mjs --schedule 4a", RACE).stderr).toContain("is not a schedule");
    expect(cli("run tour --schedule a").stderr).toContain("--schedule is for a program");
  });
});

test("a program's extension may be in capitals, and it must have a default export", () => {
  const main = 'function* main(os: unknown) { os.printf("hello"); }';
  const files = { "P.TS": `export default ${main}`, "named.ts": `export ${main}` };
  expect(cli("run P.TS", { files }).stdout).toContain("hello");
  expect(cli("run named.ts", { files }).stderr).toContain("named.ts has no default export");
});

describe("a slip gets its line and its cure", () => {
  const SLIPS = [
    ["os.setuid(undefined);", "uid is undefined: it must be a whole number"],
    ["os.write(1, 5);", "text is 5: it must be a string"],
    ['os.kill(100, "SIGTERM");', "import { SIGTERM }"],
    ["os.kill(100, SIGTERM);", 'write import { SIGTERM } from "cronology"'],
    ["os.kill(100, SIGTREM);", "did you mean SIGTERM?"],
    ["os.fork((child) => os.getpid());", "this os belongs to another process"],
    ["function* job(os) {} os.fork(job(os));", "as in (os) => job(os)"],
    ["function job(os) {} os.fork(job(os));", "as in (os) => job(os)"],
    ['os.printf("%d", 1);', "takes no format"],
    ["os.pipe([]);", "const [reading, writing] = os.pipe()"],
  ];

  test.each([
    ...SLIPS,
    ["for (;;) os.fork();", "more than 1000 processes"],
    ["const luck = Math.random(); os.fork();", "Use os.random"],
    ["for (let i = 0; i < 500000; i++) os.getcwd(); os.fork();", "has made over 500000 calls"],
    ['os.thread("t", () => {}); os.fork();', "it has started a thread"],
  ])("in a program: %s", (body, cure) => {
    const { status, stderr } = run(body);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^cronology: p\.mjs:3:/)]);
    expect(stderr).toContain(cure);
  });

  test.each([
    ...SLIPS.slice(0, 1),
    ...SLIPS.slice(5, 8),
    ["os.fork();", "os.fork(function* (os) { … })"],
    ["let x = 1; os.fork(() => { x = 2; }); yield* os.wait();", "this child assigns to x"],
    ["const o = {}; os.fork(() => { o.x = 2; }); yield* os.wait();", "this child assigns to o"],
  ])("in an engine: %s", (body, cure) => {
    const { status, stderr } = command("run tour -e ./p.mjs", engine(body));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^cronology: p\.mjs:3:/)]);
    expect(stderr).toContain(cure);
  });

  test("an engine's child may keep variables that a parent has left for good", () => {
    const body =
      "let x = 1; os.fork(function* (os) { x++; yield* os.sleep(1); x++; }); os.exit(0);";
    expect(command("run tour -e ./p.mjs", engine(body))).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    ['\nimport { SIGFOO } from "cronology";\nexport default SIGFOO;', /p\.mjs:2:.*"SIGFOO"/],
    ["export default function main(os) { os.fork(); }", /write export default function\* main/],
  ])("in the module: %s", (text, message) => {
    expect(command("run p.mjs", text)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("explore", () => {
  const LOST = program(`os.signal(SIGUSR1, () => {});
    if (os.fork() === 0) return os.kill(os.getppid(), SIGUSR1);
    yield* os.pause();
    os.printf("woken\\n");`);

  test("puts deadlocks first, and each command that it prints gives its outcome", () => {
    const { stdout } = command("explore p.mjs", LOST);
    expect(stdout).toMatch(
      /^Outcome 1, a deadlock\n.*nothing is printed.*\n.*100 \(p\) is blocked/,
    );
    const commands = [...stdout.matchAll(/^ {2}cronology (.*)/gm)].map(([, words]) => words);
    const ends = commands.map((words) => command(`${words} --plain`, LOST));
    expect(ends.map(({ status }) => status)).toEqual([0, 0]);
    const pictures = commands.map((words) => command(`picture ${words} --at +0s`, LOST).stdout);
    expect(pictures[0]).toContain("no process will ever run again");
    expect(pictures[1]).toContain("│ woken");
  });

  test("sees the orders inside a shell", () => {
    const text = program('yield* os.execvp("sh", ["sh", "-c", "(echo a; echo b) & echo c"]);');
    const { outcomes } = JSON.parse(command("explore p.mjs --format json", text).stdout);
    expect(outcomes.map(({ output }) => output)).toEqual(["a\nb\nc\n", "a\nc\nb\n", "c\na\nb\n"]);
  });

  test.each([
    ["for (let i = 0; i < 20000; i++) os.getpid();", "takes over 10000 turns"],
    ["yield* os.sleep(3600);", "still be running after 10m"],
    ['os.thread("t", () => {});', "threads"],
  ])("says that it is incomplete for: %s", (body, reason) => {
    const { stdout } = command("explore p.mjs", program(body));
    expect(stdout).toContain("The search is incomplete");
    expect(stdout).toContain(reason);
  });

  test("is in the library", async () => {
    const cwd = folder({ "race.mjs": RACE, "slip.mjs": program("os.close();") });
    const printed = JSON.parse(cli("explore race.mjs --format json", { cwd }).stdout);
    expect(await explore(join(cwd, "race.mjs"))).toEqual(printed);
    await expect(explore(join(cwd, "slip.mjs"))).rejects.toThrow(InputError);
  });
});

describe("a lesson about a program of one's own", () => {
  const files = {
    "p.mjs": program('const pid = os.fork();\n// [Print]\nos.printf(pid ? "p" : "c");'),
    "mine.yaml": `start: 2001-01-20T12:00
duration: 1m
lesson:
  - after: 0s
    step: Print
    schedule: a4
    say: The parent is first.
    expect:
      - { engines: [p], shows: pc, outcomes: [cp, pp] }
`,
  };

  test("stops at its steps, in the order that it chooses", () => {
    const { stdout } = cli("picture mine.yaml -e ./p.mjs --stop 1", { files });
    expect(stdout).toMatch(/▶os.printf.*\n[\s\S]*pid = 101/);
  });

  test("has its claims about outcomes checked", () => {
    const { status, stderr } = cli("learn mine.yaml -e ./p.mjs --check", { files });
    expect(status).toBe(1);
    expect(stderr.match(/on p, .*/g)).toEqual([
      'on p, it can also print "pc"',
      'on p, it cannot print "pp"',
    ]);
  });

  test("never loads the program by itself", () => {
    expect(cli("picture mine.yaml", { files }).stderr).toContain("name your module with -e");
    const naming = { ...files, "mine.yaml": `engines: [./p.mjs]\n${files["mine.yaml"]}` };
    expect(cli("picture mine.yaml", { files: naming }).stderr).toContain("unknown engine");
  });
});

test("the shell stops and continues a daemon, and keeps a umask", () => {
  const typed = (after, command) => ({ after, run: { command } });
  const scenario = {
    start: "2001-01-20T12:00:30",
    duration: "4m",
    crontabs: { root: "* * * * * job\n" },
    events: [
      typed("1s", "kill -STOP $(pidof cron); umask 027; mkdir /tmp/d; ls -ld /tmp/d; ps"),
      typed("100s", "kill -CONT $(pidof cron)"),
    ],
  };
  const files = { "stop.json": scenario };
  const { stdout } = cli("run stop.json -e vixie --events job,output", { files });
  expect(stdout).toMatch(/drwxr-x---[\s\S]* T \/usr\/sbin\/cron/);
  expect(stdout.match(/\d\d:\d\d:\d\d(?=.* job +root)/g)).toEqual([
    "12:02:10",
    "12:03:00",
    "12:04:00",
  ]);
  const why = cli("why stop.json -e vixie --line 1 --at 12:01", { files }).stdout;
  expect(why.replace(/\s+/g, " ")).toContain("the daemon was stopped by a signal");
});
