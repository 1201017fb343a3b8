title: Descriptors and dup2
engines: [vixie]
start: 1994-01-20T12:00:30
duration: 4m
crontabs:
  alice: |
    1 12 * * * date
    2 12 * * * one >all 2>&1
    2 12 * * * two 2>&1 >out
    3 12 * * * work >both 2>both
programs:
  one: work
  two: work
  work: sleep 5; echo all is well; echo OOPS >&2; sleep 5
events:
  - { after: 1m45s, run: { user: alice, command: cat all } }
  - { after: 2m37s, run: { user: alice, command: cat both } }
lesson:
  - after: 30s
    engine: vixie
    step: Start a session
    tab: descriptors
    show: [descriptors]
    details: []
    say: >-
      A process's table leads from descriptors to open files. A program reads from 0, prints to 1,
      and writes errors to 2. The supervisor, 102, also has cron's log and two pipes. Its child,
      103, has a copy of the table, and will become the job, date, whose output 102 must catch.
  - after: 30s
    engine: vixie
    step: Redirect
    past: 1
    tab: descriptors
    show: [descriptors]
    details: [changes]
    say: >-
      103 has closed 5 and 6. Then it called dup2(3, 0), so the joined lines of 0 and 3 lead to one
      open file. Its next call is dup2(7, 1).
    ask: Which of its descriptors will then write to pipe B?
    choices: [only 1, only 7, 1 and 7]
    correct: c
    answerPast: 2
    answer: >-
      dup2(7, 1) closes 1, and makes it lead to the same open file as 7. It leaves 7 open. The
      parent's table does not change.
  - after: 30s
    engine: vixie
    step: Execute the shell
    tab: descriptors
    show: [descriptors]
    details: []
    say: >-
      dup2(1, 2) has sent errors the same way, and 3 and 7 are closed. Next comes exec, which
      replaces the program but keeps the table. It closes only 4, which cron marked close-on-exec.
      So date will print into pipe B.
    expect:
      - { engines: [vixie], shows: "Cron <alice@pdp> date\nThu Jan 20 12:01:00 UTC 1994" }
  - after: 1m30s
    engine: vixie
    step: Execute the shell
    tab: descriptors
    show: [descriptors, table]
    details: []
    about: ["2>&1"]
    say: >-
      A shell changes descriptors for you, from left to right. >all opens the file all as descriptor
      1, and 2>&1 is dup2(1, 2). The jobs one and two both begin as 106 does, with 1 and 2 on a pipe
      to cron.
    ask: Whose errors go to a file?
    choices: [both jobs', the job one's, the job two's]
    correct: b
    until: 1m31s
    answer: >-
      For two, the shell copied 1 while it still led to the pipe, and moved 1 afterwards. So its
      errors go to cron, which mails them. A file's position is where the next byte will be written.
    expect:
      - { engines: [vixie], shows: "two 2>&1 >out\nOOPS" }
      - { engines: [vixie], shows: "all is well\nOOPS", lacks: "Cron <alice@pdp> one >all" }
  - after: 2m31s
    engine: vixie
    tab: descriptors
    show: [descriptors, table]
    details: []
    about: [both]
    say: >-
      This job's shell has opened the file called both twice. The job will print "all is well" on 1,
      and then "OOPS" on 2.
    ask: What will the file begin with?
    choices: [all is well, OOPS]
    correct: b
    until: 2m37s
    reveal: [descriptors, log]
    answer: >-
      Each open makes an open file with a position of its own. Both began at 0, so OOPS overwrote
      the start of the first line, as alice's cat shows below cron's log of the job. With 2>&1 there
      is one open file, and so one position.
    expect:
      - { engines: [vixie], shows: "OOPS\ns well\n" }
