title: Bugs that shipped
engines: [vixie, debian]
start: 1994-01-18T23:58:30
duration: 15m
crontabs:
  root: |
    @hourly hourly
    @weekly weekly
  alice: |
    60 1 0 * * * six-fields
events:
  - { after: 5m, edit: { user: bob, text: "*/0 * * * * never\n" } }
lesson:
  - after: 1m29s
    show: [table, ruler]
    hide: [drawing]
    about: ["@"]
    between: [0s, 4m]
    say: >-
      The engines keep their originals' bugs. root has an @hourly and a @weekly job. In a second it
      is midnight, and Tuesday turns into Wednesday.
    ask: Which of the two does vixie 3.0pl1 run?
    choices: [hourly, weekly, both]
    correct: b
    until: 1m31s
    reveal: [ran]
    answer: >-
      The wrong one. @hourly sets hour 24, which never comes. @weekly leaves out a flag, so that
      "any day of the month, or Sunday" matches every day. Debian mended both.
    expect:
      - { engines: [vixie], runs: weekly, at: ["00:00"] }
      - { engines: [vixie], runs: hourly, at: [] }
      - { engines: [debian], runs: hourly, at: ["00:00"] }
      - { engines: [debian], runs: weekly, at: [] }
  - after: 2m29s
    show: [files]
    hide: [table, ran, drawing]
    about: [six-fields, tabs/alice]
    between: [0s, 4m]
    say: alice's line has six time fields, 60 1 0 * * *, and 60 is not a minute.
    ask: Can a line that the parser refuses still run?
    choices: [no, under vixie, under both]
    correct: b
    until: 2m31s
    reveal: [table, ran]
    answer: >-
      Under vixie, yes. After the error it reads on from the middle of the line, and finds a good
      one: 1 0 * * *. Debian discards the whole table.
    expect:
      - { engines: [vixie], runs: six-fields, at: ["00:01"] }
      - { engines: [debian], runs: six-fields, at: [] }
  - after: 5m30s
    engine: vixie
    step: Loop for ever
    show: [code, files]
    about: [tabs/bob, never]
    say: >-
      A table with */0 has been put straight into the spool. A step of 0 never gets anywhere, and
      the real daemon spins here for ever, as root. No job of any user will run again. "cronology
      check" knows all of these.
    expect:
      - { engines: [vixie], shows: a step of 0 }
