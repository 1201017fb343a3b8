title: The mail that never comes
engines: [vixie]
start: 1994-01-20T12:00:30
duration: 13m
crontabs:
  alice: |
    1 12 * * * echo first; sleep inf &
    11 12 * * * echo second; sleep inf >/dev/null &
    12 12 * * * echo third; sleep inf >/dev/null 2>&1 &
events:
  - { after: 9m30s, run: { user: alice, command: kill 104 } }
lesson:
  - after: 30s
    engine: vixie
    step: Execute the shell
    tab: processes
    show: [processes, table]
    details: [pipe-ends]
    about: [first]
    say: >-
      103 is about to become alice's job. It prints a line, starts a server in the background with
      &, and ends at once. Here the server is an endless sleep. 102 will close its own writing end
      of B, and mail what it reads from B.
    ask: When does she get the mail?
    choices: [at 12:01, when the server ends]
    correct: b
    until: 9m
    reveal: [processes, mail]
    answer: >-
      The job, 103, ended at 12:01. But the server, 104, inherited descriptors 1 and 2, which write
      to B. So 102 has not come to the end of B, and cannot finish the message that it is writing to
      sendmail.
    expect:
      - { engines: [vixie], runs: echo first; sleep inf &, at: ["12:01"] }
  - after: 9m29s
    engine: vixie
    tab: processes
    show: [processes]
    details: [pipes]
    about: [first]
    between: [9m30s, 9m31s]
    say: >-
      102 waits for more from pipe B, and sendmail waits for more from 102, through a pipe that is
      now called A. Now alice kills the server, 104.
    ask: What becomes of the line that the job printed?
    choices: [it is lost, it is mailed]
    correct: b
    until: 9m30s
    reveal: [lifelines, mail]
    answer: >-
      kill sends the signal SIGTERM, which ends 104 and so closes its descriptors. 102 reads the end
      of B and closes A. sendmail delivers, nine minutes late.
    expect:
      - { engines: [vixie], shows: "sleep inf &\nfirst" }
  - after: 10m30s
    engine: vixie
    step: Execute the shell
    tab: processes
    show: [processes, table]
    details: [pipe-ends]
    about: [second]
    say: >-
      alice tries again. This time >/dev/null sends the server's output to a file that throws
      everything away.
    ask: Does the mail come at 12:11?
    choices: [it comes, it does not]
    correct: b
    until: 10m40s
    reveal: [processes, mail]
    answer: >-
      The server, 109, has moved descriptor 1, but its 2 still writes to B. One writing end keeps a
      pipe open, even if nothing is ever written to it.
    expect:
      - { engines: [vixie], lacks: "&\nsecond" }
  - after: 11m31s
    engine: vixie
    tab: processes
    show: [descriptors, mail]
    details: []
    about: [third]
    say: >-
      With >/dev/null 2>&1 the server, 113, holds no writing end. The mail comes at once, and the
      server runs on. This is one reason why a daemon points 0, 1 and 2 at /dev/null.
    expect:
      - { engines: [vixie], shows: "2>&1 &\nthird" }
