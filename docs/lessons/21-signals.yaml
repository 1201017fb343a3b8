title: Signals and interrupted sleeps
engines: [vixie, sysv, v7]
start: 1994-01-20T12:00:30
duration: 5m
crontabs:
  root: |
    1 12 * * * sleep 20
    3 12 * * * sleep 10
    3 12 * * * sleep 15
    5 12 * * * tick
events:
  - { after: 1m45s, signal: HUP }
  - { after: 2m35s, stall: 15s }
  - { after: 2m55s, run: { command: ps } }
  - { after: 4m20s, signal: TERM }
lesson:
  - after: 45s
    engine: vixie
    tab: signals
    show: [processes, signals]
    details: [signals]
    about: [SIGCHLD, sleep 20, = 40]
    say: >-
      cron has called sleep(60), to wake at 12:02. Its job ends at 12:01:20, and so will 102. When a
      child ends, its parent is sent the signal SIGCHLD.
    ask: When does cron's call of sleep return?
    choices: ["12:01:20", "12:02:00"]
    correct: a
    until: 50s
    reveal: [signals, calls]
    answer: >-
      A signal with a handler wakes the process. The handler runs, and then sleep returns early. The
      lower panel is a trace of cron: the signal comes, and its call of sleep ends with the result
      40, the seconds that were left.
    expect:
      - { engines: [vixie], runs: sleep 20, at: ["12:01:00"] }
  - after: 50s
    engine: vixie
    step: Sleep to target
    tab: processes
    show: [code, processes]
    details: []
    about: [tick]
    say: >-
      So a program that wants its whole sleep must ask again. cron's first loop starts any jobs that
      are waiting. Its second is about to sleep for the 40 seconds left until TargetTime, which is
      12:02. Without that loop, it would start the jobs of 12:02 at 12:01:20.
  - after: 1m44s
    tab: signals
    show: [signals]
    details: []
    about: [SIGHUP]
    say: >-
      A process can also choose to ignore a signal. Each daemon is asleep, and is about to be sent
      SIGHUP.
    ask: Whose sleep goes on undisturbed?
    choices: [nobody's, only v7's, everybody's]
    correct: b
    until: 1m45s
    answer: >-
      An ignored signal is thrown away, and wakes nobody. The other two wake: vixie closes its log,
      to open it afresh, and sysv looks for changed tables.
    expect:
      - { engines: [vixie, sysv, v7], runs: sleep 10, at: ["12:03:00"] }
  - after: 2m46s
    engine: vixie
    tab: signals
    show: [processes]
    details: []
    about: [SIGCHLD, sleep]
    say: >-
      The machine is so busy that cron cannot run, and two of its children have ended. Each sent
      SIGCHLD. A signal is pending until its process can run.
    ask: How many times will cron's handler be called?
    choices: [never, once, twice]
    correct: b
    until: 2m50s
    reveal: [signals]
    answer: >-
      The kernel keeps one bit for each pending signal, and does not count them. The second SIGCHLD
      found that bit set already, and added nothing.
  - after: 2m50s
    engine: vixie
    step: Collect zombies
    tab: signals
    show: [code, processes]
    details: []
    say: >-
      Here is that one call of the handler. Each reap collects one zombie, and the loop goes on
      until none is left. With if in place of while, one of these two would stay.
    expect:
      - { engines: [vixie], shows: S /usr/sbin/cron, lacks: <defunct> }
  - after: 4m19s
    tab: signals
    show: [signals, table]
    details: []
    about: [SIGTERM, tick]
    say: Now each daemon is sent SIGTERM, which kill sends unless told otherwise.
    ask: Who will run tick at 12:05?
    choices: [nobody, only v7, everybody]
    correct: a
    until: 4m31s
    answer: >-
      None has a handler for it, and the default is to die on the spot. A process may handle
      SIGTERM, to tidy up first. It can never handle or ignore SIGKILL.
    expect:
      - { engines: [vixie, sysv, v7], runs: tick, at: [] }
