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
    tab: clocks
    show: [clocks, signals]
    hide: [loop, table]
    between: [20s, 1m40s]
    say: cron is asleep until 12:02. Its child ends at 12:01:20, which sends it SIGCHLD.
    ask: When does cron's call of sleep return?
    choices: ["12:01:20", "12:02:00"]
    correct: a
    until: 50s
    answer: >-
      A signal with a handler wakes the process. The handler runs, and then sleep returns early,
      with the 40 seconds that were left.
    expect:
      - { engines: [vixie], runs: sleep 20, at: ["12:01:00"] }
  - after: 50s
    engine: vixie
    step: Sleep to target
    tab: clocks
    show: [code, clocks]
    hide: [loop, table]
    between: [20s, 1m40s]
    about: [tick]
    say: >-
      So a program that wants its whole sleep must ask again, in a loop. Without this one, cron
      would start the jobs of 12:02 at 12:01:20.
  - after: 1m44s
    tab: signals
    show: [signals]
    hide: [loop, table]
    say: For each signal, a process has a handler, ignores it, or takes the default.
    ask: Each daemon is now sent SIGHUP. Whose sleep goes on undisturbed?
    choices: [nobody's, v7's, everybody's]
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
    show: [signals]
    hide: [loop, table]
    say: The machine is so busy that cron cannot run, and two of its children have ended.
    ask: How many times will its handler be called?
    choices: [never, once, twice]
    correct: b
    until: 2m50s
    reveal: [lifelines, signals]
    answer: >-
      A pending signal is one bit, and cannot count. So the handler is called once, and must call
      wait until no zombie is left. Here it collects both.
  - after: 2m50s
    engine: vixie
    step: Collect zombies
    tab: signals
    show: [code, signals]
    hide: [loop, table]
    say: >-
      Here is that one call of the handler, just begun. Were this while an if, a zombie would stay.
    expect:
      - { engines: [vixie], shows: S /usr/sbin/cron, lacks: <defunct> }
  - after: 4m19s
    tab: signals
    show: [signals]
    hide: [loop, table]
    about: [tick]
    say: Now each daemon is sent SIGTERM, which is what kill sends unless told otherwise.
    ask: Who will run tick at 12:05?
    choices: [nobody, v7, everybody]
    correct: a
    until: 4m31s
    reveal: [signals, table]
    answer: >-
      None has a handler for it, and the default is to die on the spot. A process may catch SIGTERM,
      to tidy up first. It can never catch or ignore SIGKILL.
    expect:
      - { engines: [vixie, sysv, v7], runs: tick, at: [] }
