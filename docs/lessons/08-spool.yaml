title: crontab(1) and the spool
engines: [vixie, debian]
start: 2001-01-20T12:00:30
duration: 5m
programs:
  add-a-line: |
    sleep 5
    echo '3 12 * * * mine' >> "$1"
events:
  - {
      after: 10s,
      run:
        {
          user: alice,
          command: "echo '* * * * * x' > /var/cron/tabs/alice; ls -l /usr/bin/crontab",
        },
    }
  - { after: 40s, run: { user: alice, command: EDITOR=add-a-line crontab -e } }
  - {
      after: 100s,
      run: { user: alice, command: "echo '61 * * * * bad' | crontab -; echo status $?" },
    }
  - { after: 200s, write: { path: /var/cron/allow, text: "alice\n" } }
  - { after: 200s, run: { user: bob, command: crontab -l } }
lesson:
  - after: 10s
    engine: vixie
    tab: log
    show: [log]
    hide: [table]
    say: >-
      A table's name says whom its jobs run as, so users may not write in the spool. The crontab
      command can: the s in its mode is the set-uid bit, which makes it run as its owner, root,
      whoever starts it.
    expect:
      - { engines: [vixie], shows: Permission denied }
      - { engines: [vixie], shows: -rwsr-xr-x }
  - after: 41s
    engine: vixie
    tab: processes
    show: [processes]
    hide: [table]
    say: >-
      alice runs crontab -e. The command is root, but it gave that up before starting her editor,
      from which she could have run anything. She is editing a copy in /tmp.
  - after: 45s
    engine: vixie
    tab: calls
    show: [calls]
    about: [/var/cron/tabs/, mine]
    say: >-
      The editor has ended. crontab checked the table under a temporary name, and then renamed it
      into place, so that the daemon can never see half of one.
  - after: 99s
    show: [table]
    about: [61 *, mine]
    say: Her job is due at 12:03. Now she tries to replace the table with one whose minute is 61.
    ask: Will her old job still run?
    choices: [yes, no]
    correct: a
    until: 2m32s
    reveal: [table, log]
    answer: >-
      A refused table leaves the old one in place. Vixie's crontab gives status 0 all the same,
      which is a bug in 3.0pl1. Debian's gives 1.
    expect:
      - { engines: [vixie, debian], runs: mine, at: ["12:03"], shows: bad minute }
      - { engines: [vixie], shows: status 0 }
      - { engines: [debian], shows: status 1 }
  - after: 200s
    engine: vixie
    tab: log
    show: [files, log]
    about: [allow, mine]
    say: Root has made an allow file that names only alice, so bob is turned away.
    expect:
      - { engines: [vixie], shows: You (bob) are not allowed }
