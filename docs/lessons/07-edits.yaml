title: Who notices an edit, and when
engines: [sysv, heap, vixie, cronie]
start: 2001-01-20T12:00:30
duration: 45m
crontabs:
  root: |
    0 3 * * * backup
events:
  - { after: 2m, install: { user: root, text: "5,35 * * * * first\n" } }
  - { after: 36m, edit: { user: root, text: "40 * * * * second\n" } }
lesson:
  - after: 1m59s
    show: [loop]
    details: []
    about: [first]
    between: [0s, 6m]
    say: >-
      A daemon works from its own copy of the table, so it must notice edits. sysv looks every half
      hour, and vixie every minute. heap and cronie, two modern crons, ask the kernel to tell them.
      At 12:02:30 root runs crontab to install a job called first, which is due at 12:05.
    ask: Who will miss that run?
    choices: [nobody, only sysv, sysv and vixie]
    correct: b
    until: 5m10s
    reveal: [ran]
    answer: >-
      sysv will not look until 12:30. crontab put a new file into the spool directory, which changed
      that directory's mtime, and vixie saw so at 12:03. The kernel told the other two.
    expect:
      - { engines: [sysv], runs: first, at: ["12:35"] }
      - { engines: [heap, vixie, cronie], runs: first, at: ["12:05", "12:35"] }
  - after: 2m
    engine: heap
    show: [loop, table]
    details: []
    say: >-
      Back to 12:02:30. A second ago, heap had 15 hours left to sleep. But it has a second thread,
      which waits for the kernel's news. That thread has read the new table and woken this loop,
      which now sleeps only until 12:05.
  - after: 35m59s
    show: [loop]
    details: []
    about: [second]
    between: [35m, 41m]
    say: >-
      Now root opens the table's file in an editor, and overwrites it in place, without crontab. The
      new job is called second, and is due at 12:40.
    ask: Who will miss that run?
    choices: [nobody, only sysv, sysv and vixie]
    correct: c
    until: 40m10s
    reveal: [ran]
    answer: >-
      The kernel tells heap and cronie. sysv would see it at 13:00. vixie never will: it watches the
      directory, and writing inside a file does not change that. This is why you are told to use
      crontab -e.
    expect:
      - { engines: [heap, cronie], runs: second, at: ["12:40"] }
      - { engines: [sysv, vixie], runs: second, at: [] }
  - after: 39m31s
    engine: vixie
    tab: files
    show: [files, table]
    details: []
    about: [/var/cron/tabs, second]
    keys: ["!", w]
    say: >-
      The file changed at 12:36:30. The directory, which vixie watches, still says 12:02:30. Try the
      cure: press !, run touch /var/cron/tabs, and then press w to go to vixie's next wake-up.
