title: Whose variable is it?
engines: [variables]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: variables
    step: Fork
    say: >-
      cron starts each job in a new process, which it makes by calling fork. So does this program.
      Each os. is a call to Unix, and yield* marks one that may wait. A pid is a process's number.
      ▶ marks the line that runs next, and the variables are below the code.
  - after: 0s
    engine: variables
    step: Count
    say: >-
      fork has copied the process. ▷ marks where the parent waits for its turn. In the child, fork
      returned 0, so the child is about to add 1 to runs.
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
    say: >-
      The child has ended, and its variables have gone with it. So cron cannot learn from a variable
      how a job went. It has to use the exit status, a pipe or a file.
  - after: 0s
    engine: variables
    show: [console, outcomes]
    say: It makes no difference which process runs first. The parent always prints 0.
    expect:
      - { engines: [variables], outcomes: ["runs: 0\n"] }
