title: Who prints first?
engines: [who-first]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: who-first
    step: The job prints
    show: [program]
    details: []
    say: >-
      cron forks a job, and then logs that it has started it. Here the child is the job. Only one
      process has the processor at a time.
    ask: Which line comes first on a real machine?
    choices: [always job ran, always job started, it can be either]
    correct: c
    answerPast: 0
    reveal: [program, outcomes]
    answer: >-
      Both processes can run, and the kernel may switch between them at any moment. When the result
      depends on its choice, the program has a race.
    expect:
      - engines: [who-first]
        outcomes: ["job ran\njob started\njob ended\n", "job started\njob ran\njob ended\n"]
  - after: 0s
    engine: who-first
    schedule: a4
    step: Wait
    show: [program, console]
    details: []
    say: This time the parent went first, and has printed its line.
    ask: Can "job ended" come before "job ran"?
    choices: ["yes", "no"]
    correct: b
    reveal: [lifelines]
    answer: >-
      Each write here is a printf. wait blocks the parent until the child has ended. A call that
      blocks is how a program rules out the orders that it does not want.
    expect:
      - { engines: [who-first], shows: "job started\njob ran\njob ended" }
  - after: 0s
    engine: who-first
    step: The job prints
    show: [program, console]
    details: []
    keys: [x, s, S, u]
    say: >-
      Now be the kernel yourself. The key x chooses who runs next, s takes a step, S takes one back,
      and u undoes your choice.
