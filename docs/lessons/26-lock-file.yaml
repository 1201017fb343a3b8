title: Two jobs and a lock file
engines: [lock-test, lock-excl, lock-flock]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: lock-test
    step: Look
    show: [program]
    details: []
    say: >-
      cron has started the same backup twice, and only one is to run. So each asks stat whether a
      file called lock exists, and gives up if it does. Otherwise it makes the file, by calling open
      with the flag O_CREAT.
    ask: Can the backup run twice?
    choices: ["yes", "no"]
    correct: a
    answerPast: 0
    reveal: [program, outcomes]
    answer: Nearly always it runs once. But there is an order in which it runs twice.
    expect:
      - { engines: [lock-test], outcomes: ["backup runs\n", "backup runs\nbackup runs\n"] }
  - after: 0s
    engine: lock-test
    schedule: a2b2a2
    step: Lock
    past: 2
    show: [program]
    details: []
    say: >-
      Here is that order. The child looked, found no file, and lost the processor. Then the parent
      looked too. Both have passed the test, and neither has made the file yet.
  - after: 0s
    engine: lock-excl
    schedule: a2bab
    step: Lock
    past: 1
    show: [program]
    details: []
    say: >-
      Now each looks and makes in one call. With the flag O_EXCL as well, open fails if the file
      exists already, and returns -1 in place of a descriptor.
    ask: How many backups run now?
    choices: [always one, one or two, none or one]
    correct: a
    reveal: [lifelines, outcomes]
    answer: >-
      The second open fails with EEXIST, "file exists". But if a job crashes, its file stays, and
      keeps out every later job.
    expect:
      - { engines: [lock-excl], outcomes: ["backup runs\n"] }
  - after: 0s
    engine: lock-flock
    schedule: a2b3a3
    step: Finish
    show: [program]
    details: []
    say: >-
      flock locks an open file, here f. LOCK_EX asks for a lock that nobody else may share. The
      child has it, so the parent is blocked.
    ask: The child never unlocks. Will the parent's backup run?
    choices: ["yes", "no"]
    correct: a
    answerPast: 0
    reveal: [program, outcomes]
    answer: >-
      The kernel frees a lock when its holder ends, even by a crash. So both backups run, and they
      never overlap. The command flock does this for a line of a crontab.
    expect:
      - engines: [lock-flock]
        outcomes: ["backup begins\nbackup ends\nbackup begins\nbackup ends\n"]
