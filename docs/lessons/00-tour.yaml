title: A tour of four crons
start: 2001-01-20T01:51:30
duration: 40m
crontabs:
  root: |
    30 2 * * * backup
    0,10,20,30,40,50 * * * * poll
events:
  - { after: 4m, clock: +1h }
lesson:
  - after: 0s
    say: >-
      cron starts commands at set times. These are four versions of it, each going round its loop.
      Their table asks for backup at 02:30, and poll every ten minutes. Press l to see them take a
      step, or Enter to go on.
  - after: 3m59s
    show: [loop, table, ruler]
    about: [backup]
    between: [0s, 12m]
    say: In a second, somebody sets the clock from 01:55 to 02:55.
    ask: It will never show 02:30. How many of the four will run backup?
    choices: [none, two, all four]
    correct: c
    until: 8m30s
    reveal: [ran]
    answer: >-
      All four, but not together. v7, vixie and openbsd woke at 02:56 and made up the missed hour.
      sysv was asleep, and did not notice until 03:00.
    expect:
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:56"] }
      - { engines: [sysv], runs: backup, at: ["03:00"] }
  - after: 3m59s
    show: [loop, table, ruler]
    about: [poll]
    between: [2m, 8m]
    say: Once more. The jump will also pass over six runs of poll, 02:00 to 02:50.
    ask: v7 makes up all six. How many will vixie start?
    choices: [none, one, six]
    correct: b
    until: 4m40s
    reveal: [ran]
    answer: >-
      vixie merges the six into one run. openbsd drops them, since a job that runs all day will soon
      run anyway. sysv still sleeps, and will merge them with the run for 03:00.
    expect:
      - engines: [v7]
        runs: poll
        at:
          ["02:56", "02:56", "02:56", "02:56", "02:56", "02:56", "03:00", "03:10", "03:20", "03:30"]
      - { engines: [vixie], runs: poll, at: ["02:56", "03:00", "03:10", "03:20", "03:30"] }
      - { engines: [sysv, openbsd], runs: poll, at: ["03:00", "03:10", "03:20", "03:30"] }
  - after: 8m31s
    show: [loop, table, ruler]
    say: >-
      Now explore. D goes back to a disagreement and gives its cause, y asks why a line ran, and i
      lets you set the clock yourself. When you have done, "cronology learn" lists the course.
