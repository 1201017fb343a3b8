title: Elapsed time and clock time
engines: [vixie, sysv]
start: 2001-01-20T12:00:30
duration: 4h
crontabs:
  root: |
    1 12 * * * timed
    2 12 * * * lunch
    30 13 * * * backup
programs:
  timed: start=$(date +%s); sleep 40; echo took $(($(date +%s) - start)) seconds
  lunch: sleep 10m
events:
  - { after: 50s, clock: -1h }
  # From 2h on, a slew of 500 parts in a million, as nearly as whole seconds can show it.
  - { after: 2h33m20s, clock: -1s }
  - { after: 3h6m40s, clock: -1s }
  - { after: 3h40m, clock: -1s }
  - { after: 3h40m, run: { command: date } }
lesson:
  - after: 49s
    engine: vixie
    tab: clocks
    show: [clocks]
    details: []
    between: [0s, 2m]
    say: >-
      A machine has two times. Elapsed time only counts up. The clock tells the time of day, and
      root can set it. The bar is a job, process 105, halfway through a sleep of 40 seconds. The
      clock is about to go back an hour.
    ask: How much longer does the job sleep?
    choices: [20 seconds, an hour and 20 seconds]
    correct: a
    until: 1m
    answer: >-
      The clock has gone back, and the end of the bar has not moved. sleep counts elapsed time, and
      nothing tells the job that the clock was set.
  - after: 1m9s
    engine: vixie
    tab: clocks
    show: [clocks]
    details: []
    between: [0s, 2m]
    say: >-
      The job is timing itself. It read the clock, in seconds, before its sleep. On waking it will
      read the clock again, and subtract the first reading.
    ask: How many seconds will it say that it took?
    choices: [40, 3640, -3560]
    correct: c
    until: 1m10s
    reveal: [clocks, mail]
    answer: >-
      cron has mailed the job's output to root. The difference of two readings of the clock is a
      length of time only if nobody set the clock between them.
    expect:
      - { engines: [vixie], shows: took -3560 seconds }
  - after: 1m29s
    tab: clocks
    show: [clocks, table]
    details: [variables]
    # With its star, this matches the table's line but not the job's process.
    about: ["* lunch"]
    between: [0s, 2m]
    say: >-
      These are two daemons' own sleeps. Both are meant to end at 12:02, when lunch is due, but will
      end at 11:02. (The job's exit woke vixie early.)
    ask: Who starts lunch at 11:02?
    choices: [neither, only vixie, only sysv, both]
    correct: b
    until: 1m30s
    answer: >-
      vixie trusts its sleep, and starts lunch an hour early. sysv reads the clock again on waking,
      and goes back to sleep.
    expect:
      - { engines: [vixie], runs: lunch, at: ["11:02"] }
      - { engines: [sysv], runs: lunch, at: ["12:02"] }
  - after: 1m31s
    engine: vixie
    tab: clocks
    show: [clocks]
    details: []
    about: [timed]
    between: [0s, 2m]
    say: >-
      Today clock_gettime reads both times. CLOCK_REALTIME is the clock. CLOCK_MONOTONIC counts
      elapsed time, and nobody can set it: by that, the job would have measured its 40 seconds. Use
      it for timing and timeouts. It cannot tell when 12:02 is, so cron still needs the clock.
  - after: 2h
    engine: sysv
    tab: clocks
    show: [clocks]
    details: []
    about: [backup]
    between: [2h, 4h]
    say: >-
      Suppose that the clock is now 3 seconds fast. NTP, which keeps clocks right over a network,
      can slew it instead of setting it: the kernel runs the clock slow, traditionally by at most
      half a millisecond in each second.
    ask: At that rate, how long does it take to lose 3 seconds?
    choices: [3 seconds, 100 seconds, 100 minutes]
    correct: c
    until: 3h40m
    answer: >-
      The clock's seconds have slipped from :30 to :27, and it never ran backwards. To lose an hour
      would take 83 days, so NTP still sets a clock that is far out, and cron must cope.
    expect:
      - { engines: [vixie, sysv], runs: backup, at: ["13:30"], shows: "14:40:27" }
