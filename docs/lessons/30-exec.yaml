title: Running another program
engines: [run-job]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: run-job
    step: Exec
    show: [program]
    details: []
    say: >-
      fork makes only a copy of cron, but a job is another program. So the child calls exec, here in
      the form execvp, with a program's name and the words of its command. This job is sleep 5,
      which ends after five seconds.
    ask: When will the child print "exec is done"?
    choices: [at once, after five seconds, never]
    correct: c
    until: 1s
    answer: >-
      exec has replaced the child's code and variables with those of sleep, so there is no line to
      return to. It is still the same process, 101. exec returns only if it fails. Meanwhile wait
      has blocked the parent.
    expect:
      - { engines: [run-job], lacks: exec is done }
  - after: 5s
    engine: run-job
    step: Report
    show: [program]
    details: [variables]
    say: >-
      sleep has ended, by calling exit with a number: its exit status. 0 means that all went well,
      and any other that something failed. wait has returned the child's pid and that status to the
      parent. Its signal would say what had killed the child, if anything had.
  - after: 5s
    engine: run-job
    show: [lifelines]
    details: []
    say: >-
      Here is the whole run, with a line for each process. init, the first process, started ours.
      Then came fork, exec, exit and wait, whose arrow brings the status to the parent. cron and the
      shell run every command in this way. The write is the parent's printf.
    expect:
      - { engines: [run-job], outcomes: ["exit 0\n"] }
