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
    engine: v7
    show: [table]
    details: []
    hide: [loop, code, ran]
    say: >-
      cron starts commands at set times. It reads them from a table, the crontab. Each line says
      when, and then what. This table asks for backup at 02:30 every day, and for poll every ten
      minutes.
  - after: 0s
    engine: v7
    show: [loop, table]
    details: []
    hide: [code, ran, notes]
    keys: [l]
    say: >-
      cron is a daemon: a program that runs all the time, in the background. This is v7, the cron of
      1979. Each minute it goes round this loop, starts any line that matches the time, and sleeps.
      Neither line has run yet. ▶ marks the step that runs next. Press l (a small L) a few times to
      move it.
  - after: 1s
    show: [loop]
    details: []
    hide: [code, ran]
    say: >-
      Here are four versions of cron, by name and year, all with that table. The one in brackets is
      the one whose clock is shown. Later lessons explain their steps. For now, see that all four
      sleep: ▷ marks where each waits, and below is the time left. Three wake every minute. sysv
      sleeps until a command is due.
  - after: 3m59s
    show: [loop, table]
    details: []
    hide: [code, ran, drawing, processes]
    about: [backup]
    between: [2m30s, 9m30s]
    say: >-
      The clock, at the top right, says 01:55. In a second, somebody sets it forward to 02:55. So
      tonight it will never show 02:30.
    ask: Make a guess. How many of the four will run backup tonight?
    choices: [none, two, all four]
    correct: c
    until: 8m30s
    reveal: [ran]
    answer: >-
      All four, but late. Time runs to the right, and +1h is the jump. backup was due ○ inside the
      jump, and each arrow leads to when it ran ●. Three daemons woke at 02:56 and made it up. sysv
      slept on until 03:00.
    expect:
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:56"] }
      - { engines: [sysv], runs: backup, at: ["03:00"] }
  - after: 3m59s
    show: [loop, table]
    details: []
    hide: [code, ran, drawing, processes]
    about: [poll]
    between: [2m30s, 5m30s]
    say: >-
      Back to just before the jump. It will also pass over six runs of poll, from 02:00 to 02:50.
      When v7 wakes, it makes up all six.
    ask: Guess again. How many will vixie start when it wakes?
    choices: [none, one, six]
    correct: b
    until: 5m10s
    reveal: [ran]
    answer: >-
      vixie merges the six into one run. openbsd skips them, since a job that runs all day will soon
      run anyway. sysv is still asleep.
    expect:
      - engines: [v7]
        runs: poll
        at:
          ["02:56", "02:56", "02:56", "02:56", "02:56", "02:56", "03:00", "03:10", "03:20", "03:30"]
      - { engines: [vixie], runs: poll, at: ["02:56", "03:00", "03:10", "03:20", "03:30"] }
      - { engines: [sysv, openbsd], runs: poll, at: ["03:00", "03:10", "03:20", "03:30"] }
  - after: 8m31s
    show: [ran]
    details: []
    hide: [code]
    between: [2m30s, 9m30s]
    keys: [D, y, i]
    say: >-
      One table, one jump, and four different results. To explore, press D to go back to where the
      daemons disagreed, y to ask why a line ran, or i to set the clock yourself. Esc
      shows the whole stepper.
