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
    say: backup ran at 02:30. Now the clock goes back from 02:35 to 01:35, so 02:30 will come again.
    ask: Which daemons will run backup twice? Which will go on running poll during the repeated hour?
    until: 64m32s
    answer: >-
      freebsd does both: it simply starts again. v7 and vixie do neither, since they sleep until the clock has
      caught up, and so all jobs stop for an hour. Only openbsd keeps poll going and backup single.
    expect:
      - { engines: [freebsd], runs: backup, at: ["02:30", "02:30"] }
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:30"] }
      - { engines: [v7, vixie], runs: poll, at: ["02:40"] }
      - { engines: [freebsd, openbsd], runs: poll, at: ["01:40", "02:00", "02:20", "02:40"] }
  - after: 11m
    engine: vixie
    say: >-
      Just after the step. TargetTime is an hour ahead of the clock, and one call of sleep covers it all. No job
      repeats, because no minute is examined twice.
  - after: 64m31s
    engine: openbsd
    step: Check the kind
    say: >-
      02:30 for the second time. backup matches, but virtualTime is still ahead of the clock, so only wildcard
      jobs are chosen. Press y to ask why, in words.
