title: Two pipes and a deadlock
engines: [two-pipes, feeder]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: two-pipes
    step: Feed the job
    show: [program]
    details: [pipes, pipe-ends, variables]
    say: >-
      cron gives a job its input through one pipe, and reads its output from another. The first line
      has set that up for the program cat, which copies pipe A to pipe B. INPUT has 500,000 bytes,
      and a pipe holds 65,536.
    ask: What happens in this write?
    choices: [it soon returns, it never returns, the job loses some input]
    correct: b
    reveal: [processes]
    answer: >-
      A write to a full pipe blocks. Nobody is reading B, so cat is blocked and stops reading A.
      Then A fills up with x's too. Each process waits for the other, which is called a deadlock.
    expect:
      - { engines: [two-pipes], deadlocks: [""] }
  - after: 0s
    engine: feeder
    step: Feed the job
    show: [program]
    details: []
    say: >-
      Here a second child does the writing, as in Vixie's cron. The parent goes straight on to read
      the output of cat, which is not drawn.
    ask: This write will block too. Will it return?
    choices: ["yes", "no"]
    correct: a
    reveal: [console]
    answer: >-
      The parent keeps emptying pipe B, so cat keeps emptying pipe A. All 500,000 bytes come back.
    expect:
      - { engines: [feeder], shows: read 500000 }
