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
    step: Compile the table
    tab: files
    say: >-
      A daemon is a program that runs all the time, with nobody at its keyboard. This one is cron. Each line
      of its table is a minute, an hour, a day of the month, a month, a day of the week, and a command. It is
      about to read that table. Press n to run one statement, or Enter to go on.
  - after: 1s
    engine: v7
    say: >-
      The table is now the list of bytes below: an opcode for each field, with its numbers. cron has tested
      11:58, found nothing to do, and gone to sleep. The hollow arrow shows where it lies.
  - after: 30s
    engine: v7
    step: Test one field
    say: >-
      11:59. cmp tests one field against the time, which is the row marked loct. The brackets are its cursor.
      Press s a few times to watch it move, and flag count the fields that fail.
  - after: 1m29s
    engine: v7
    say: Noon is one second away. Today is a Wednesday, which is day 3.
    ask: Which of lunch, news and weekend will start, and in what order?
    until: 1m30s
    answer: >-
      lunch and then news, in the order of the file. weekend does not, and never will: Sunday is 0 in the
      code, although the manual says 7.
    expect:
      - { engines: [v7], runs: lunch, at: ["12:00:00"] }
      - { engines: [v7], runs: news, at: ["12:00:00"] }
      - { engines: [v7], runs: weekend, at: [] }
  - after: 2m30s
    engine: v7
    tab: calls
    say: >-
      A system call is a request to the kernel. An idle minute costs three: stat to look at the table's file,
      time to read the clock, and sleep. That is all there is to cron. Every later one changes when to wake.
