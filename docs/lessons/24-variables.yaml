title: Whose variable is it?
engines: [variables]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: variables
    step: Fork
    show: [program]
    details: [variables]
    say: >-
      A process is a running program, and its number is its pid. cron makes one for each job by
      calling fork, as this program does. ▶ marks the line that runs next, and the variables are
      below the code. Each os. is a call to Unix, and yield* marks one that may have to wait.
  - after: 0s
    engine: variables
    step: Count
    show: [program]
    details: [variables]
    say: >-
      fork has copied the process. The parent is ready, and waits at ▷ for its turn. In the child,
      fork returned 0, so the child is about to add 1 to runs.
    ask: What will the parent print?
    choices: ["runs: 0", "runs: 1"]
    correct: a
    answerPast: 1
    answer: >-
      The child has changed its own copy of runs. The parent's copy is still 0, since the two
      processes share no variable.
  - after: 0s
    engine: variables
    step: Report
    show: [program]
    details: [variables]
    say: >-
      In the parent, fork returned the child's pid, 101. The child has called exit, so wait has
      returned. The child's variables have gone with it. So cron cannot learn from a variable how a
      job went.
  - after: 0s
    engine: variables
    show: [console, outcomes]
    details: []
    say: >-
      The console shows what the program printed. The two processes could have taken their turns in
      other orders, but the parent always prints 0.
    expect:
      - { engines: [variables], outcomes: ["runs: 0\n"] }
