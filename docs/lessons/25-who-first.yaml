title: Who prints first?
engines: [who-first]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: who-first
    step: The job prints
    say: >-
      cron forks a job, and then logs that it has started it. Here the child is the job. ▶ marks
      the process that has the processor, and ▷ one that is waiting for it.
    ask: Which line comes first on a real machine?
    choices: [job ran, job started, it can be either]
    correct: c
    hide: [console]
    reveal: [outcomes]
    answer: >-
      Both processes are ready, and the kernel may pick either. When the result depends on that
      choice, the program has a race.
    expect:
      - engines: [who-first]
        outcomes: ["job ran\njob started\njob ended\n", "job started\njob ran\njob ended\n"]
  - after: 0s
    engine: who-first
    schedule: a4
    step: Wait
    say: This time the parent went first. It has printed, and is about to wait for its child.
    ask: Can "job ended" come before "job ran"?
    choices: ["yes", "no"]
    correct: b
    reveal: [lifelines]
    answer: >-
      wait blocks the parent until the child has ended. A call that blocks is how a program rules
      out the orders that it does not want.
    expect:
      - { engines: [who-first], shows: "job started\njob ran\njob ended" }
  - after: 0s
    engine: who-first
    step: The job prints
    say: >-
      Now be the kernel yourself. The key x chooses who runs next, s takes a step, S takes one back,
      and u undoes your choice.
