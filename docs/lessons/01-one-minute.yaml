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
    details: [variables]
    keys: [l]
    say: >-
      This is v7's loop again, with its variables. itime is the minute that it will test, and it is
      caught up unless that has fallen behind the clock. list is its own copy of the table, which it
      has yet to load. Press l to go round the loop, and watch list and itime change.
  - after: 1s
    engine: v7
    show: [drawing, table]
    details: []
    say: >-
      cron has turned the table into a list of bytes. Each field is an opcode, a byte that says what
      kind of test it is, and then its numbers. A second LIST ends a list. Under each field is what
      it means. The row called next is the minute that will be tested next: 11:59 on 10 January, a
      Wednesday.
  - after: 30s
    engine: v7
    step: Test one field
    show: [drawing]
    details: []
    hide: [notes]
    keys: [s]
    say: >-
      It is 11:59, and cron has woken. It compares each field with the time at the top of its
      column. Press s a dozen times, and watch ▶ move along line 1.
  - after: 1m29s
    engine: v7
    show: [drawing]
    details: []
    say: Noon is one second away. Today is a Wednesday, which is weekday 3.
    ask: Which lines will start?
    choices: [only lunch, lunch and news, all three]
    correct: b
    until: 1m30s
    reveal: [loop, table]
    answer: >-
      lunch and news: ● gives the time of a line's last run. weekend did not start, and never will.
      Sunday is 0 in the code, although the manual of 1979 says 7.
    expect:
      - { engines: [v7], runs: lunch, at: ["12:00:00"] }
      - { engines: [v7], runs: news, at: ["12:00:00"] }
      - { engines: [v7], runs: weekend, at: [] }
  - after: 2m30s
    engine: v7
    tab: calls
    show: [loop, calls]
    details: []
    about: ["stat(", "time(", "sleep("]
    say: >-
      A system call is a request to the kernel, the core of Unix. cron, which is process 101, makes three in an idle
      minute. stat tells it when the table's file last changed, its mtime. time reads the clock, in
      seconds since 1970. sleep is unfinished, because cron is still in it.
