title: Four ways to learn of an edit
engines: [sysv, vixie, solaris, cronie]
start: 2001-01-20T12:00:30
duration: 35m
crontabs:
  alice: |
    0 3 * * * backup
events:
  - { after: 2m, install: { user: alice, text: "5,32 * * * * news\n" } }
  - { after: 7m, stall: 20s }
  - { after: 7m5s, install: { user: root, text: "0 18 * * * report\n" } }
  - { after: 10m, edit: { user: root, text: "33 * * * * by-hand\n" } }
lesson:
  - after: 1m59s
    show: [loop]
    details: []
    say: >-
      sysv looks at the tables every half hour, and vixie every minute. The kernel notes edits for
      cronie, which reads the notes each minute. solaris waits for a message on a FIFO, a pipe with
      a name. At 12:02:30 alice runs crontab to add a job called news, which is due at 12:05.
    ask: Who will have read her table first?
    choices: [sysv, vixie, solaris, cronie]
    correct: c
    until: 2m1s
    answer: >-
      crontab wrote to the FIFO, and that woke solaris from poll, the call in which it waits. It had
      15 hours left to sleep, and now sleeps only until 12:05. The other three have not woken.
  - after: 5m10s
    show: [ran]
    details: []
    about: [news]
    between: [0s, 6m]
    say: >-
      The next minute is soon enough, since no job starts between minutes. Only sysv, which will
      look at 12:30, has missed the run at 12:05.
    expect:
      - { engines: [vixie, solaris, cronie], runs: news, at: ["12:05", "12:32"] }
      - { engines: [sysv], runs: news, at: ["12:32"] }
  - after: 7m4s
    engine: solaris
    show: [processes]
    details: [pipes]
    say: >-
      To catch a message on its way, we keep the daemon off the processor for 20 seconds. It has the
      FIFO open, but is not reading. Now root runs crontab, which writes to the FIFO. (Pipe A is
      only for the daemon's SIGCHLD handler.)
    ask: What will crontab do?
    choices: [fail, wait for the daemon, write and exit]
    correct: c
    until: 7m6s
    answer: >-
      crontab has gone, and its 26 bytes lie in the FIFO, padded with NULs, which are zero bytes. A
      pipe keeps what is written for as long as anyone has it open, and the daemon holds both ends.
  - after: 7m20s
    engine: solaris
    step: Read the new
    show: [drawing]
    details: []
    say: >-
      solaris holds the next job, news, and any later ones wait in its event list. It has now read
      the message: add the table in the file root, for the user root. A pipe keeps no boundaries
      between writes, so every message is padded to 26 bytes. Each dot is a NUL.
  - after: 10m1s
    show: [loop, table]
    details: []
    about: [by-hand]
    between: [29m, 34m]
    say: >-
      root has just overwritten that table in an editor, without crontab. The new job is due at
      12:33.
    ask: Who will run it then?
    choices: [all four, all but solaris, only sysv and cronie]
    correct: c
    until: 33m10s
    reveal: [ran]
    answer: >-
      sysv saw the file's mtime at 12:30, and the kernel told cronie. vixie watches only the
      directory. No message came to solaris, and that is the price of being told: every writer must
      remember to tell.
    expect:
      - { engines: [sysv, cronie], runs: by-hand, at: ["12:33"] }
      - { engines: [vixie, solaris], runs: by-hand, at: [] }
  - after: 32m31s
    tab: costs
    show: [loop, costs]
    details: []
    about: [wake-ups]
    say: >-
      Here is the gain. vixie and cronie have woken every minute. solaris wakes only for a message,
      a job or a job's end. So it sleeps almost as well as sysv, and yet was the first to hear of
      alice's table.
  - after: 32m31s
    engine: solaris
    tab: files
    show: [files, drawing]
    details: []
    about: [crontabs/root, by-hand]
    keys: ["!", w]
    say: >-
      The file says by-hand, and the daemon still has root's old job, report. Try the cure: press !,
      run crontab -l | crontab to install the file again, and then press w to go to the daemon's
      next wake-up.
