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
    8 12 * * * ping
    8 12 * * * stamp
    8 12 * * * tidy
programs:
  backup: sleep 400
  report: sleep 100
  index: sleep 20
  news: sleep 100
events:
  - { after: 10s, run: { command: "echo c.2j90w > /etc/cron.d/queuedefs" } }
lesson:
  - after: 1m29s
    engine: solaris
    show: [files, drawing]
    details: []
    about: [cron.d/queuedefs]
    say: >-
      solaris counts the running jobs of all tables in what it calls queue c. root has just limited
      it: in c.2j90w, 2j is two jobs at once, and 90w is 90 seconds. backup, report and index are
      all due at noon.
    ask: What becomes of the third, index?
    choices: [it is dropped, it is retried later, it gets the next place]
    correct: b
    until: 1m31s
    reveal: [drawing]
    answer: >-
      backup and report fill the two places, and are listed again for tomorrow. Despite the name,
      nothing stands in line. index is put off for 90 seconds, and the daemon waits for it as for
      any other event.
  - after: 3m11s
    engine: solaris
    show: [drawing]
    details: []
    say: >-
      At 12:01:30 the queue was still full, so index was put off again. Ten seconds later report
      ended, and now a place is free.
    ask: Which job will get it?
    choices: [index, news]
    correct: b
    until: 4m31s
    answer: >-
      news, although index has waited since noon. A free place goes to the job whose time comes
      next. On a busy machine, a job can be put off for ever.
    expect:
      - { engines: [solaris], runs: news, at: ["12:02"] }
      - { engines: [solaris], runs: index, at: ["12:04:30"] }
  - after: 9m29s
    engine: solaris
    show: [drawing, table]
    details: []
    about: [ping, stamp, tidy]
    say: >-
      The queue is empty again. Three more jobs are due at 12:08, and each will end the moment that
      it starts.
    ask: How many of them will start at 12:08?
    choices: [two, three]
    correct: a
    until: 9m31s
    answer: >-
      A job keeps its place until the daemon has called wait for it, and the daemon does so only
      when nothing is due. So ping and stamp still filled the queue when tidy's turn came, however
      brief they were.
    expect:
      - { engines: [solaris], runs: stamp, at: ["12:08"] }
      - { engines: [solaris], runs: tidy, at: ["12:09:30"] }
  - after: 11m20s
    show: [ran]
    details: []
    about: [index, tidy]
    between: [1m, 11m30s]
    say: >-
      sysv has no limit, and started every job on time. solaris never had more than two running, and
      paid for that in lateness.
    expect:
      - { engines: [sysv], runs: index, at: ["12:00"] }
      - { engines: [sysv], runs: tidy, at: ["12:08"] }
