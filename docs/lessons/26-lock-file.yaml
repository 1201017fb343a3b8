title: Two jobs and a lock file
engines: [lock-test, lock-excl, lock-flock]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: lock-test
    step: Look
    say: >-
      cron has started the same backup twice. Only one is to run, so each looks for a file called
      lock with stat, and gives up if it is there. Otherwise it makes the file.
    ask: Can the backup run twice?
    choices: ["yes", "no"]
    correct: a
    hide: [console]
    reveal: [outcomes]
    answer: Nearly always it runs once. But there is an order in which it runs twice.
    expect:
      - { engines: [lock-test], outcomes: ["backup runs\n", "backup runs\nbackup runs\n"] }
  - after: 0s
    engine: lock-test
    schedule: a2b2a2
    step: Lock
    past: 2
    say: >-
      Here is that order. The child looked, found no file, and lost the processor. Then the parent
      looked too. Both have passed the test, and neither has made the file yet.
  - after: 0s
    engine: lock-excl
    schedule: a2bab
    step: Lock
    past: 1
    say: >-
      The mend is to look and make in one call. With the flag O_EXCL, open fails if the file exists
      already, and returns -1.
    ask: How many backups run now?
    choices: [always one, one or two, none or one]
    correct: a
    hide: [console]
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
    say: >-
      flock locks an open file, and the kernel frees the lock when its holder ends. Here the child
      has the lock, and the parent is blocked.
    ask: The child never unlocks. Will the parent's backup run?
    choices: ["yes", "no"]
    correct: a
    hide: [console]
    reveal: [outcomes]
    answer: >-
      It runs when the child has ended, and the two never overlap. The command flock does this for
      a line of a crontab.
    expect:
      - engines: [lock-flock]
        outcomes: ["backup begins\nbackup ends\nbackup begins\nbackup ends\n"]
