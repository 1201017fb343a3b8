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
      Four cron daemons, each on its own machine, with one table: backup at 02:30, and poll every ten
      minutes. Above is their running source. Try n to step, w for the next wake-up, and 3 to zoom in.
  - after: 3m59s
    say: One second from now, somebody sets the clock from 01:55 to 02:55.
    ask: The clock will never show 02:30. Which of the four will run backup, and when?
    until: 4m30s
    answer: >-
      All four, but not together. v7 and vixie have just raced through the missed hour and started it.
      openbsd follows within seconds. sysv is asleep, and will not notice for four more minutes.
    expect:
      - { engines: [v7, vixie, openbsd], runs: backup, at: ["02:56"] }
      - { engines: [sysv], runs: backup, at: ["03:00"] }
  - after: 4m30s
    say: The jump also passed over six runs of poll, from 02:00 to 02:50.
    ask: How many of the six does each daemon make up?
    until: 8m30s
    answer: >-
      v7 runs all six at once. vixie merges them into one run, and sysv into one with 03:00's. openbsd
      drops them, since a job that runs all day will soon run anyway. The timeline shows each choice.
    expect:
      - {
          engines: [v7],
          runs: poll,
          at:
            [
              "02:56",
              "02:56",
              "02:56",
              "02:56",
              "02:56",
              "02:56",
              "03:00",
              "03:10",
              "03:20",
              "03:30",
            ],
        }
      - { engines: [vixie], runs: poll, at: ["02:56", "03:00", "03:10", "03:20", "03:30"] }
      - { engines: [sysv, openbsd], runs: poll, at: ["03:00", "03:10", "03:20", "03:30"] }
  - after: 8m30s
    say: >-
      Now explore. D goes back to a disagreement and gives its cause, y asks why a line ran, and i lets you
      set the clock yourself. When you have done, "cronology learn" lists the course.
