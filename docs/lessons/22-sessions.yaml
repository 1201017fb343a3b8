title: Sessions
engines: [vixie, v7]
start: 1994-01-20T12:00:30
duration: 4m
crontabs:
  root: |
    2 12 * * * sleep 5; kill 0
    3 12 * * * tick
events:
  - after: 5s
    run: { user: alice, command: sleep 1h & nohup sleep 2h & setsid sleep 3h & wait }
  - { after: 10s, run: { command: kill -HUP -102 } }
  - { after: 11s, run: { command: ps } }
  - { after: 40s, run: { command: kill -TERM -102 } }
lesson:
  - after: 5s
    engine: vixie
    tab: signals
    show: [signals]
    hide: [loop, table]
    say: >-
      How do you start a program that outlives your login? alice tries three ways: sleep 1h &, nohup
      sleep 2h &, and setsid sleep 3h &. Her login began session 102, and a child is born into its
      parent's session. Only setsid has left it.
  - after: 9s
    engine: vixie
    tab: signals
    show: [signals]
    hide: [loop, table]
    say: >-
      When a terminal hangs up, its shell and the shell's jobs are usually sent SIGHUP. This machine
      has no terminals, so root sends it: kill -HUP -102.
    ask: Which sleeps survive?
    choices: [none, only 3h, 2h and 3h, all]
    correct: c
    until: 10s
    answer: >-
      & alone is no protection. nohup set SIGHUP to be ignored, and exec kept that setting. Nothing
      was sent to 105 or to cron, which are in sessions of their own.
    expect:
      - { engines: [vixie], shows: 104     1   102 S sleep 2h, lacks: S sleep 1h }
      - { engines: [vixie], shows: 105     1   105 S sleep 3h }
  - after: 39s
    engine: vixie
    tab: signals
    show: [signals]
    hide: [loop, table]
    say: >-
      Strictly, -102 names a process group. A shell with job control makes one for each job; here
      each session is one group. Now root types kill -TERM -102.
    ask: The shell, 102, is dead. Who dies now?
    choices: [nobody, sleep 2h, both sleeps]
    correct: b
    until: 40s
    answer: >-
      A group outlives its leader, and 104 is still in it. nohup guards against one signal. setsid
      takes a process out of the group's reach, whatever the signal.
  - after: 1m34s
    tab: signals
    show: [signals]
    hide: [loop, table]
    about: [kill 0]
    say: A job is about to run kill 0, which sends SIGTERM to its own process group.
    ask: Which daemon dies?
    choices: [neither, v7, both]
    correct: b
    until: 1m35s
    answer: >-
      Version 7 had groups but no sessions. Its job shares the daemon's group and user.
    expect:
      - { engines: [v7], runs: tick, at: [] }
      - { engines: [vixie], runs: tick, at: ["12:03"] }
  - after: 2m30s
    engine: vixie
    step: Start a session
    past: 1
    tab: signals
    show: [code, signals]
    hide: [loop, table]
    about: [tick]
    say: >-
      This is what saved vixie. Each job calls setsid, which begins a new session and a new group,
      with no terminal. The daemon did the same when it started.
