title: A signal before the sleep
engines: [lost-signal, suspend, self-pipe]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: lost-signal
    step: Sleep
    show: [program]
    details: [variables]
    say: >-
      cron sleeps until SIGCHLD says that a job has ended. Here the handler sets ended. The parent
      has found ended false, and is about to call pause.
    ask: The child ends just before that call. What does the parent do?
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
    show: [program]
    details: [variables, masks]
    say: >-
      Here sigprocmask has blocked SIGCHLD, so the child's signal stays pending. sigsuspend([])
      unblocks every signal and sleeps, in one call.
    ask: Can the parent sleep for ever now?
    choices: ["yes", "no"]
    correct: b
    answerPast: 0
    reveal: [program, outcomes]
    answer: The handler can run only inside sigsuspend, and so it always ends the sleep.
    expect:
      - { engines: [suspend], outcomes: ["job ended\n"] }
  - after: 0s
    engine: self-pipe
    step: Handle
    schedule: a4bab
    show: [program]
    details: [pipes, signals]
    say: >-
      Solaris's cron has another mend. Its handler writes a byte into a pipe, and it sleeps by
      reading that pipe. Here the signal has again come too early: the handler is running, and read
      has not begun.
    ask: Will read block?
    choices: ["yes", "no"]
    correct: b
    reveal: [lifelines]
    answer: >-
      A signal is gone once it has been handled. A byte stays in the pipe until it is read, so read
      returns at once.
    expect:
      - { engines: [self-pipe], outcomes: ["job ended\n"] }
