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
    show: [loop, table]
    about: [first, backup]
    between: [0s, 6m]
    say: >-
      A daemon works from its own copy of the table. At 12:02:30 root installs a new one, with a job
      called first at 12:05 and 12:35.
    ask: Who will miss the run at 12:05?
    choices: [nobody, sysv, sysv and vixie]
    correct: b
    until: 4m31s
    reveal: [ran]
    answer: >-
      sysv looks only on the hour and the half hour. At 12:03 vixie saw the spool directory's mtime
      change, and cronie listened to the kernel. heap knew at once.
    expect:
      - { engines: [sysv], runs: first, at: ["12:35"] }
      - { engines: [heap, vixie, cronie], runs: first, at: ["12:05", "12:35"] }
  - after: 2m
    engine: heap
    step: Interrupt the consumer
    show: [code, drawing]
    say: >-
      Back to that second. heap's consumer thread is asleep until 03:00 tomorrow. The producer has
      just put an earlier run on top of the heap, so it interrupts that sleep.
  - after: 35m59s
    show: [loop, table]
    about: [second, first]
    between: [35m, 41m]
    say: >-
      Now root opens the file in an editor, and overwrites it in place, with a job called second at
      12:40.
    ask: Who will miss that run?
    choices: [nobody, sysv, sysv and vixie]
    correct: c
    until: 39m31s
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
    about: [/var/cron/tabs, second]
    say: >-
      The file has changed, and the directory that vixie watches has not. Try the cure: press !,
      type touch /var/cron/tabs, and then press w.
