title: A late wake-up
engines: [v7, sysv, vixie, openbsd]
start: 2001-01-20T12:00:30
duration: 10m
crontabs:
  root: |
    1,2,3 * * * * tick
events:
  - { after: 15s, stall: 3m40s }
lesson:
  - after: 16s
    show: [loop, table, ruler]
    between: [0s, 5m]
    say: >-
      The machine is so busy that no daemon gets the processor until 12:04:25. tick is due at 12:01,
      12:02 and 12:03.
    ask: How many times will vixie start it?
    choices: [never, once, three times]
    correct: b
    until: 4m30s
    reveal: [ran]
    answer: >-
      sysv and vixie once. v7 and openbsd three times, all in one second. openbsd asks for ten
      seconds of sleep between the runs, but each tick ends at once, and its SIGCHLD cuts the sleep
      short.
    expect:
      - { engines: [v7, openbsd], runs: tick, at: ["12:04:25", "12:04:25", "12:04:25"] }
      - { engines: [sysv, vixie], runs: tick, at: ["12:04:25"] }
  - after: 3m55s
    engine: sysv
    step: Put it back
    show: [code, ran]
    between: [0s, 5m]
    say: >-
      sysv runs the overdue line, and counts its next time from now. The runs in between are never
      on the list.
  - after: 3m55s
    engine: openbsd
    step: Classify the jump
    show: [drawing, table]
    say: >-
      A daemon cannot tell waking late from a clock that was set. OpenBSD guesses from the size: up
      to five minutes, every job is owed. Two minutes more, and it would have dropped all three.
