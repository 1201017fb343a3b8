title: A limit on the load
engines: [solaris, sysv]
start: 2001-01-20T11:58:30
duration: 12m
crontabs:
  root: |
    0 12 * * * backup
    0 12 * * * report
    0 12 * * * index
    2 12 * * * news
    8 12 * * * one
    8 12 * * * two
    8 12 * * * three
files:
  /etc/cron.d/queuedefs: |
    c.2j90w
programs:
  backup: sleep 400
  report: sleep 100
  index: sleep 20
  news: sleep 100
  one: "true"
  two: "true"
  three: "true"
lesson:
  - after: 1m29s
    engine: solaris
    show: [files, drawing]
    about: [queuedefs]
    say: >-
      Every table's jobs share queue c. This queuedefs allows it two jobs at once, with a wait of 90
      seconds. Three jobs are due at noon.
    ask: What becomes of the third, index?
    choices: [it is dropped, it is put off, it stands in line]
    correct: b
    until: 1m31s
    reveal: [drawing, log]
    answer: >-
      Despite the name, nothing stands in line. index goes back on the event list for 90 seconds
      later, and the daemon waits for it as for any other event.
  - after: 3m11s
    engine: solaris
    show: [drawing]
    say: >-
      At 12:01:30 the queue was still full, so index was put off again. Ten seconds later report
      ended, and now a place is free.
    ask: Which job will get it?
    choices: [index, news]
    correct: b
    until: 4m31s
    answer: >-
      news, although index has waited since noon. A free place calls nobody back, so it goes to
      whoever asks next. On a busy machine, a job can be put off for ever.
    expect:
      - { engines: [solaris], runs: news, at: ["12:02"] }
      - { engines: [solaris], runs: index, at: ["12:04:30"] }
  - after: 9m29s
    engine: solaris
    show: [drawing]
    say: >-
      The queue is empty again. one, two and three are due at 12:08, and each ends the moment it
      starts.
    ask: How many of them will start at 12:08?
    choices: [two of them, all three]
    correct: a
    until: 9m31s
    answer: >-
      A job keeps its place until the daemon collects it, and the daemon collects only when nothing
      is due. So three found the queue full of jobs that it had only just started.
    expect:
      - { engines: [solaris], runs: two, at: ["12:08"] }
      - { engines: [solaris], runs: three, at: ["12:09:30"] }
  - after: 11m1s
    show: [ran]
    about: [index, three]
    between: [1m, 11m30s]
    say: >-
      sysv has no limit, and started every job on time. solaris never had more than two running, and
      paid for that in lateness.
    expect:
      - { engines: [sysv], runs: index, at: ["12:00"] }
      - { engines: [sysv], runs: three, at: ["12:08"] }
