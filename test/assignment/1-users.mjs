// Stage 1 of docs/assignment.md: every table is read, and a job runs as its owner.
const SPOOL = "/var/cron/tabs";
const SYSTEM_TABLE = "/etc/crontab";

export default function (cronology) {
  const { O_RDONLY, engines } = cronology;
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
    os.note("job", { origin: line.origin, due, stdin: "" });
    yield* os.exec("/bin/sh", ["sh", "-c", line.command], line.env);
  }

  function* daemon(os) {
    for (;;) {
      yield* os.sleep(60 - (os.time() % 60));
      const tm = os.localtime(os.time());
      for (const line of readTables(os)) {
        if (line.matches(tm)) os.fork((child) => job(child, line, [tm]));
      }
      while (os.reap());
    }
  }

  return { name: "mine", base: "vixie", daemon };
}
