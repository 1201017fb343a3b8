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
    show: [table, mail]
    details: []
    about: [env]
    say: >-
      A process's environment is a list of variables, which it hands on to its children. A login
      sets many, but a job has not logged in. alice's job, env, prints its whole environment. cron
      has given it only these five.
    expect:
      - { engines: [vixie], shows: "PATH=/usr/bin:/bin\nLOGNAME=alice\nUSER=alice\n" }
  - after: 1m29s
    engine: vixie
    tab: mail
    show: [log, mail]
    details: []
    about: [alice$ greet, "> greet", "> env"]
    say: greet is in /usr/local/bin. It works at alice's prompt, and is her next job.
    ask: What will it print under cron?
    choices: [hello, not found]
    correct: b
    until: 1m30s
    answer: >-
      A shell looks for commands in the directories of PATH, and cron's has only /usr/bin and /bin.
      Give the full path, or set PATH in the table.
    expect:
      - { engines: [vixie, debian], shows: "greet: not found" }
      - { engines: [vixie], shows: hello }
  - after: 2m29s
    engine: vixie
    tab: mail
    show: [table, mail]
    details: []
    about: ["%", backup-, "> cat"]
    say: >-
      The next two commands have percent signs in them. At a prompt, the first prints
      backup-2001-01-20.
    ask: What does the first print under cron?
    choices: [backup-2001-01-20, backup-%F, an error]
    correct: c
    until: 2m30s
    answer: >-
      cron cuts a command at its first %, so the shell got only half of the echo. The rest is the
      command's input, with a new line for each further %. So cat read two lines. Write \% for a
      percent sign.
    expect:
      - { engines: [vixie, debian], shows: "one\ntwo\n" }
      - { engines: [vixie, debian], shows: Syntax error }
  - after: 3m30s
    engine: vixie
    tab: log
    show: [table, log, mail]
    details: []
    about: [nobody, MAILTO]
    say: >-
      cron logs the owner, time, pid and command of each job, so the last job ran. But it sent no
      mail. An empty MAILTO silences the lines below it, errors and all. With no mail, alice's two
      mistakes would have been hard to find.
    expect:
      - engines: [vixie]
        runs: echo nobody reads this
        at: ["12:04"]
        lacks: Cron <alice@pdp> echo nobody
