title: A signal before the sleep
engines: [lost-signal, suspend, self-pipe]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: lost-signal
    step: Sleep
    say: >-
      cron sleeps until the signal SIGCHLD says that a job has ended. Its handler sets ended. The
      parent has found ended false, and is about to call pause, which sleeps until a signal comes.
    ask: The child ends just now. What does the parent do?
    choices: [it prints its line, it sleeps for ever]
    correct: b
    schedule: a3bab
    answer: >-
      The handler ran first, and set ended. Then pause began to wait for a signal that had already
      come. Testing and sleeping are two steps, and the signal fell between them.
    expect:
      - { engines: [lost-signal], outcomes: ["job ended\n"], deadlocks: [""] }
  - after: 0s
    engine: suspend
    step: Sleep
    schedule: a4b2
    say: >-
      Here the parent has blocked SIGCHLD. The child has ended, so the signal is pending: it waits
      to be let in. sigsuspend lets it in and sleeps, in one call.
    ask: Can the signal be lost now?
    choices: ["yes", "no"]
    correct: b
    hide: [console]
    reveal: [outcomes]
    answer: The handler can run only inside sigsuspend, and so it always ends the sleep.
    expect:
      - { engines: [suspend], outcomes: ["job ended\n"] }
  - after: 0s
    engine: self-pipe
    step: Handle
    schedule: a4bab
    say: >-
      Solaris's cron has another mend. Its handler writes a byte into a pipe, and it sleeps by
      waiting for that pipe. Here the signal has again come just before the sleep.
    ask: Will read sleep?
    choices: ["yes", "no"]
    correct: b
    hide: [console]
    reveal: [lifelines]
    answer: A signal is gone once it has been handled. A byte stays in the pipe until it is read.
    expect:
      - { engines: [self-pipe], outcomes: ["job ended\n"] }
