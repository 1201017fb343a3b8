// A cron of your own. Try it:   cronology compare tour -e ./mine.mjs,vixie
// Mark it:                      cronology mark ./mine.mjs --against vixie
// This file is ordinary code, and runs on your computer. docs/library.md lists what `os` can do.
export default function (cronology) {
  const { O_RDONLY, engines } = cronology;
  const vixie = engines.find(({ name }) => name === "vixie");

  // Borrows Vixie's parser. Each line that it returns can say whether it matches a time.
  function readTable(os) {
    const fd = os.open("/var/cron/tabs/root", O_RDONLY);
    if (fd < 0) return [];
    os.note("load", "/var/cron/tabs/root");
    const lines = vixie.read(os, os.fdopen(fd), os.getpwnam("root"));
    os.close(fd);
    return lines;
  }

  // Runs in the child of a fork. The note tells the views which line and minute this run is for.
  function* job(os, line, tm) {
    os.note("job", { origin: line.origin, due: [tm], stdin: "" });
    yield* os.exec("/bin/sh", ["sh", "-c", line.command], line.env);
  }

  function* daemon(os) {
    for (;;) {
      // Every call that can block needs yield* in front of it.
      yield* os.sleep(60 - (os.time() % 60));
      // It believes the clock. What happens when somebody sets that?
      const tm = os.localtime(os.time());
      for (const line of readTable(os)) {
        if (line.matches(tm)) os.fork((child) => job(child, line, tm));
      }
      // Collect the jobs that have ended, or they would stay zombies.
      while (os.reap());
    }
  }

  // `base` is the engine whose paths and crontab(1) this one shares.
  return { name: "mine", base: "vixie", daemon };
}
