// Rules from the manual pages. Each result is what the same calls give in C on Linux.
import { describe, expect, test } from "vitest";
import { printedBy } from "./programs.js";

/** The lines that some statements print. They run in /tmp, where there is a file named "file". */
async function linesOf(statements) {
  const printed = await printedBy(`
    import { LOCK_EX, LOCK_NB, LOCK_SH, O_APPEND, O_CREAT, O_RDONLY, O_TRUNC } from "cronology";
    import { O_WRONLY, SEEK_CUR, SIG_IGN, SIGHUP, SIGSTOP } from "cronology";
    export default function* main(os) {
      const say = (value) => os.write(1, value + "\\n");
      const check = (result) => say(result === -1 || !result ? os.errno : "done");
      os.chdir("/tmp");
      os.write(os.open("file", O_WRONLY | O_CREAT, 0o644), "abc");
      ${statements}
    }`);
  return printed.split("\n").slice(0, -1);
}

test.each([
  ['os.open("file/below", O_RDONLY)', "ENOTDIR"],
  ['os.mkdir("file/far/below", 0o755)', "ENOTDIR"],
  ['os.stat("absent/below")', "ENOENT"],
  ['os.stat("file/")', "ENOTDIR"],
  ['os.unlink("file/")', "ENOTDIR"],
  ['os.open("absent/", O_WRONLY | O_CREAT)', "EISDIR"],
  ['os.open("/tmp", O_RDONLY | O_CREAT)', "EISDIR"],
  ['os.open("/tmp", O_RDONLY | O_TRUNC)', "EISDIR"],
  ["os.dup(1, -1)", "EINVAL"],
  ["os.dup(1, 10_000_000)", "EINVAL"],
  ['yield* os.flock(os.open("file", O_RDONLY), LOCK_NB)', "EINVAL"],
  ['yield* os.flock(os.open("file", O_RDONLY), LOCK_SH | LOCK_EX)', "EINVAL"],
  ["os.setuid(-1)", "EINVAL"],
  ["os.seteuid(-1)", "EINVAL"],
  ["os.setgid(-1)", "EINVAL"],
])("%s fails with %s", async (call, errno) => {
  expect(await linesOf(`check(${call});`)).toEqual([errno]);
});

test("O_TRUNC needs leave to write", async () => {
  const lines = await linesOf(`
    os.setuid(1000);
    check(os.open("file", O_RDONLY | O_TRUNC));
    say(os.stat("file").size);`);
  expect(lines).toEqual(["EACCES", "3"]);
});

test("a new file takes only the twelve bits of a mode", async () => {
  const lines = await linesOf(`
    os.open("new", O_CREAT, 0o177777);
    say(os.stat("new").mode.toString(8));`);
  expect(lines).toEqual(["7755"]);
});

test("appending nothing leaves the position where it was", async () => {
  const lines = await linesOf(`
    const fd = os.open("file", O_WRONLY | O_APPEND);
    os.write(fd, "");
    say(os.lseek(fd, 0, SEEK_CUR));`);
  expect(lines).toEqual(["0"]);
});

test("exec ends the threads", async () => {
  const lines = await linesOf(`
    os.thread("worker", function* (os) {
      yield* os.sleep(1);
      os.write(1, "the thread lives\\n");
    });
    yield* os.execvp("sh", ["sh", "-c", "sleep 2; echo done"]);`);
  expect(lines).toEqual(["done"]);
});

describe("a group with a stopped member", () => {
  const STOPPED_CHILD = `
    if (os.fork() === 0) {
      os.signal(SIGHUP, (os) => os.write(1, "SIGHUP\\n"));
      os.kill(os.getpid(), SIGSTOP);
      say("continued");
      return;
    }`;

  test("is hung up when its shell ends, though that member is a grandchild", async () => {
    const lines = await linesOf(`
      if (os.fork() === 0) {
        os.setpgid(0, 0);
        ${STOPPED_CHILD}
        os.signal(SIGHUP, SIG_IGN);
        yield* os.wait();
      }
      yield* os.sleep(1);`);
    expect(lines).toEqual(["SIGHUP", "continued"]);
  });

  test("is hung up when the shell's only child in it ends", async () => {
    const lines = await linesOf(`
      if (os.fork() === 0) {
        os.setpgid(0, 0);
        if (os.fork() === 0) {
          ${STOPPED_CHILD}
          os.signal(SIGHUP, SIG_IGN);
          yield* os.wait();
        }
        yield* os.sleep(1);
        return;
      }
      yield* os.sleep(5);
      say("the shell ends");`);
    expect(lines).toEqual(["SIGHUP", "continued", "the shell ends"]);
  });

  test("is left alone if it was orphaned already", async () => {
    const lines = await linesOf(`
      if (os.fork() === 0) {
        os.setsid();
        ${STOPPED_CHILD}
        yield* os.sleep(1);
        return;
      }
      yield* os.sleep(5);
      say("nothing");`);
    expect(lines).toEqual(["nothing"]);
  });
});
