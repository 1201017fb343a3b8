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
    say: >-
      alice's report is due. The daemon must not wait for it, so it forks a child to do the waiting. To follow
      a fork yourself, press k and then s.
  - after: 30s
    engine: vixie
    step: Fork the job
    tab: calls
    say: >-
      The child, which we call the supervisor, has made two pipes. A pipe is a queue of bytes with a descriptor at
      each end. One will carry the job's input and the other its output. Now it forks again.
  - after: 30s
    engine: vixie
    step: Give up root
    tab: calls
    say: >-
      The grandchild has copied the pipes onto descriptors 0, 1 and 2, where every program expects its input,
      output and errors. It is still root. setuid makes it alice, for good, and exec then turns it into a shell.
  - after: 31s
    engine: vixie
    tab: processes
    say: >-
      The whole family. The job printed a line and is now asleep. The supervisor started sendmail on seeing that
      line, and is blocked in read, waiting for more.
    ask: When does alice get her mail, now or when the job ends?
    until: 50s
    answer: >-
      When it ends. Only then does the last writing end of the pipe close, so that read returns nothing, and
      the supervisor closes sendmail's pipe in turn. All four processes have gone.
  - after: 50s
    engine: vixie
    tab: mail
    say: >-
      Both outputs arrived, and nobody had to set MAILTO. Press Tab to see v7: it never saw alice's table, and
      root's output went nowhere.
    expect:
      - { engines: [vixie], shows: "uid=1000(alice) gid=1000(alice)\ndone" }
      - { engines: [v7], runs: echo lost or mailed, at: ["12:01"], lacks: lost or mailed }
