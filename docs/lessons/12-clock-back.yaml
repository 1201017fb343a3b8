title: The clock is set back
engines: [v7, vixie, freebsd, openbsd]
start: 2001-01-20T02:25:30
duration: 80m
crontabs:
  root: |
    30 2 * * * backup
    0,20,40 * * * * poll
events:
  - { after: 10m, clock: -1h }
lesson:
  - after: 9m59s
    show: [loop, table, ruler]
    say: backup ran at 02:30. Now the clock goes back from 02:35 to 01:35.
    ask: Who will run backup twice?
    choices: [nobody, freebsd, all but openbsd]
    correct: b
    until: 64m32s
    reveal: [ran]
    answer: >-
      freebsd simply starts again. v7 and vixie sleep until the clock has caught up, so all jobs
      stop. Only openbsd keeps poll going and backup single.
    expect:
      - { engines: [freebsd], runs: backup, at: ["02:30", "02:30"] }
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:30"] }
      - { engines: [v7, vixie], runs: poll, at: ["02:40"] }
      - { engines: [freebsd, openbsd], runs: poll, at: ["01:40", "02:00", "02:20", "02:40"] }
  - after: 11m
    engine: vixie
    show: [drawing, ruler]
    say: >-
      Just after the step. TargetTime is an hour ahead of the clock, and one call of sleep covers it
      all. No job repeats, because no minute is examined twice.
  - after: 64m31s
    engine: openbsd
    step: Check the kind
    show: [drawing, statement]
    say: >-
      02:30 for the second time. backup matches, but virtualTime is still ahead of the clock, so
      only wildcard jobs are chosen. Press y to ask why, in words.
