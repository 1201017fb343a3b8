title: Becoming a daemon
engines: [vixie, v7]
start: 1994-01-20T12:00:30
duration: 3m
crontabs:
  root: |
    2 * * * * tick
events:
  - { after: 1m, run: { command: cron } }
lesson:
  - after: 0s
    engine: vixie
    step: Fork away
    past: 1
    tab: processes
    show: [processes]
    details: []
    say: >-
      Whoever starts a program usually waits for it, and cron never ends. So cron, 100, has just
      called fork. The parent will exit, which lets its starter go on. The child, 101, stays in the
      background. Such a process is a daemon.
  - after: 0s
    engine: vixie
    step: Leave the terminal
    past: 1
    tab: processes
    show: [processes]
    details: [sessions, changes]
    say: >-
      A session is a set of processes that may share a terminal, and a child is born into its
      parent's. 101 has just called setsid, which gave it a new session with no terminal. So Ctrl-C
      or a logout cannot reach it.
  - after: 1s
    engine: vixie
    tab: processes
    show: [processes]
    details: [orphans, locks]
    say: >-
      The parent has gone, and init has adopted the daemon. Before forking, cron also locked the
      file /var/run/cron.pid, and the child inherited the lock. While it holds that lock, no other
      process can take it.
  - after: 59s
    show: [processes, table]
    details: [locks]
    say: >-
      In a second root, the administrator, starts cron again by mistake, on both machines. The job tick is due at
      12:02.
    ask: How many times will tick run?
    choices: [once on both, twice on both, twice on v7 alone]
    correct: c
    until: 1m30s
    answer: >-
      Once on vixie, whose second daemon could not get the lock, and gave up. Twice on v7, which
      takes no lock, and now has two daemons: 101 and 103.
    expect:
      - { engines: [vixie], runs: tick, at: ["12:02"], shows: can't lock /var/run/cron.pid }
      - { engines: [v7], runs: tick, at: ["12:02", "12:02"] }
  - after: 1m40s
    engine: vixie
    tab: log
    show: [processes, log]
    details: [locks]
    about: [root$ cron]
    keys: [i]
    say: >-
      Root typed cron at the prompt, root$, and got this complaint. Why lock the file, and not just
      see whether it exists? A file outlives a crash, but the kernel frees a lock when its holder
      dies. Press i, and choose to restart cron: the new daemon gets the lock.
