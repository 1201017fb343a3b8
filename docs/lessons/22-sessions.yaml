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
    details: [sessions]
    about: [SIGHUP, sleep]
    say: >-
      How do you start a program that outlives your login? alice's shell, 102, tries three ways:
      sleep 1h &, nohup sleep 2h &, and setsid sleep 3h &. Each bracket holds one session. A child
      is born into its parent's, and only setsid has left it.
  - after: 9s
    engine: vixie
    tab: signals
    show: [signals]
    details: [sessions]
    about: [SIGHUP, sleep]
    say: >-
      When a terminal hangs up, its shell and the shell's jobs are usually sent SIGHUP. This machine
      has no terminals, so root sends it to session 102: kill -HUP -102.
    ask: Which sleeps survive?
    choices: [none, only 3h, 2h and 3h, all]
    correct: c
    until: 10s
    answer: >-
      Root's shell, 106, signalled all of session 102, so & alone is no protection. nohup had set
      SIGHUP to be ignored, and exec kept that setting. Nothing was sent to 105 or to cron, which
      are in sessions of their own.
    expect:
      - { engines: [vixie], shows: 104     1   102 S sleep 2h, lacks: S sleep 1h }
      - { engines: [vixie], shows: 105     1   105 S sleep 3h }
  - after: 39s
    engine: vixie
    tab: signals
    show: [signals]
    details: [sessions]
    about: [SIGHUP, SIGTERM, sleep]
    say: >-
      Strictly, -102 names a process group, which is a part of a session. Here each session is one
      group. The shell that began group 102 is dead, and now root types kill -TERM -102.
    ask: Who dies?
    choices: [nobody, only sleep 2h, both sleeps]
    correct: b
    until: 40s
    answer: >-
      A group outlives the process that began it, and 104 was still in it. nohup guards against one
      signal. setsid takes a process out of the group, so that no signal to the group reaches it.
  - after: 1m34s
    tab: signals
    show: [signals]
    details: [sessions]
    about: [SIGTERM, kill 0]
    say: >-
      On each machine a job, 110, is about to run kill 0, which sends SIGTERM to its own process
      group. v7 had groups but no sessions, so its bracket is a group.
    ask: Which daemon dies?
    choices: [neither, only v7, both]
    correct: b
    until: 1m35s
    answer: >-
      v7's job shares the daemon's group and user, and so kills the daemon along with itself.
      vixie's job is in a group of its own.
    expect:
      - { engines: [v7], runs: tick, at: [] }
      - { engines: [vixie], runs: tick, at: ["12:03"] }
  - after: 2m30s
    engine: vixie
    step: Start a session
    past: 1
    tab: signals
    show: [lifelines, signals]
    details: [sessions]
    about: [SIGTERM, tick]
    between: [2m30s, 2m31s]
    say: >-
      This is what saved vixie. Its next job, 113, has just called setsid, which begins a new
      session and a new group. The daemon did the same when it started.
