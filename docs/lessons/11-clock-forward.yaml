title: The clock is set forward
engines: [v7, vixie, freebsd, openbsd]
start: 2001-01-20T01:51:30
duration: 15m
crontabs:
  root: |
    30 2 * * * backup
    0,20,40 * * * * poll
events:
  - { after: 4m, clock: +1h }
lesson:
  - after: 3m59s
    show: [loop, table]
    details: []
    between: [2m30s, 5m30s]
    say: >-
      freebsd is vixie with one more step, resync, for when the clock is far out. The clock is about
      to go from 01:55 to 02:55, over one run of backup and three of poll.
    ask: Who makes up all four runs?
    choices: [nobody, only v7, v7 and vixie, everybody]
    correct: b
    until: 5m10s
    reveal: [ran]
    answer: >-
      v7 starts four, vixie two, freebsd none and openbsd one. Next you will see where each one
      decides.
    expect:
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:56"] }
      - { engines: [freebsd], runs: backup, at: [] }
      - { engines: [v7], runs: poll, at: ["02:56", "02:56", "02:56", "03:00"] }
      - { engines: [vixie], runs: poll, at: ["02:56", "03:00"] }
      - { engines: [freebsd, openbsd], runs: poll, at: ["03:00"] }
  - after: 4m30s
    engine: vixie
    step: Merge the runs
    past: 1
    show: [loop, table]
    details: [variables]
    say: >-
      TargetTime is the minute that vixie is testing. It is behind the clock, and goes through every
      missed minute. What matches joins a queue of jobs to start, but a job can be there only once.
      poll matched at 02:00 and again at 02:20, so the two have merged. 02:40 will merge too.
  - after: 4m30s
    engine: freebsd
    step: Resync
    show: [loop, code]
    details: [variables]
    say: >-
      freebsd first tests how far TargetTime is from the clock. It is more than 600 seconds out, so
      cron_sync moves TargetTime to the present. The missed minutes are never tested, and tonight's
      backup is lost.
  - after: 4m31s
    engine: openbsd
    step: Classify the jump
    show: [drawing, table]
    details: []
    keys: [i]
    say: >-
      openbsd measures the jump, from the last minute that it has done, and finds it on this scale
      of minutes: 61 is medium. A wildcard job, such as poll, has a star for its minute or its hour.
      Any other, such as backup, is fixed. Press i to try a jump of four hours yourself.
