title: The life of a job
engines: [vixie]
start: 1994-01-20T12:00:30
duration: 2m
crontabs:
  root: |
    1 * * * * echo lost or mailed
  alice: |
    1 * * * * report
programs:
  report: id; sleep 20; echo done
lesson:
  - after: 30s
    engine: vixie
    step: Fork a supervisor
    tab: processes
    show: [processes, table]
    details: [users]
    about: [report]
    say: >-
      alice's job, report, is due. cron must run it as alice, and mail her what it prints. But the
      daemon, 101, runs as root and must not wait for any job. So it is about to fork a child to do
      that work.
  - after: 30s
    engine: vixie
    step: Fork the job
    tab: processes
    show: [processes]
    details: [users, pipes]
    about: [report]
    say: >-
      We call that child, 102, the supervisor. It has made two pipes, and holds both ends of each. A
      will carry the job's input, and B its output. Now it forks again, so that the job inherits the
      pipes.
  - after: 30s
    engine: vixie
    step: Give up root
    past: 1
    tab: processes
    show: [processes]
    details: [users, pipes]
    about: [report]
    say: >-
      The new child, 103, has kept only the reading end of A and the writing end of B. It was root,
      and has just called setuid to become alice, for good. Next, exec will replace cron's code in
      it with the job.
  - after: 31s
    engine: vixie
    tab: processes
    show: [processes]
    details: [pipes]
    about: [report]
    say: >-
      report has printed a line into pipe B, and waits for its own child, sleep. The supervisor has
      passed that line through a new pipe, C, to sendmail, which sends one message when it has read
      all its input. sendmail has also inherited an end of B, which it never uses.
    ask: When does alice get her mail?
    choices: [now, when the job ends]
    correct: b
    until: 50s
    between: [50s, 51s]
    reveal: [lifelines]
    answer: >-
      At 12:01:20 report prints "done" and exits, which closes the last writing end of B. The
      supervisor reads the end of B, and closes C in turn. Only then has sendmail read all its
      input.
  - after: 50s
    engine: vixie
    tab: mail
    show: [table, mail]
    details: []
    about: [report]
    say: >-
      Here is the message: its time, its subject, and both lines that the job printed. The first is
      from the command id, and shows that the job ran as alice.
    expect:
      - { engines: [vixie], shows: "uid=1000(alice) gid=1000(alice)\ndone" }
