title: The job's environment
engines: [vixie, debian]
start: 2001-01-20T12:00:30
duration: 5m
crontabs:
  alice: |
    1 12 * * * env
    2 12 * * * greet
    3 12 * * * echo backup-$(date +%F)
    3 12 * * * cat%one%two
    MAILTO=""
    4 12 * * * echo nobody reads this
programs:
  /usr/local/bin/greet: echo hello
events:
  - { after: 40s, run: { user: alice, command: greet } }
lesson:
  - after: 30s
    engine: vixie
    tab: mail
    show: [mail]
    say: >-
      A job's shell has not logged in, and has read no profile. alice's first job prints its whole
      environment: five variables.
    expect:
      - { engines: [vixie], shows: "PATH=/usr/bin:/bin\nLOGNAME=alice\nUSER=alice\n" }
  - after: 1m29s
    engine: vixie
    tab: mail
    show: [log, mail]
    about: [greet]
    say: greet is in /usr/local/bin. alice has just tried it at her prompt, where it printed hello.
    ask: What will it print under cron?
    choices: [hello, not found]
    correct: b
    until: 1m30s
    answer: >-
      Not found. A shell looks for commands in the directories of PATH, and cron's has only two.
      Give the full path, or set PATH in the table.
    expect:
      - { engines: [vixie, debian], shows: "greet: not found" }
      - { engines: [vixie], shows: hello }
  - after: 2m29s
    engine: vixie
    tab: mail
    show: [table, mail]
    about: ["%", backup-, "> cat"]
    say: The next two commands each have a percent sign in them.
    ask: Which of them works as it would at a prompt?
    choices: [both, only the echo, neither]
    correct: c
    until: 2m30s
    answer: >-
      cron cuts a command at its first %, and the rest is input. So cat reads two lines, and the
      shell is given half of the other command. Write \% for a percent sign.
    expect:
      - { engines: [vixie, debian], shows: "one\ntwo\n" }
      - { engines: [vixie, debian], shows: Syntax error }
  - after: 3m30s
    engine: vixie
    tab: log
    show: [table, log, mail]
    about: [nobody, MAILTO]
    say: >-
      The last job ran, as the log shows, but there is no mail. An empty MAILTO silences the lines
      below it, errors and all. Without it, those three mistakes would have been hard to find.
    expect:
      - engines: [vixie]
        runs: echo nobody reads this
        at: ["12:04"]
        lacks: Cron <alice@pdp> echo nobody
