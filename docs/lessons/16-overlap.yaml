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
    show: [files]
    about: [hourly]
    say: >-
      cron knows nothing of /etc/cron.hourly. A line in /etc/crontab starts run-parts on it at 17
      past. It holds two scripts, rotate and backup.sh.
    ask: Which will run?
    choices: [rotate, backup.sh, both]
    correct: a
    until: 1m31s
    reveal: [files, mail]
    answer: Only rotate. run-parts passes over any name with a dot in it, and says nothing.
    expect:
      - { engines: [debian], shows: rotate ran, lacks: backup ran }
  - after: 6m30s
    engine: debian
    tab: processes
    show: [processes]
    about: [slow]
    say: >-
      slow takes two and a half minutes, and is due at 12:20, 12:21 and 12:22. Two are running now.
    ask: Will cron start a third?
    choices: [yes, no]
    correct: a
    until: 6m31s
    answer: Yes. cron does not remember what it has started.
    expect:
      - { engines: [debian], runs: slow, at: ["12:20", "12:21", "12:22"] }
  - after: 10m31s
    engine: debian
    tab: processes
    show: [processes, table]
    about: [flock]
    say: >-
      The same three minutes again, under flock -n. cron still started all three, but the later two
      could not get the lock, and ended at once.
    expect:
      - { engines: [debian], shows: "12:26:31 pdp root", lacks: "12:27:31 pdp root" }
  - after: 14m31s
    engine: debian
    tab: mail
    show: [table, mail]
    about: [atrun, Output from]
    say: >-
      alice asked at for a job at 12:20, and it has only now run. at just leaves a file in a
      directory. It is atrun, started by cron every quarter of an hour, that finds it.
    expect:
      - { engines: [debian], shows: "Output from your job 2023.161.1220.00\ntea is ready" }
