title: The life of a job
engines: [vixie, v7]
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
    show: [code, processes]
    about: [report]
    say: >-
      alice's report is due. The daemon must not wait for it, so it forks a child to do the waiting.
      To follow a fork yourself, press k and then s.
  - after: 30s
    engine: vixie
    step: Fork the job
    tab: processes
    show: [code, processes]
    about: [report]
    say: >-
      The child, which we call the supervisor, has made two pipes. A pipe is a queue of bytes with a
      descriptor at each end. One will carry the job's input and the other its output. Now it forks
      again.
  - after: 30s
    engine: vixie
    step: Give up root
    tab: processes
    show: [code, processes]
    about: [report]
    say: >-
      The grandchild has copied the pipes onto descriptors 0, 1 and 2, where every program expects
      its input, output and errors. It is still root. setuid makes it alice, for good, and exec then
      turns it into a shell.
  - after: 31s
    engine: vixie
    tab: processes
    show: [processes]
    about: [report]
    say: >-
      The job printed a line and is asleep. The supervisor started sendmail on seeing that line, and
      is blocked in read, waiting for more.
    ask: When does alice get her mail?
    choices: [now, when the job ends]
    correct: b
    until: 50s
    reveal: [lifelines]
    answer: >-
      Only when the job ends does the last writing end of the pipe close. Then read returns nothing,
      and the supervisor closes sendmail's pipe in turn.
  - after: 50s
    tab: mail
    show: [mail, table]
    say: >-
      Under vixie both outputs arrived, and nobody had to set MAILTO. v7 never saw alice's table,
      and root's output went nowhere.
    expect:
      - { engines: [vixie], shows: "uid=1000(alice) gid=1000(alice)\ndone" }
      - { engines: [v7], runs: echo lost or mailed, at: ["12:01"], lacks: lost or mailed }
