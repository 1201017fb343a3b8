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
    show: [loop, table]
    details: []
    between: [0s, 5m]
    say: >-
      The daemons are stalled: the machine is so busy that none of them gets the processor until
      12:04:25. tick is due at 12:01, 12:02 and 12:03.
    ask: How many times will vixie start it?
    choices: [never, once, three times]
    correct: b
    until: 4m20s
    reveal: [ran]
    answer: >-
      sysv and vixie merge the three into one run. v7 and openbsd start all three, in the same
      second.
    expect:
      - { engines: [v7, openbsd], runs: tick, at: ["12:04:25", "12:04:25", "12:04:25"] }
      - { engines: [sysv, vixie], runs: tick, at: ["12:04:25"] }
  - after: 3m55s
    engine: sysv
    step: Put it back
    show: [loop, statement, table]
    details: []
    say: >-
      sysv keeps a list with only the next run of each line, the earliest at its head. It has just
      started the run for 12:01. The statement under the loop puts tick back, at its next time after
      now. So the runs for 12:02 and 12:03 are never on the list.
  - after: 3m55s
    engine: openbsd
    step: Classify the jump
    show: [drawing, table]
    details: []
    say: >-
      By the clock alone, waking late looks just like a clock that was set. openbsd guesses from the
      size: up to five minutes, it makes up every run. Two minutes more, and it would have skipped
      all three, since tick is a wildcard job.
