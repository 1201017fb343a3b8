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
    show: [loop, table]
    details: []
    say: backup ran at 02:30. Now the clock goes back from 02:35 to 01:35, so 02:30 will come again.
    ask: Who will run backup a second time?
    choices: [nobody, only freebsd, all but openbsd]
    correct: b
    until: 79m
    reveal: [ran]
    answer: >-
      freebsd simply starts again from the new time. v7 and vixie sleep through the repeated hour,
      and so lose three runs of poll. Only openbsd keeps poll going and runs backup once.
    expect:
      - { engines: [freebsd], runs: backup, at: ["02:30", "02:30"] }
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:30"] }
      - { engines: [v7, vixie], runs: poll, at: ["02:40"] }
      - { engines: [freebsd, openbsd], runs: poll, at: ["01:40", "02:00", "02:20", "02:40"] }
  - after: 11m
    engine: vixie
    show: [loop]
    details: [variables]
    say: >-
      The clock has just gone back. TargetTime, the next minute to test, is now an hour ahead of it,
      and vixie sleeps for that whole hour. No job repeats, because no minute is tested twice.
  - after: 64m31s
    engine: openbsd
    step: Check the kind
    show: [drawing]
    details: []
    keys: [y]
    say: >-
      It is 02:30 for the second time. openbsd has already done the minutes up to 02:35, so the jump
      is negative. backup matches, but it is a fixed job, and is held back. Press y to ask why, in
      words.
