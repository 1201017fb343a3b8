title: One minute in Version 7
engines: [v7]
start: 1979-01-10T11:58:30
duration: 4m
crontabs:
  root: |
    0 12 * * * lunch
    0,30 9-17 * * 1-5 news
    0 12 * * 7 weekend
lesson:
  - after: 0s
    engine: v7
    show: [loop, table]
    say: >-
      A daemon is a program that runs all the time, with nobody at its keyboard. This one is cron,
      and this is its loop. Each line of its table is a minute, an hour, a day of the month, a
      month, a day of the week, and a command. Press l to go round the loop, or Enter to go on.
  - after: 1s
    engine: v7
    show: [drawing, table]
    say: >-
      cron has compiled the table into this list of bytes: an opcode for each field, with its
      numbers. It has tested 11:58, found nothing to do, and gone to sleep.
  - after: 30s
    engine: v7
    step: Test one field
    show: [drawing, statement]
    say: >-
      11:59. cmp tests one field against the time, which is called loct. Press s a few times to
      watch its cursor move, and flag count the fields that fail.
  - after: 1m29s
    engine: v7
    show: [loop, table, ruler]
    say: Noon is one second away. Today is a Wednesday, which is day 3.
    ask: Which lines will start?
    choices: [lunch, lunch and news, all three]
    correct: b
    until: 1m30s
    answer: >-
      lunch and news, in the order of the file. weekend does not, and never will: Sunday is 0 in the
      code, although the manual says 7.
    expect:
      - { engines: [v7], runs: lunch, at: ["12:00:00"] }
      - { engines: [v7], runs: news, at: ["12:00:00"] }
      - { engines: [v7], runs: weekend, at: [] }
  - after: 2m30s
    engine: v7
    tab: calls
    show: [loop, calls]
    say: >-
      A system call is a request to the kernel. An idle minute costs three: stat to look at the
      table's file, time to read the clock, and sleep. That is all there is to cron. Every later one
      changes when to wake.
