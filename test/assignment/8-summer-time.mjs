// Stage 8 of docs/assignment.md: the virtual clock counts local minutes.
const SPOOL = "/var/spool/cron/crontabs";
const SYSTEM_TABLE = "/etc/crontab";

export default function (cronology) {
  const { O_RDONLY, SIG_IGN, SIGPIPE, STDERR, STDIN, STDOUT } = cronology;
  const { engines, gmtime, pclose, popen, readAll } = cronology;
  const debian = engines.find(({ name }) => name === "debian");

  // The system table has no owner, since each of its lines names a user.
  function readTable(os, path, owner) {
    const fd = os.open(path, O_RDONLY);
    if (fd < 0) return [];
    os.note("load", path);
    const lines = debian.read(os, os.fdopen(fd), owner);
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

  function minuteNow(os) {
    const now = os.time();
    return Math.floor((now + os.localtime(now).tm_gmtoff) / 60);
  }

  // A line is a wildcard if its minute or its hour begins with a star.
  function isWild(line) {
    const [minute, hour] = line.origin.text.trim().split(/\s+/);
    return minute === "@hourly" || minute.startsWith("*") || hour.startsWith("*");
  }

  function startJobs(os, lines, minute) {
    const tm = gmtime(minute * 60);
    for (const line of lines) {
      if (line.matches(tm)) os.fork((child) => supervise(child, line, [tm]));
    }
  }

  // Starts what is owed between the two minutes, and returns the new virtual time.
  function catchUp(os, lines, virtual, now) {
    const jump = now - virtual;
    if (jump > 180 || jump <= -180) {
      startJobs(os, lines, now);
      return now;
    }
    const isSmall = jump > 0 && jump <= 5;
    if (!isSmall) startJobs(os, lines.filter(isWild), now);
    const owed = isSmall ? lines : lines.filter((line) => !isWild(line));
    for (let minute = virtual + 1; minute <= now; minute++) startJobs(os, owed, minute);
    return Math.max(virtual, now);
  }

  function* daemon(os) {
    let tables = reload(os, undefined);
    // The latest minute whose jobs have been started.
    let virtual = minuteNow(os);
    for (;;) {
      yield* os.sleep(61 - (os.time() % 60));
      tables = reload(os, tables);
      while (os.reap());
      virtual = catchUp(os, tables.lines, virtual, minuteNow(os));
    }
  }

  return { name: "mine", base: "debian", daemon };
}
