// Stage 3 of docs/assignment.md: a supervisor feeds the job its input, and mails its output.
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
      // The job would never see the end of its input while it held this.
      child.close(weWrite);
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
    for (;;) {
      yield* os.sleep(60 - (os.time() % 60));
      const tm = os.localtime(os.time());
      for (const line of readTables(os)) {
        if (line.matches(tm)) os.fork((child) => supervise(child, line, [tm]));
      }
      while (os.reap());
    }
  }

  return { name: "mine", base: "vixie", daemon };
}
