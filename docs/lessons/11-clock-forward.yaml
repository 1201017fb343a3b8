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
    show: [loop, table, ruler]
    between: [2m, 7m]
    say: The clock is about to go from 01:55 to 02:55, over one run of backup and three of poll.
    ask: Who makes up all four?
    choices: [nobody, v7, v7 and vixie, all]
    correct: b
    until: 4m45s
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
    show: [code, drawing]
    say: >-
      Like v7, vixie examines every missed minute. But it only queues what it finds, and poll is in
      the queue already. So three runs become one.
  - after: 4m30s
    engine: freebsd
    step: Resync
    show: [code, drawing]
    say: >-
      FreeBSD added this test. More than ten minutes out, it starts again from the present, and
      tonight's backup is lost.
  - after: 4m31s
    engine: openbsd
    step: Classify the jump
    show: [drawing, table]
    say: >-
      OpenBSD measures the jump: 61 minutes, which is medium. It makes up backup, which has a fixed
      time, and not poll, whose hour is a star. Press i to try a jump of four hours yourself.
