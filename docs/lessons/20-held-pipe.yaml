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
    hide: [loop, code]
    about: [first]
    say: >-
      alice's job prints a line, starts a server in the background, and ends at once. An endless
      sleep stands in for the server. 102 will close its own writing end of pipe B, and mail what
      it reads from the other.
    ask: When does she get the mail?
    choices: [at 12:01, when the server ends]
    correct: b
    until: 9m
    reveal: [processes, mail]
    answer: >-
      The job, 103, ended at 12:01. But fork gave 104 a copy of its descriptors, and a read finds
      the end of a pipe only when every writing end is closed.
    expect:
      - { engines: [vixie], runs: echo first; sleep inf &, at: ["12:01"] }
  - after: 9m29s
    engine: vixie
    tab: processes
    show: [processes]
    hide: [loop, table]
    about: [first]
    say: 102 is stuck in read, and sendmail is stuck behind it. Now alice kills 104.
    ask: What becomes of the line that the job printed?
    choices: [it is lost, it is mailed]
    correct: b
    until: 9m30s
    reveal: [lifelines, mail]
    answer: >-
      Dying closes 104's descriptors. 102 reads the end of pipe B and closes pipe A, and sendmail
      delivers, nine minutes late.
    expect:
      - { engines: [vixie], shows: "sleep inf &\nfirst" }
  - after: 10m30s
    engine: vixie
    step: Execute the shell
    tab: processes
    show: [processes, table]
    hide: [loop, code]
    about: [second]
    say: alice tries again, and sends the server's output to /dev/null.
    ask: Does the mail come at 12:11?
    choices: [it comes, it does not]
    correct: b
    until: 10m40s
    reveal: [processes, mail]
    answer: >-
      Descriptor 1 has moved, but 2 still leads to the pipe. One is enough, even if nothing is ever
      written to it.
    expect:
      - { engines: [vixie], lacks: "&\nsecond" }
  - after: 11m31s
    engine: vixie
    tab: processes
    show: [processes, mail]
    hide: [loop, table]
    about: [third]
    say: >-
      With >/dev/null 2>&1 the server holds no writing end. The mail comes at once, the supervisor
      has gone, and the server runs on. This is one reason why a daemon points 0, 1 and 2 at
      /dev/null.
    expect:
      - { engines: [vixie], shows: "2>&1 &\nthird" }
