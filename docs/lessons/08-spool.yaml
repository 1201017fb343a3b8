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
          command: "ls -l /usr/bin/crontab; echo '* * * * * x' > /var/cron/tabs/alice",
        },
    }
  - { after: 40s, run: { user: alice, command: EDITOR=add-a-line crontab -e } }
  - {
      after: 100s,
      run: { user: alice, command: "echo '61 * * * * bad' | crontab - 2>&1; echo status $?" },
    }
  - { after: 200s, write: { path: /var/cron/allow, text: "alice\n" } }
  - { after: 200s, run: { user: bob, command: crontab -l } }
lesson:
  - after: 10s
    engine: vixie
    tab: log
    show: [log]
    details: []
    about: [alice$]
    say: >-
      Each user's table is a file in the spool, /var/cron/tabs. Its name says whom its jobs run as,
      so alice may not write there herself. The crontab command may. The s in its mode, -rwsr-xr-x,
      is the set-uid bit, which makes it run as its owner, root, whoever starts it.
    expect:
      - { engines: [vixie], shows: Permission denied }
      - { engines: [vixie], shows: -rwsr-xr-x }
  - after: 41s
    engine: vixie
    tab: processes
    show: [processes]
    details: [users]
    say: >-
      alice runs crontab -e, which has root's rights: "alice as root". Its child gave those up
      before starting her editor, add-a-line, from which she could have run anything. She is editing
      a copy of her table, in /tmp.
  - after: 45s
    engine: vixie
    tab: calls
    show: [calls, table]
    details: []
    about: [/var/cron/tabs/, 12 * * * mine]
    say: >-
      Each row is a pid, a call and its result. The editor, 105, wrote a line, and crontab, 104,
      read it. crontab made a file in the spool that only its owner may read (0600), and gave it to
      root (user 0). Then it renamed that file to alice, so that the daemon can never see half a
      table.
  - after: 99s
    show: [table, log]
    details: []
    about: [61 *, 12 * * * mine]
    say: >-
      Her job, mine, is due at 12:03. Now she tries to replace the table with one whose minute is
      61.
    ask: Will her old job still run?
    choices: [yes, no]
    correct: a
    until: 2m32s
    answer: >-
      crontab refuses line 1 of the new table, and leaves the old one in place. It should exit with
      a status other than 0, as debian's does. vixie's gives 0, so a script cannot tell that it
      failed.
    expect:
      - { engines: [vixie, debian], runs: mine, at: ["12:03"], shows: bad minute }
      - { engines: [vixie], shows: status 0 }
      - { engines: [debian], shows: status 1 }
  - after: 200s
    engine: vixie
    tab: log
    show: [files, log]
    details: []
    about: [/var/cron/allow, bob$]
    say: >-
      If the file /var/cron/allow exists, only the users in it may run crontab. Root has made one
      that names only alice, so bob is turned away.
    expect:
      - { engines: [vixie], shows: You (bob) are not allowed }
