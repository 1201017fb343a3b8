title: run-parts, at and overlap
engines: [debian]
start: 2023-06-10T12:15:30
duration: 20m
stock: true
crontabs:
  root: |
    0,15,30,45 * * * * /usr/libexec/atrun
    20-22 12 * * * slow
    24-26 12 * * * flock -n /tmp/lock slow
programs:
  slow: sleep 150; logger slow is done
  /etc/cron.hourly/rotate: echo rotate ran
  /etc/cron.hourly/backup.sh: echo backup ran
events:
  - { after: 10s, run: { user: alice, command: "echo 'echo tea is ready' | at 12:20" } }
lesson:
  - after: 1m29s
    engine: debian
    tab: mail
    show: [table, files]
    details: []
    about: [hourly]
    say: >-
      A line of /etc/crontab names a user before its command. This one starts run-parts, which runs
      the scripts in a directory. /etc/cron.hourly holds two, and the x in each one's mode says that
      it may be run.
    ask: run-parts is fussy about names. Guess which will run at 12:17.
    choices: [only rotate, only backup.sh, both]
    correct: a
    until: 1m31s
    reveal: [table, files, mail]
    answer: >-
      cron mails a job's output to its owner, here root on the machine pdp. Only rotate has printed.
      run-parts passes over any name with a dot in it, and says nothing.
    expect:
      - { engines: [debian], shows: rotate ran, lacks: backup ran }
  - after: 6m30s
    engine: debian
    tab: processes
    show: [processes]
    details: []
    about: [slow]
    say: >-
      The job slow sleeps for 150 seconds, and is due at 12:20, 12:21 and 12:22. Two are running
      now, each under a CRON that waits for it.
    ask: Will cron start a third?
    choices: [yes, no]
    correct: a
    until: 6m31s
    answer: Now three overlap. cron does not remember what it has started.
    expect:
      - { engines: [debian], runs: slow, at: ["12:20", "12:21", "12:22"] }
  - after: 10m31s
    engine: debian
    tab: processes
    show: [processes, table]
    details: [locks]
    about: [flock]
    say: >-
      flock -n runs a command only if it can lock a file, here /tmp/lock. cron has again started
      three jobs, but the later two could not get the lock, and ended at once. The other lock is the
      daemon's own.
    expect:
      - { engines: [debian], shows: "12:26:31 pdp root", lacks: "12:27:31 pdp root" }
  - after: 14m31s
    engine: debian
    tab: mail
    show: [table, mail]
    details: []
    about: [atrun, Output from]
    say: >-
      The command at runs a job once. alice asked it for one at 12:20, and here is its mail, ten
      minutes late. at only leaves a numbered file in a directory. atrun finds it there, and cron
      starts atrun every quarter of an hour.
    expect:
      - { engines: [debian], shows: "Output from your job 2023.161.1220.00\ntea is ready" }
