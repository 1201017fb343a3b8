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
    show: [ran]
    details: []
    about: ["@"]
    between: [0s, 4m]
    say: >-
      These daemons keep their originals' bugs. debian is a descendant of vixie. In both, a word can
      replace the five fields: @hourly is meant to be every hour, and @weekly midnight on Sunday. In
      a second, Wednesday begins.
    ask: Which of the two jobs does vixie run then?
    choices: [only hourly, only weekly, both]
    correct: b
    until: 2m10s
    answer: >-
      The wrong one. vixie's @hourly asks for hour 24, which never comes. Its @weekly forgets that
      the day of the month is a star, so either day field will do, and every day matches. debian has
      mended both.
    expect:
      - { engines: [vixie], runs: weekly, at: ["00:00"] }
      - { engines: [vixie], runs: hourly, at: [] }
      - { engines: [debian], runs: hourly, at: ["00:00"] }
      - { engines: [debian], runs: weekly, at: [] }
  - after: 2m29s
    show: [table]
    details: []
    about: [six-fields]
    between: [0s, 4m]
    say: >-
      alice wrote six time fields, 60 1 0 * * *, where there should be five. 60 is not a minute, so
      both daemons find an error in her line.
    ask: Will her command, six-fields, ever run?
    choices: [no, only under vixie, under both]
    correct: b
    until: 3m10s
    reveal: [ran]
    answer: >-
      It ran at 00:01. After the error, vixie reads on from the middle of the line, and finds a good
      one: 1 0 * * * six-fields. debian drops her whole table.
    expect:
      - { engines: [vixie], runs: six-fields, at: ["00:01"] }
      - { engines: [debian], runs: six-fields, at: [] }
  - after: 5m30s
    engine: vixie
    step: Loop for ever
    show: [code, table]
    details: [bugs]
    about: [never]
    say: >-
      bob's minute field is */0: a step of 0. The for loop adds step to i, and so never ends. The
      real daemon spins there for ever, and no job of any user runs again. "cronology check" warns
      of lines like these.
    expect:
      - { engines: [vixie], shows: a step of 0 }
