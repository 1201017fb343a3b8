// Stage 6 of docs/assignment.md: minutes are counted, and jobs are queued.
const SPOOL = "/var/cron/tabs";
const SYSTEM_TABLE = "/etc/crontab";

export default function (cronology) {
  const { O_RDONLY, SIG_IGN, SIGPIPE, STDERR, STDIN, STDOUT } = cronology;
  const { engines, pclose, popen, readAll } = cronology;
  const vixie = engines.find(({ name }) => name === "vixie");

  // The system table has no owner, since each of its lines names a user.
  function readTable(os, path, owner) {
    const fd = os.open(path, O_RDONLY);
    if (fd < 0) return [];
    os.note("load", path);
    const lines = vixie.read(os, os.fdopen(fd), owner);
    os.close(fd);
    return lines;
  }

  function readTables(os) {
    const lines = readTable(os, SYSTEM_TABLE, undefined);
    for (const name of os.readdir(SPOOL)) {
      const owner = os.getpwnam(name);
      if (owner) lines.push(...readTable(os, `${SPOOL}/${name}`, owner));
    }
    return lines;
  }

  // crontab(1) installs a table by renaming it, which changes the spool directory.
  function reload(os, tables) {
    const mtime = Math.max(os.stat(SPOOL).mtime, os.stat(SYSTEM_TABLE)?.mtime ?? 0);
    return mtime === tables?.mtime ? tables : { mtime, lines: readTables(os) };
  }

  function* job(os, line, due) {
    const owner = os.getpwnam(line.user);
    // The group goes first. After setuid there is no right left to change it.
    os.setgid(owner.pw_gid);
    os.setuid(owner.pw_uid);
    os.chdir(line.env.HOME);
    os.note("job", { origin: line.origin, due, stdin: line.stdin });
    yield* os.exec(line.env.SHELL, [line.env.SHELL, "-c", line.command], line.env);
  }

  function* mail(os, line, output) {
    const to = line.env.MAILTO ?? line.user;
    if (to === "" || output === "") return;
    const sendmail = popen(os, ["/usr/sbin/sendmail", to]);
    os.write(sendmail.fd, `Subject: ${line.command}\n\n${output}`);
    yield* pclose(os, sendmail);
  }

  // The daemon must not wait for a job, so a child does that for it.
  function* supervise(os, line, due) {
    const [jobReads, weWrite] = os.pipe();
    const [weRead, jobWrites] = os.pipe();
    const pid = os.fork((child) => {
      child.dup2(jobReads, STDIN);
      child.dup2(jobWrites, STDOUT);
      child.dup2(jobWrites, STDERR);
      for (const fd of [jobReads, weWrite, weRead, jobWrites]) child.close(fd);
      return job(child, line, due);
    });
    os.close(jobReads);
    os.close(jobWrites);
    // The job may have ended without reading its input.
    os.signal(SIGPIPE, SIG_IGN);
    if (line.stdin) os.write(weWrite, line.stdin);
    os.close(weWrite);
    const output = yield* readAll(os, weRead);
    os.close(weRead);
    yield* os.wait(pid);
    yield* mail(os, line, output);
  }

  function* daemon(os) {
    let tables = reload(os, undefined);
    // The next minute to examine. Only the count moves it, whatever happens to the clock.
    let target = os.time() + 60 - (os.time() % 60);
    // Each line that is waiting to start, with the minutes for which it was due.
    const queue = new Map();
    for (;;) {
      // While the daemon is behind, the queue fills. So catching up starts each job once.
      if (target > os.time()) {
        for (const [line, due] of queue) os.fork((child) => supervise(child, line, due));
        queue.clear();
        yield* os.sleep(target - os.time());
      }
      while (os.reap());
      tables = reload(os, tables);
      const tm = os.localtime(target);
      for (const line of tables.lines) {
        if (line.matches(tm)) queue.set(line, [...(queue.get(line) ?? []), tm]);
      }
      target += 60;
    }
  }

  return { name: "mine", base: "vixie", daemon };
}
