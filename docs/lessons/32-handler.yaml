title: A signal and its handler
engines: [sleeper]
start: 2001-01-20T12:00:00
duration: 1m
events:
  - { after: 10s, signal: HUP }
  - { after: 30s, signal: TERM }
lesson:
  - after: 0s
    engine: sleeper
    step: Install
    show: [program, signals]
    details: []
    about: [SIGHUP, SIGTERM]
    say: >-
      How do you tell a sleeping cron something? The command kill sends it a signal, which has a
      name and no text. Each has a default action. For SIGHUP, "hang up", and SIGTERM, "terminate",
      that is to die.
  - after: 9s
    engine: sleeper
    show: [program, signals]
    details: []
    about: [SIGHUP, SIGTERM]
    say: >-
      signal has given SIGHUP a handler: a function to call in place of the default action. pause
      sleeps until a handler has run. Now SIGHUP is sent.
    ask: What is printed?
    choices: [only hangup, only awake, "hangup, then awake"]
    correct: c
    until: 10s
    reveal: [console, signals]
    answer: >-
      The kernel called the handler, although no line of the program does. When the handler
      returned, so did pause, and the program went on.
    expect:
      - { engines: [sleeper], shows: "hangup\nawake" }
  - after: 29s
    engine: sleeper
    show: [program, console]
    details: []
    about: [SIGHUP, SIGTERM]
    say: The program is in its second pause. Now SIGTERM is sent.
    ask: What more is printed?
    choices: [nothing, only goodbye, "hangup, then goodbye"]
    correct: a
    until: 30s
    reveal: [console, signals]
    answer: >-
      A handler is for one signal, and SIGTERM has none. So it took its default action, and the
      process died in pause.
    expect:
      - { engines: [sleeper], lacks: goodbye }
