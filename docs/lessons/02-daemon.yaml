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
    tab: processes
    show: [code, processes]
    say: >-
      Whoever starts a program waits for it to end, and cron never ends. So it calls fork, which
      makes a copy of the process. The parent returns at once, and the child stays on as the daemon.
  - after: 0s
    engine: vixie
    step: Leave the terminal
    tab: processes
    show: [code, processes]
    say: >-
      Now there are two, and we are in the child. setsid gives it a session of its own. A session
      shares a terminal, and this one has none, so no Ctrl-C or hangup will ever reach it.
  - after: 1s
    engine: vixie
    tab: processes
    show: [processes, lifelines]
    say: >-
      The parent has gone, and process 1, init, has adopted the daemon. Before forking, cron also
      took a lock on /var/run/cron.pid. The child inherited the open file, and the lock with it.
  - after: 59s
    show: [processes, table]
    say: In a second, root starts cron again by mistake, on both machines. tick is due at 12:02.
    ask: How many times will tick run?
    choices: [once on both, twice on both, twice on v7 alone]
    correct: c
    until: 1m30s
    answer: >-
      Once on vixie, whose second daemon cannot get the lock. Twice on v7, which has no lock, and so
      two daemons from now on.
    expect:
      - { engines: [vixie], runs: tick, at: ["12:02"], shows: can't lock /var/run/cron.pid }
      - { engines: [v7], runs: tick, at: ["12:02", "12:02"] }
  - after: 1m30s
    engine: vixie
    tab: log
    show: [processes, log]
    about: [root$ cron, tick]
    say: >-
      Here is the second daemon's complaint. Why lock the file, and not just see whether it exists?
      Because a file outlives a crash, and a lock dies with its holder. Press i and then r to kill
      and restart cron.
